import { nearest } from "../../config/did-you-mean.ts";
import { clip, code } from "../../markdown/elements.ts";
import { parseMarkdown } from "../../markdown/parser.ts";
import { withoutInvisible } from "../../markdown/strip-hidden-text.ts";
import { nodesOf, spanOf, withPlainLineEnds } from "../../markdown/syntax-tree.ts";
import { hasMarker } from "../../task/hidden-markers.ts";
import { UsageProblem } from "../../task/problem.ts";
import { startOfEarlierMessage } from "./email-reply.ts";

export interface CommandLine {
  /** In lower case. Empty for a bare `/aid`. */
  name: string;
  /** The rest of the line. */
  rest: string;
  /** The name and the rest, as they were typed. */
  text: string;
  /** The rest of the comment. */
  following: string;
}

export type OptionTypes = Readonly<Record<string, "boolean" | "string">>;

export interface CommandArguments {
  options: Readonly<Record<string, string | boolean | undefined>>;
  words: string[];
}

const commandPattern = /^[^\S\n]*\/aid(?:[^\S\n]+(?<name>\S*)(?<rest>.*))?$/gim;
const optionPattern = /^(?<dashes>[-—–]+)(?<name>[a-z0-9][^=]*)(?:=(?<value>.*))?$/i;

/** The first command that starts a line, outside quotes, code, HTML and the earlier message in an email. */
export function commandLineIn(comment: string): CommandLine | undefined {
  if (hasMarker(comment)) return undefined;
  const text = withoutInvisible(withPlainLineEnds(comment));
  const matches = [...text.matchAll(commandPattern)];
  if (matches.length === 0) return undefined;
  const inert = nodesOf(parseMarkdown(text), "blockquote", "code", "inlineCode", "html").map(spanOf);
  // Some mail programs indent the line that introduces the earlier message, which is then code too.
  const fences = inert.filter(({ start }) => /^(?:```|~~~)/.test(text.slice(start, start + 3)));
  const end = startOfEarlierMessage(text, (offset) => isInside(fences, offset)) ?? text.length;
  const match = matches.find(({ 0: line, index }) => {
    const slash = index + line.indexOf("/");
    return slash < end && !isInside(inert, slash);
  });
  if (!match) return undefined;
  return {
    name: (match.groups?.name ?? "").toLowerCase().replace(/[.,:!]+$/, ""),
    rest: (match.groups?.rest ?? "").trim(),
    text: `${match.groups?.name ?? ""}${match.groups?.rest ?? ""}`.trim(),
    following: text.slice(match.index + match[0].length, end).trim(),
  };
}

function isInside(spans: readonly { start: number; end: number }[], offset: number): boolean {
  return spans.some(({ start, end }) => start <= offset && offset < end);
}

/** With `freeText`, options end at the first word, so that the text may mention flags of its own. */
export function parseArguments(rest: string, types: OptionTypes, freeText: boolean): CommandArguments {
  const args: string[] = rest.replace(/,\s+/g, ",").match(/\S+/g) ?? [];
  const options: Record<string, string | boolean> = {};
  const words: string[] = [];
  for (let place = 0; place < args.length; place++) {
    const typed = args[place] ?? "";
    if (typed === "--") return { options, words: [...words, ...args.slice(place + 1)] };
    const option = optionIn(typed, types, freeText);
    if (option) {
      const { name, value = types[name] === "string" ? args[++place] : undefined } = option;
      options[name] = valueOf({ name, value }, types, typed);
    } else if (freeText) {
      return { options, words: args.slice(place) };
    } else {
      words.push(typed);
    }
  }
  return { options, words };
}

/** Undefined for prose that starts with a dash, such as `-1`, `- item` or `->`. */
function optionIn(word: string, types: OptionTypes, freeText: boolean): { name: string; value?: string } | undefined {
  const { dashes, name, value } = optionPattern.exec(word)?.groups ?? {};
  if (name === undefined) return undefined;
  const option = { name: name.toLowerCase(), value };
  // Phones turn two hyphens into a long dash.
  if (dashes !== "-" && Object.hasOwn(types, option.name)) return option;
  const isMisspelt = dashes === "--" ? /^\D/.test(name) : name.length > 3 && nearest(name, Object.keys(types));
  // No option has this whole word as its name, so it is refused.
  return isMisspelt || !freeText ? { name: word } : undefined;
}

function valueOf({ name, value }: { name: string; value?: string }, types: OptionTypes, typed: string): string | true {
  if (!Object.hasOwn(types, name)) {
    const meant = nearest(typed.replace(/^[-—–]+|=.*/g, ""), Object.keys(types));
    const remedy = meant ? `Did you mean \`--${meant}\`?` : "Comment `/aid help` for the options.";
    throw new UsageProblem(`This command has no option ${code(clip(typed, 60))}.`, remedy);
  }
  if (types[name] === "boolean") {
    if (value === undefined) return true;
    throw new UsageProblem(`\`--${name}\` takes no value.`, "Give it alone, or leave it out.");
  }
  if (value && !/^(?:--|[—–])/.test(value)) return value;
  throw new UsageProblem(`\`--${name}\` needs a value.`, `Write it as \`--${name} VALUE\`.`);
}
