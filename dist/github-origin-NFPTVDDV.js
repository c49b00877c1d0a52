import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  freezeIssue,
  originOf,
  tokenIn
} from "./chunk-NOVM6SII.js";
import "./chunk-NS5UYYUB.js";
import "./chunk-VFXOPQ5X.js";
import "./chunk-WNNE224E.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-TWYOUPWG.js";
import "./chunk-O63KEMXV.js";
import "./chunk-P3R43ZTA.js";
import "./chunk-NCKEEBCX.js";
import "./chunk-S64EUMOM.js";
import "./chunk-3JJHYM3M.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-QJTL3FKZ.js";
import "./chunk-2323HBDT.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-UKFXL7VB.js";
import "./chunk-WSBANQQ7.js";
export {
  freezeIssue,
  originOf,
  tokenIn
};
