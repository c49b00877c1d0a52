import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  endRun
} from "./chunk-QCR6CIPJ.js";
import "./chunk-SDGEW6YR.js";
import "./chunk-JBROF3BQ.js";
import "./chunk-CW6SX673.js";
import "./chunk-36KR4OBO.js";
import "./chunk-UVHWWAKF.js";
import "./chunk-XUUZOQ5V.js";
import "./chunk-G4MHLVVZ.js";
import "./chunk-GM7KY2JT.js";
import "./chunk-MCCS562W.js";
import "./chunk-C4PR4YV4.js";
import "./chunk-WQA7PQK5.js";
import "./chunk-BKPKD2WW.js";
import "./chunk-RJUG2CGZ.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-QLQUWTYE.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-TW63EVLM.js";
import "./chunk-364LZJ6A.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-B2QOIHFI.js";
import "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-SIEJ74YZ.js";
import "./chunk-6M42UNU6.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-TPT23T7P.js";
import "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-HJASKVR5.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";
export {
  endRun
};
