import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  runInClosedNetwork,
  tryClosedNetwork
} from "./chunk-HBR2XCK6.js";
import "./chunk-O6H7TCF7.js";
import "./chunk-YBEAGVCW.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-TW63EVLM.js";
import "./chunk-364LZJ6A.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-S64EUMOM.js";
import "./chunk-UTQKII6W.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";
export {
  runInClosedNetwork,
  tryClosedNetwork
};
