import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  freezeIssue,
  originOf,
  tokenIn
} from "./chunk-UJ5YW4SL.js";
import "./chunk-X4FKBPAY.js";
import "./chunk-MXYYZSWS.js";
import "./chunk-CKTXNEH2.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-6AW3IHMT.js";
import "./chunk-S3H7I76D.js";
import "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-B2QOIHFI.js";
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
