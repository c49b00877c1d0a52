// `npm run demo`. It fetches the two agent CLIs, and then plays the task where they cannot call home.
import { join } from "node:path";
import { run, runWithRealAgents } from "./run-with-agents.ts";

const play = [process.execPath, "--import", "tsx", join(import.meta.dirname, "play.ts"), ...process.argv.slice(2)];

if (process.argv.includes("--live")) {
  console.log("GitHub is a local stand-in. The agents, their keys and their costs are your own.");
  process.exitCode = run(play);
} else {
  console.log(
    "GitHub and the model are local stand-ins, and every key is made up. aid's bundle, Git, Claude Code and Codex are real.",
  );
  process.exitCode = runWithRealAgents(play);
}
