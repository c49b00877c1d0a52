import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  runInClosedNetwork,
  tryClosedNetwork
} from "./chunk-F5NKQ4Z2.js";
import "./chunk-TTVNC7BS.js";
import "./chunk-3ETIQW2X.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-BPKJUXL3.js";
import "./chunk-CEAYF6GD.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-S64EUMOM.js";
import "./chunk-2323HBDT.js";
import "./chunk-UKFXL7VB.js";
import "./chunk-WSBANQQ7.js";
export {
  runInClosedNetwork,
  tryClosedNetwork
};
