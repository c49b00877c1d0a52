import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  asPlainText,
  wrapLines
} from "./chunk-6TCTWJQ7.js";
import {
  localHistory
} from "./chunk-TM3G266E.js";
import "./chunk-VTHDWGA2.js";
import "./chunk-HYTILE5D.js";
import "./chunk-SBLOA2OL.js";
import {
  detectRoutes
} from "./chunk-TEKDIVLM.js";
import "./chunk-3ETIQW2X.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import {
  rate,
  recommended,
  renderAdvice
} from "./chunk-ARPCLNSM.js";
import "./chunk-DCNIXR5E.js";
import "./chunk-QINHF6XY.js";
import "./chunk-TOWKIKTP.js";
import "./chunk-72ADBTAB.js";
import "./chunk-PFY3Q7MD.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-FUOVR3GM.js";
import "./chunk-ERPNREQD.js";
import "./chunk-BPKJUXL3.js";
import "./chunk-CEAYF6GD.js";
import {
  loadSettings
} from "./chunk-BCSIN67G.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-WNNE224E.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-O63KEMXV.js";
import "./chunk-P3R43ZTA.js";
import "./chunk-NCKEEBCX.js";
import "./chunk-S64EUMOM.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-VDTFEIU3.js";
import "./chunk-PNSMSZUO.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import {
  print
} from "./chunk-7B2NPQHQ.js";
import "./chunk-XIDUPYX7.js";
import "./chunk-L426TXES.js";
import "./chunk-F2PQ2LN4.js";
import {
  profileIn
} from "./chunk-IOCUQKIR.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-QY7GBVNV.js";
import "./chunk-QJTL3FKZ.js";
import "./chunk-J3OVLBM7.js";
import "./chunk-TPT23T7P.js";
import "./chunk-2323HBDT.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-W2THJ3YN.js";
import "./chunk-UKFXL7VB.js";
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
