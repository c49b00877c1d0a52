import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  freezeIssue,
  originOf,
  tokenIn
} from "./chunk-UZS5WJJB.js";
import "./chunk-X4FKBPAY.js";
import "./chunk-MKEQQFBU.js";
import "./chunk-TW4MR6CP.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-CUL44M3Z.js";
import "./chunk-S3H7I76D.js";
import "./chunk-XXEJPNSO.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";
export {
  freezeIssue,
  originOf,
  tokenIn
};
