import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  freezeIssue,
  originOf,
  tokenIn
} from "./chunk-2754ZOMF.js";
import "./chunk-IRXHTK5Z.js";
import "./chunk-GVJFDWT7.js";
import "./chunk-GKXA5UU2.js";
import "./chunk-5YA2AEF4.js";
import "./chunk-S3H7I76D.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-T3OS5CRE.js";
import "./chunk-6BZSWHTN.js";
import "./chunk-S64EUMOM.js";
import "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";
export {
  freezeIssue,
  originOf,
  tokenIn
};
