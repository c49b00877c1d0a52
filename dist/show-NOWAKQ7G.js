import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  diffOfTask,
  reportsOf,
  show
} from "./chunk-ICVVI26W.js";
import "./chunk-IDGKBXRI.js";
import "./chunk-X44VLI4N.js";
import "./chunk-OB2JKV5T.js";
import "./chunk-SDGEW6YR.js";
import "./chunk-OGI32M4K.js";
import "./chunk-A3K4OKBA.js";
import "./chunk-JBROF3BQ.js";
import "./chunk-CW6SX673.js";
import "./chunk-UVHWWAKF.js";
import "./chunk-SBLOA2OL.js";
import "./chunk-XUUZOQ5V.js";
import "./chunk-C4PR4YV4.js";
import "./chunk-RJUG2CGZ.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-NCZ2QZ4U.js";
import "./chunk-SIEJ74YZ.js";
import "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";
export {
  diffOfTask,
  reportsOf,
  show
};
