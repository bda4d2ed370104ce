/** Adds a decoration that floats over the page and lets the pointer through. */
export function addOverlay(styles) {
	const overlay = document.createElement("div");
	overlay.ariaHidden = "true";
	overlay.style.cssText = `position: fixed; z-index: 9; pointer-events: none; ${styles}`;
	return document.body.appendChild(overlay);
}
