import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  describeCommands,
  showChecks
} from "./chunk-VJSVNZL6.js";
import "./chunk-IEKUBRCK.js";
import "./chunk-JU4DOV6A.js";
import "./chunk-Z7OT4RAY.js";
import "./chunk-PXDG77Z6.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-SGR3ZGR7.js";
import "./chunk-MDZLCGBX.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-7B3UNI26.js";
import "./chunk-SOQGZIAE.js";
import "./chunk-JB3VBW4G.js";
import "./chunk-PPTDP4PQ.js";
import "./chunk-HFNJ4EJM.js";
import "./chunk-FLEJ2QSM.js";
import "./chunk-NPXRBTOW.js";
import "./chunk-3TUS464V.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-T3OS5CRE.js";
import "./chunk-6BZSWHTN.js";
import "./chunk-S64EUMOM.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";
export {
  describeCommands,
  showChecks
};
