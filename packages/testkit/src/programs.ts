import { spawnSync } from "node:child_process";

/** Whether a program is on PATH. Tests that need one skip themselves without it; `.ci/run` installs them all. */
export const has = (program: string): boolean => spawnSync("sh", ["-c", 'command -v "$0"', program]).status === 0;
