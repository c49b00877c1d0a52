import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  endRun
} from "./chunk-OY3VDFR5.js";
import "./chunk-NNYRQUXV.js";
import "./chunk-VTHDWGA2.js";
import "./chunk-HYTILE5D.js";
import "./chunk-FSC5V23J.js";
import "./chunk-UVHWWAKF.js";
import "./chunk-6EVIOJH4.js";
import "./chunk-TEGTPNHQ.js";
import "./chunk-ETQWSSLX.js";
import "./chunk-2GBPCZJS.js";
import "./chunk-TOWKIKTP.js";
import "./chunk-72ADBTAB.js";
import "./chunk-PFY3Q7MD.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-ERPNREQD.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-BPKJUXL3.js";
import "./chunk-CEAYF6GD.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-P3R43ZTA.js";
import "./chunk-NCKEEBCX.js";
import "./chunk-S64EUMOM.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-VDTFEIU3.js";
import "./chunk-PNSMSZUO.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-XIDUPYX7.js";
import "./chunk-F2PQ2LN4.js";
import "./chunk-QY7GBVNV.js";
import "./chunk-QJTL3FKZ.js";
import "./chunk-TPT23T7P.js";
import "./chunk-2323HBDT.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-W2THJ3YN.js";
import "./chunk-UKFXL7VB.js";
import "./chunk-WSBANQQ7.js";
export {
  endRun
};
