import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  asPlainText,
  wrapLines
} from "./chunk-OB2JKV5T.js";
import {
  localHistory
} from "./chunk-DZSPR4U3.js";
import "./chunk-JBROF3BQ.js";
import "./chunk-CW6SX673.js";
import "./chunk-SBLOA2OL.js";
import {
  detectRoutes
} from "./chunk-URSGYF6A.js";
import "./chunk-YBEAGVCW.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import {
  rate,
  recommended,
  renderAdvice
} from "./chunk-XU6FHCPX.js";
import "./chunk-HMLYB6K4.js";
import "./chunk-XSTC3JM2.js";
import "./chunk-ICO5ARLA.js";
import "./chunk-WQA7PQK5.js";
import "./chunk-BKPKD2WW.js";
import "./chunk-RJUG2CGZ.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-B4AQJEC3.js";
import "./chunk-QLQUWTYE.js";
import "./chunk-TW63EVLM.js";
import "./chunk-364LZJ6A.js";
import {
  loadSettings
} from "./chunk-UHIRRWQV.js";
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
import "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import {
  print
} from "./chunk-NCZ2QZ4U.js";
import "./chunk-SIEJ74YZ.js";
import "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import {
  profileIn
} from "./chunk-GV2BOTUY.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-HJASKVR5.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

// src/hosts/cli/advise.ts
async function advise(flags, terminal) {
  const settings = await loadSettings(filesIn(terminal.local.root), terminal.variables, { profile: profileIn(flags) });
  const [routes, history] = await Promise.all([
    detectRoutes({ ...settings, host: "terminal" }),
    localHistory(terminal)
  ]);
  const input = { routes, history, profile: settings.config.profile, knowsKeys: true };
  if (flags.brief && !flags.kind)
    terminal.log.step(
      "The advice rests on this repository's history, and not on the brief. `--kind` narrows it to like tasks."
    );
  if (!flags.json)
    return print(wrapLines(asPlainText(terminal.redactor.redact(renderAdvice(input))), 80), terminal.redactor);
  const rated = rate(routes, history, input.profile).map(({ route, record }) => ({ ...route, ...record }));
  console.log(JSON.stringify({ routes: rated, chain: recommended(input).chain.map(({ route }) => route.agent) }));
}
export {
  advise
};
