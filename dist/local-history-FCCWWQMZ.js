import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  localHistory
} from "./chunk-FBOZHE3K.js";
import "./chunk-JQV4EQ3H.js";
import "./chunk-52GS3VHM.js";
import "./chunk-5YA2AEF4.js";
import "./chunk-S3H7I76D.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-PPTDP4PQ.js";
import "./chunk-HFNJ4EJM.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-T3OS5CRE.js";
import "./chunk-6BZSWHTN.js";
import "./chunk-S64EUMOM.js";
import "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";
export {
  localHistory
};
