import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  localHistory
} from "./chunk-DZSPR4U3.js";
import "./chunk-JBROF3BQ.js";
import "./chunk-CW6SX673.js";
import "./chunk-HMLYB6K4.js";
import "./chunk-XSTC3JM2.js";
import "./chunk-ICO5ARLA.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-CKTXNEH2.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-S3H7I76D.js";
import "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-B2QOIHFI.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-SIEJ74YZ.js";
import "./chunk-6M42UNU6.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";
export {
  localHistory
};
