import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  describeCommands,
  showChecks,
  withSources
} from "./chunk-EYFAV64T.js";
import "./chunk-UNVUW2JX.js";
import "./chunk-JU4DOV6A.js";
import "./chunk-S4WPBWEP.js";
import "./chunk-UHIRRWQV.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-SGR3ZGR7.js";
import "./chunk-MDZLCGBX.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-7B3UNI26.js";
import "./chunk-NCZ2QZ4U.js";
import "./chunk-SIEJ74YZ.js";
import "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import "./chunk-GV2BOTUY.js";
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
  describeCommands,
  showChecks,
  withSources
};
