/** Runs in the page. What a model without vision needs to judge it: what is shown, in order, a line each. */
export function outlinePage(): string[] {
	const MOST_LINES = 400;
	const short = (text: string | null) => (text ?? "").replace(/\s+/g, " ").trim().slice(0, 120);
	const lines = [`title: ${short(document.title)}`];
	const { scrollWidth, scrollHeight, clientWidth } = document.documentElement;
	lines.push(`page: ${scrollWidth}x${scrollHeight}px${scrollWidth > clientWidth + 1 ? ", scrolls sideways" : ""}`);

	function describe(element: Element): string | undefined {
		const tag = element.localName;
		const { width, height } = element.getBoundingClientRect();
		const size = `${Math.round(width)}x${Math.round(height)}`;
		if (element instanceof HTMLImageElement)
			return `img ${size} "${short(element.alt)}"${element.complete && !element.naturalWidth ? " BROKEN" : ""}`;
		if (element instanceof HTMLVideoElement) return `video ${size} ${element.paused ? "paused" : "playing"}`;
		if (element instanceof HTMLInputElement)
			return `input[${element.type}] ${element.id ? `#${element.id}` : element.name} "${short(element.value || element.placeholder)}"`;
		if (["canvas", "svg", "iframe"].includes(tag)) return `${tag} ${size}`;
		const ownText = [...element.childNodes].some(
			(node) => node.nodeType === Node.TEXT_NODE && node.textContent?.trim(),
		);
		if (!ownText && !/^(h[1-6]|a|button|select|textarea)$/.test(tag)) return;
		const fontSize = /^h[12]$/.test(tag)
			? ` ${Math.round(Number.parseFloat(getComputedStyle(element).fontSize))}px`
			: "";
		// biome-ignore lint/performance/useDomNodeTextContent: the outline is of what is rendered
		const text = element instanceof HTMLElement ? element.innerText : element.textContent;
		return `${tag}${element.id ? `#${element.id}` : ""}${fontSize}: ${short(text)}`;
	}

	function visit(element: Element): void {
		const { display, visibility, opacity } = getComputedStyle(element);
		if (lines.length >= MOST_LINES || display === "none" || visibility === "hidden" || opacity === "0") return;
		const line = describe(element);
		if (line) lines.push(line);
		// Text was taken with its parent's; what can be used or seen inside it still counts.
		const inside = line
			? element.querySelectorAll("img, video, canvas, input, button, select, p, li")
			: (element.shadowRoot ?? element).children;
		for (const child of inside) visit(child);
	}

	if (document.body) visit(document.body);
	return lines;
}

/** Runs in the page. Pictures and videos that arrived but are none, as when a dev server answers every path with HTML. */
export function brokenMedia(): string[] {
	const images = [...document.images].filter((image) => image.currentSrc && image.complete && !image.naturalWidth);
	const players = [...document.querySelectorAll<HTMLMediaElement>("video, audio")].filter((player) => player.error);
	return [...images, ...players].map(({ currentSrc }) => currentSrc.replace(location.origin, "").slice(0, 200));
}
