// Succeeds if the browser tests have a browser to launch.
import { existsSync } from "node:fs";
import { chromiumOptions } from "./chromium.js";

process.exitCode = existsSync(chromiumOptions().executablePath) ? 0 : 1;
