import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  localHistory
} from "./chunk-FBOZHE3K.js";
import {
  detectRoutes
} from "./chunk-PLOQXZG5.js";
import "./chunk-YBEAGVCW.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import "./chunk-JQV4EQ3H.js";
import {
  rate,
  recommended,
  renderAdvice
} from "./chunk-FBBYAMUK.js";
import "./chunk-JTDDYFVJ.js";
import "./chunk-TW63EVLM.js";
import "./chunk-OLTOGGHU.js";
import "./chunk-52GS3VHM.js";
import "./chunk-5YA2AEF4.js";
import "./chunk-S3H7I76D.js";
import {
  loadSettings
} from "./chunk-PXDG77Z6.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-VDTFEIU3.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-7B3UNI26.js";
import {
  asPlainText,
  print,
  wrapLines
} from "./chunk-SOQGZIAE.js";
import "./chunk-JB3VBW4G.js";
import "./chunk-PPTDP4PQ.js";
import "./chunk-HFNJ4EJM.js";
import {
  profileIn
} from "./chunk-FLEJ2QSM.js";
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
  if (!flags.json)
    return print(wrapLines(asPlainText(terminal.redactor.redact(renderAdvice(input))), 80), terminal.redactor);
  const rated = rate(routes, history, input.profile).map(({ route, record }) => ({ ...route, ...record }));
  console.log(JSON.stringify({ routes: rated, chain: recommended(input).chain.map(({ route }) => route.agent) }));
}
export {
  advise
};
