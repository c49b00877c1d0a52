import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  describeCommands,
  showChecks,
  withSources
} from "./chunk-QCHQGICU.js";
import "./chunk-ANPWUU3I.js";
import "./chunk-JU4DOV6A.js";
import "./chunk-P7CSYSBW.js";
import "./chunk-BCSIN67G.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-ZCVWONXE.js";
import "./chunk-BOOHLAPR.js";
import "./chunk-PNSMSZUO.js";
import "./chunk-7B3UNI26.js";
import "./chunk-7B2NPQHQ.js";
import "./chunk-XIDUPYX7.js";
import "./chunk-L426TXES.js";
import "./chunk-F2PQ2LN4.js";
import "./chunk-IOCUQKIR.js";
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
  describeCommands,
  showChecks,
  withSources
};
