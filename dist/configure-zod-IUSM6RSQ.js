import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import "./chunk-JHZTVN7N.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";
