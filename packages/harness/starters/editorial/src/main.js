import "./styles.js";
import { startEffects } from "./lib/effects.js";
import { startMotion } from "./lib/motion.js";
import { playLoops } from "./lib/video.js";

startMotion();
startEffects();
playLoops();
