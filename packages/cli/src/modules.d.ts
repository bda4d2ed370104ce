// Upstream's ambient declarations are not in its tarballs.
declare module "*.wasm" {
	const path: string;
	export default path;
}
declare module "highlight.js/lib/core.js";
declare module "highlight.js/lib/*";

/** The archive of files that the build embeds. */
declare module "lpi:files" {
	const path: string;
	export default path;
}
