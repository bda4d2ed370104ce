import "./styles.js";
import { startMotion } from "./lib/motion.js";
import { preload } from "./lib/preloader.js";
import { startScrub } from "./lib/scrub.js";

const firstFrames = startScrub(document.querySelector(".stage canvas"), document.querySelector(".runway"));

preload([document.fonts.ready, ...firstFrames]).then(startMotion);
