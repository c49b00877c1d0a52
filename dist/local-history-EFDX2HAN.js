import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  localHistory
} from "./chunk-TM3G266E.js";
import "./chunk-VTHDWGA2.js";
import "./chunk-HYTILE5D.js";
import "./chunk-DCNIXR5E.js";
import "./chunk-QINHF6XY.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-WNNE224E.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-O63KEMXV.js";
import "./chunk-P3R43ZTA.js";
import "./chunk-NCKEEBCX.js";
import "./chunk-S64EUMOM.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-PNSMSZUO.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-XIDUPYX7.js";
import "./chunk-F2PQ2LN4.js";
import "./chunk-QY7GBVNV.js";
import "./chunk-QJTL3FKZ.js";
import "./chunk-2323HBDT.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-UKFXL7VB.js";
import "./chunk-WSBANQQ7.js";
export {
  localHistory
};
