import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  freezeIssue,
  originOf,
  tokenIn
} from "./chunk-H3XOW6I6.js";
import "./chunk-IRXHTK5Z.js";
import "./chunk-W2MO7MJW.js";
import "./chunk-676VEBBB.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-3XPODZRB.js";
import "./chunk-S3H7I76D.js";
import "./chunk-IZATMRFD.js";
import "./chunk-COXSQ7IU.js";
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
