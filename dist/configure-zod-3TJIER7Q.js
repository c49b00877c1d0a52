import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import "./chunk-73P4JW3W.js";
import "./chunk-UKFXL7VB.js";
import "./chunk-WSBANQQ7.js";
