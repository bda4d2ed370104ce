export default {
	// Relative addresses let dist/ be served from any folder of any host.
	base: "./",
	build: { chunkSizeWarningLimit: 900 },
};
