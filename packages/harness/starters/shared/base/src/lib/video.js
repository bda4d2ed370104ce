import { calm } from "./motion.js";

/** Plays each `<video data-loop>` while it is on screen. With reduced motion its poster stays. */
export function playLoops() {
	if (calm) return;
	for (const video of document.querySelectorAll("video[data-loop]")) {
		let onScreen = false;
		Object.assign(video, { muted: true, loop: true, playsInline: true });

		const update = () => {
			if (!onScreen || document.hidden) return video.pause();
			// Chrome loads nothing in a tab that opened in the background, and does not try again by itself.
			if (video.readyState === HTMLMediaElement.HAVE_NOTHING) video.load();
			// A phone that is saving power refuses to play, and then the poster is the right thing to show.
			video.play().catch(() => {});
		};

		document.addEventListener("visibilitychange", update);
		new IntersectionObserver((entries) => {
			onScreen = entries.at(-1).isIntersecting;
			update();
		}).observe(video);
	}
}
