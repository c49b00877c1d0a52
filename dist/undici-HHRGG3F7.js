import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-3XDYN7X6.js";
import "./chunk-WSBANQQ7.js";
export default require_undici();
