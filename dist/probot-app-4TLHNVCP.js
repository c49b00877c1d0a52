import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  openProbot,
  receive
} from "./chunk-BDOTKIHD.js";
import "./chunk-GYHAIZFL.js";
import "./chunk-IKKPEN6Z.js";
import "./chunk-UQNA2KXT.js";
import "./chunk-YZDCLPUW.js";
import "./chunk-JQV4EQ3H.js";
import "./chunk-TYEDIDJF.js";
import "./chunk-ECNP5T6J.js";
import "./chunk-FBBYAMUK.js";
import "./chunk-HQAYN2BO.js";
import "./chunk-WIV7THPZ.js";
import "./chunk-JTDDYFVJ.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-TW63EVLM.js";
import "./chunk-OLTOGGHU.js";
import "./chunk-GVJFDWT7.js";
import "./chunk-GKXA5UU2.js";
import "./chunk-52GS3VHM.js";
import "./chunk-5YA2AEF4.js";
import "./chunk-S3H7I76D.js";
import "./chunk-PXDG77Z6.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-XONGNMRW.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-VDTFEIU3.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-5U3NJUAB.js";
import "./chunk-FLEJ2QSM.js";
import "./chunk-NPXRBTOW.js";
import "./chunk-3TUS464V.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-T3OS5CRE.js";
import "./chunk-6BZSWHTN.js";
import "./chunk-S64EUMOM.js";
import "./chunk-TPT23T7P.js";
import "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-HJASKVR5.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";
export {
  openProbot,
  receive
};
