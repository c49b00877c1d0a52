import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-VJS6Y6DR.js";
import "./chunk-WSBANQQ7.js";
export default require_undici();
