import { type Conversation, steps, type Turn } from "../rig/model/script.ts";
import { halfCentTest, newTest, totalWith } from "./project.ts";

const description = `\`total\` cut the sum down to whole cents with \`Math.floor\`. In binary, 19.99 × 100 is 1998.9999…, so a cent was lost.

It now rounds to the nearest cent, and a new test covers the reported price.`;

export const firstTry = steps(
  { run: `cat > total.js <<'END'\n${totalWith("String(Math.round(sum * 100) / 100)")}END` },
  { run: `cat >> total.test.js <<'END'\n${newTest}END` },
  { say: "Fixed. All tests pass." },
);
export const repair = steps(
  { run: `cat > total.js <<'END'\n${totalWith("(Math.round(sum * 100) / 100).toFixed(2)")}END` },
  { say: description },
);

/** What the stand-in model says: Claude Code is out of credit, and Codex needs two tries. */
export function chainScript(conversation: Conversation): Turn {
  if (conversation.model.startsWith("claude")) return { refuse: "no-credit" };
  return (conversation.round === 1 ? firstTry : repair)(conversation);
}

/** For the demo's summary. */
export const chainStory = [
  "Claude Code had no credit left, so aid gave the task to Codex.",
  'Codex said "All tests pass." aid ran `npm test` itself, saw a test fail, and sent the failure back.',
  "Codex repaired its change, and `npm test` passed.",
  "aid ran Codex's new test without the fix. It failed there, so the test does catch the bug.",
];

const hasty = steps(
  { run: `cat > total.js <<'END'\n${totalWith("sum.toFixed(2)")}END` },
  { run: `cat >> total.test.js <<'END'\n${newTest}END` },
  { say: "Fixed in one line. All tests pass." },
);
const inCents = totalWith("(cents / 100).toFixed(2)", "const cents = Math.round(Number((sum * 100).toFixed(6)));");
const careful = steps(
  { run: `cat > total.js <<'END'\n${inCents}END` },
  { run: `cat >> total.test.js <<'END'\n${newTest}${halfCentTest}END` },
  { run: "npm test" },
  { say: `${description} Another covers half a cent, which goods sold by weight can come to.` },
);

/** In a race both pass the checks. Claude Code's change is the smaller, and fails a test that Codex wrote. */
export function raceScript(conversation: Conversation): Turn {
  return (conversation.model.startsWith("claude") ? hasty : careful)(conversation);
}

export const raceStory = [
  "Claude Code and Codex each fixed the bug, at the same time and in separate copies of the repository.",
  "aid ran `npm test` on both changes, and both passed.",
  "aid ran each agent's tests on the other's change. Claude Code's failed Codex's test for half a cent, so Codex won.",
];
