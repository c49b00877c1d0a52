import { UsageProblem } from "../../task/problem.ts";

const fewestWords = 3;
const unspacedScript = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** What plain words never do, the words that ask for it, and how to do it. */
const decisions = [
  { act: "merge", words: /\b(?:merged?|ship|land|squash)\b/, how: "comment `/aid merge` on the pull request" },
  { act: "accept", words: /\b(?:accept(?:ed)?|approved?)\b/, how: "comment `/aid accept` on the pull request" },
  {
    act: "close",
    words: /\b(?:closed?|reject(?:ed)?|decline|abandon|discard)\b/,
    how: "comment `/aid reject` on the pull request, or close the issue yourself",
  },
  { act: "stop", words: /\b(?:stop|cancel|abort|halt|kill)\b/, how: "comment `/aid stop`" },
  {
    act: "delete",
    words: /\b(?:delete|gc)\b|\b(?:remove|drop|clean)\b.{0,40}\bbranch\b/,
    how: "comment `/aid gc` on the merged pull request, which deletes its branch",
  },
];

// Politeness, praise, and names for the thing as a whole. A sentence of nothing else asks for no work on the code.
const fillers = new Set(
  `please pls plz kindly thanks thank thx you ok okay yes yeah yep sure hey hi so just then and also too now right away
  already yet again asap immediately finally today for me us i i'd i'm we let's lets can could would will want like need
  to do don't not never mind go ahead feel free time try be get is it's that's a an lot the this that it its these them
  all everything whole your my our current running working work on in up out off of with as pr pull request branch issue
  run task job agent batch change changes commit commits looks look good great fine nice ready done lgtm force rebase
  remove drop clean what you're doing one think remote attempt`.split(/\s+/),
);
const conditionOrReason = /\b(?:once|when|if|after|as soon as|because|since)\b.*/;
const whereOrWhy =
  /\b(?:in)?to (?:the )?(?:main|master|develop|dev|trunk|base|default|release)\b|\bas (?:an? )?(?:duplicate|wontfix|stale|invalid|obsolete)\b/;
const negation = /^(?:but |and |please )?(?:don't|do not|never)\b/;
const praise = /\blgtm\b|\blooks? (?:good|great|fine)\b|^(?:thanks?|thx|nice|great|good)\b(?!.*\b(?:go|do|try|run)\b)/;

const auxiliary = "(?:is|are|was|were|do|does|did|has|have|can|could|should|would|will)(?:n't)?";
const questionOpening = new RegExp(
  `^(?:please )?(?:${[
    "why|how|which|who|whose",
    // "what I need is …", "when the cart is empty, …", "do the same for …" and "can you add …" ask for a change.
    "what(?! (?:i|we) )",
    `(?:when|where)(?:'s| ${auxiliary})`,
    "(?:is|are|was|were|does|did|has)(?:n't)?",
    "(?:do|have|should) (?:i|we|you)",
    "(?:can|could|would|will|should) (?:it|this|that|there|the|an?)",
    "(?:(?:can|could) you )?(?:tell me|explain (?:why|how|what|where))",
  ].join("|")})\\b`,
);
const reviewOpening =
  /^(?:(?:please|pls|plz|kindly|ok|okay|hey|hi|now|just|(?:can|could|would|will) you),? )*(?:re-?)?review\b(?<rest>.*)/;
const andMendIt =
  /\b(?:and|then) (?:please )?(?:fix|mend|correct|address|resolve) (?:it|them|th(?:is|at|ese|ose|e)|what(?:ever)?|any(?:thing)?|all|everything)\b/;
const questionMark = /[^\s?]\?+(?:\s|$)|\?[^\p{L}\p{N}]{0,20}$|[？؟]/u;

export function startsWithOption(text: string): boolean {
  return /^[-—–]+\p{L}/u.test(text);
}

/** Whether what follows `/aid` is long enough to be a request in plain words. Options do not count. */
export function isSentence(text: string): boolean {
  if (startsWithOption(text)) return false;
  const words = unspacedScript.test(text)
    ? [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)].filter((part) => part.isWordLike)
    : text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word) && !word.startsWith("--"));
  return words.length >= fewestWords;
}

/** The command that a sentence stands for. Refuses one that asks for a decision, which takes its own command. */
export function readPlainRequest(sentence: string, isOnPull: boolean): "ask" | "fix" | "run" | "review" {
  const text = normalized(sentence);
  if (isOnPull && asksOnlyForReview(text)) return "review";
  if (questionOpening.test(text)) return "ask";
  const change = isOnPull ? "fix" : "run";
  const decision = decisionIn(text);
  if (decision) {
    throw new UsageProblem(
      `Nothing was done: aid does not ${decision.act} unless you give the exact command. To do that, ${decision.how}.`,
      `If you meant a change to the code, start with \`/aid ${change}\`.`,
    );
  }
  return questionMark.test(text) ? "ask" : change;
}

/** Whether the words after a command's name say more than "please" or "looks good". */
export function saysMoreThanFillers(text: string): boolean {
  return wordsIn(normalized(text)).some((word) => !fillers.has(word));
}

/** "stop logging the token" and "stop the server from crashing" are about the code, and "stop, wrong issue" is not. */
export function asksCodeToStop(sentence: string): boolean {
  const clause = clausesOf(normalized(sentence))[0]?.replace(conditionOrReason, "") ?? "";
  const about = /^stop (?:(?<subject>.+) from \p{L}+ing\b|(?!everything)\p{L}{2,}ing (?<object>.+))/u.exec(
    clause,
  )?.groups;
  return saysMoreThanFillers(about?.subject ?? about?.object ?? "");
}

/** "review the rounding and fix it" asks for a change, which a review never makes. */
export function asksToMendToo(sentence: string): boolean {
  return andMendIt.test(normalized(sentence));
}

/** "please review this" and "can you review it again?" ask for one. "address the review" and "is it ready for review?" do not. */
function asksOnlyForReview(text: string): boolean {
  const rest = reviewOpening.exec(text)?.groups?.rest;
  return (
    rest !== undefined && !saysMoreThanFillers(rest) && !/\b(?:remove|drop|rebase|clean|change it|work on)\b/.test(rest)
  );
}

function decisionIn(text: string): (typeof decisions)[number] | undefined {
  // "Don't merge yet" after a request asks for no merge.
  const wanted = clausesOf(text).filter((clause) => !negation.test(clause));
  for (const clause of wanted.some(saysMoreThanFillers) ? wanted : clausesOf(text)) {
    const core = clause.replace(conditionOrReason, "").replace(whereOrWhy, "");
    const others = wordsIn(core).filter((word) => !decisions.some(({ words }) => words.test(word)));
    const decision = decisions.find(({ words }) => words.test(core));
    if (decision && others.every((word) => fillers.has(word))) return decision;
  }
  const isOnlyPraise = praise.test(text) && !saysMoreThanFillers(text);
  return isOnlyPraise ? decisions.find(({ act }) => act === "accept") : undefined;
}

/** What stands in a code span is a name, whatever it spells. An emoji such as `:tada:` is no word. */
function normalized(text: string): string {
  return text
    .toLowerCase()
    .replace(/`[^`]*`/g, (span) => (/^`(?:main|master|develop)`$/.test(span) ? span.slice(1, -1) : "name"))
    .replace(/(?<=^|\s):[\w+-]+:/g, "")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ");
}

function clausesOf(text: string): string[] {
  return text.split(/[.,;:!?](?: |$)| [-—–] /);
}

/** Numbers, as in "#12", and commits are left out. */
function wordsIn(text: string): string[] {
  return (text.match(/[\p{L}\p{N}][\p{L}\p{N}']*/gu) ?? []).filter((word) => !/^(?=.*\d)[\da-f]+$/.test(word));
}
