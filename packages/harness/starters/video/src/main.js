import "./styles.js";
import { startDepth } from "./lib/depth.js";
import { startMotion } from "./lib/motion.js";
import { playLoops } from "./lib/video.js";

startMotion();
playLoops();
startDepth();
