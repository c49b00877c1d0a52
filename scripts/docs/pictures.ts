// Renews the pictures of GitHub in the manual: `npx tsx scripts/docs/pictures.ts`.
// It needs Chromium, as the browser tests do, and a font with emoji, such as fonts-noto-color-emoji in Debian.
import { join } from "node:path";
import { runWithRealAgents } from "../../test/demo/run-with-agents.ts";
import bundleFresh from "../../test/rig/fresh-bundle.ts";

const removeBundle = bundleFresh();
try {
  const variables = ["AID_FRESH_BUNDLE", "CHROMIUM"].flatMap((name) =>
    process.env[name] ? `${name}=${process.env[name]}` : [],
  );
  const script = join(import.meta.dirname, "play-tutorial.ts");
  process.exitCode = runWithRealAgents([...variables, process.execPath, "--import", "tsx", script]);
} finally {
  removeBundle?.();
}
