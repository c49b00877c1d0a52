import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  merge,
  mergeTip
} from "./chunk-PTXXSRMY.js";
import "./chunk-CSHTRCMH.js";
import "./chunk-UWLUKCDA.js";
import "./chunk-EU6NWZSD.js";
import "./chunk-6TCTWJQ7.js";
import "./chunk-NNYRQUXV.js";
import "./chunk-YHGLL2KU.js";
import "./chunk-QBKS3FX2.js";
import "./chunk-VTHDWGA2.js";
import "./chunk-HYTILE5D.js";
import "./chunk-Y7QJKGDY.js";
import "./chunk-UVHWWAKF.js";
import "./chunk-SBLOA2OL.js";
import "./chunk-6EVIOJH4.js";
import "./chunk-S5N2RUSX.js";
import "./chunk-7ON4LHD2.js";
import "./chunk-ETQWSSLX.js";
import "./chunk-2GBPCZJS.js";
import "./chunk-72ADBTAB.js";
import "./chunk-PFY3Q7MD.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-P3R43ZTA.js";
import "./chunk-NCKEEBCX.js";
import "./chunk-S64EUMOM.js";
import "./chunk-VDTFEIU3.js";
import "./chunk-PNSMSZUO.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-7B2NPQHQ.js";
import "./chunk-XIDUPYX7.js";
import "./chunk-L426TXES.js";
import "./chunk-F2PQ2LN4.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-QY7GBVNV.js";
import "./chunk-QJTL3FKZ.js";
import "./chunk-J3OVLBM7.js";
import "./chunk-TPT23T7P.js";
import "./chunk-2323HBDT.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-UKFXL7VB.js";
import "./chunk-WSBANQQ7.js";
export {
  merge,
  mergeTip
};
