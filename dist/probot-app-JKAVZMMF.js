import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  openProbot,
  receive
} from "./chunk-5M7KCGHT.js";
import "./chunk-67CF2RAF.js";
import "./chunk-DVDJTGK3.js";
import "./chunk-S5N2RUSX.js";
import "./chunk-JOJO4FJD.js";
import "./chunk-MAKVN3IP.js";
import "./chunk-AV7DCXOO.js";
import "./chunk-RLZTD7EE.js";
import "./chunk-7ON4LHD2.js";
import "./chunk-CXMRERRX.js";
import "./chunk-2Q3W5JTS.js";
import "./chunk-ARPCLNSM.js";
import "./chunk-DCNIXR5E.js";
import "./chunk-QINHF6XY.js";
import "./chunk-TEGTPNHQ.js";
import "./chunk-ETQWSSLX.js";
import "./chunk-2GBPCZJS.js";
import "./chunk-TOWKIKTP.js";
import "./chunk-72ADBTAB.js";
import "./chunk-PFY3Q7MD.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-FUOVR3GM.js";
import "./chunk-ERPNREQD.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-BPKJUXL3.js";
import "./chunk-CEAYF6GD.js";
import "./chunk-BCSIN67G.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-VFXOPQ5X.js";
import "./chunk-WNNE224E.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-TWYOUPWG.js";
import "./chunk-O63KEMXV.js";
import "./chunk-P3R43ZTA.js";
import "./chunk-NCKEEBCX.js";
import "./chunk-S64EUMOM.js";
import "./chunk-OZG4VVCI.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-VDTFEIU3.js";
import "./chunk-PNSMSZUO.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-5U3NJUAB.js";
import "./chunk-IOCUQKIR.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-QY7GBVNV.js";
import "./chunk-QJTL3FKZ.js";
import "./chunk-TPT23T7P.js";
import "./chunk-2323HBDT.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-W2THJ3YN.js";
import "./chunk-UKFXL7VB.js";
import "./chunk-WSBANQQ7.js";
export {
  openProbot,
  receive
};
