import "./styles.js";
import { startMotion } from "./lib/motion.js";
import { preload } from "./lib/preloader.js";

// Three.js is most of the download, so it arrives behind the preloader.
const code = import("./scene/index.js");
const scene = code.then(({ startScene }) => startScene(document.querySelector(".stage canvas")));

preload([document.fonts.ready, code, scene]).then(startMotion);
