import * as z from "zod";
import { openAiSignIn } from "../sign-in/openai-sign-in.ts";
import { type Provider, signWithKey } from "./provider.ts";
import {
  field,
  lenient,
  type ListPrices,
  type ModelEvent,
  type ReplyFormat,
  type StatedError,
  type StatedUsage,
} from "./reply-format.ts";

const responseSchema = z.object({ model: field.name, usage: field.object, service_tier: field.name, error: field.any });
const choiceSchema = z.object({ finish_reason: field.name, error: field.any, delta: field.object });
const eventSchema = responseSchema.extend({
  type: field.name,
  response: lenient(responseSchema),
  choices: lenient(z.array(choiceSchema)),
});
const cacheDetails = lenient(z.object({ cached_tokens: field.count, cache_write_tokens: field.count }));
const usageSchema = z.object({
  // Responses
  input_tokens: field.count,
  output_tokens: field.count,
  input_tokens_details: cacheDetails,
  // Chat Completions
  prompt_tokens: field.count,
  completion_tokens: field.count,
  total_tokens: field.count,
  prompt_tokens_details: cacheDetails,
  completion_tokens_details: lenient(z.object({ reasoning_tokens: field.count })),
  // DeepSeek
  prompt_cache_hit_tokens: field.count,
  service_tier: field.name,
});
const errorSchema = z.object({ resets_in_seconds: field.number, resets_at: field.number });

const gptLongPrompt = { longestPrompt: 272_000, longPrompt: { input: 2, output: 1.5 } };
const listPrices = new Map<string, ListPrices>([
  // Codex's default. Only its standard rates are known, so a long prompt or another tier has no price.
  ["gpt-6.3-astra", { input: 8, output: 40, cache_read: 0.4, cache_write: 10, longestPrompt: 272_000 }],
  ["gpt-5.5", { input: 5, output: 30, cache_read: 0.5, ...gptLongPrompt, ...gptTiers(2.5) }],
  ["gpt-5.4", { input: 2.5, output: 15, cache_read: 0.25, ...gptLongPrompt, ...gptTiers(2) }],
  ["gpt-5.4-mini", { input: 0.75, output: 4.5, cache_read: 0.075, ...gptTiers(2) }],
  ["gpt-5.3-codex", { input: 1.75, output: 14, cache_read: 0.175 }],
]);

const replies: ReplyFormat = {
  readEvent,
  usageSchema,
  readUsage,
  listPrices,
  readError,
  errorPatterns: {
    blocked: /content_policy|unsupported_country|country, region|ip_not_authorized/i,
    tooLong: /context_length_exceeded/i,
    noCredit:
      /insufficient_quota|billing_(?:hard_limit|not_active)|usage_not_included|credit.balance.exhausted|(?:spend|organization_usage)_limit_exceeded/i,
    badKey: /invalid_api_key/i,
    noModelCode: /model_not_found/i,
    noModel: /model(?: \S+)? is not supported when|organization must be verified to (?:use|stream)/i,
    rateLimit: /usage_limit_reached/,
    // A request that is larger than a whole minute's allowance never fits.
    lastingLimit: /usage_limit_reached|Request too large for/,
  },
  errorNames: { 429: /slow_down/, 400: /policy|image|mismatch/ },
};

export const openAiPaths = /^\/v1(?<path>\/responses(?:\/compact)?|\/chat\/completions)$/;

export const openai: Provider = {
  ...openAiCompatible("OPENAI", "https://api.openai.com/v1", /^sk-(?:proj|svcacct)-/),
  signIn: openAiSignIn,
  // Codex and OpenAI's SDKs have different names for the same things.
  headers: {
    OPENAI_ORG_ID: "openai-organization",
    OPENAI_ORGANIZATION: "openai-organization",
    OPENAI_PROJECT_ID: "openai-project",
    OPENAI_PROJECT: "openai-project",
    OPENAI_CUSTOM_HEADERS: undefined,
  },
};

/** A provider that serves OpenAI's API at its own address. `variablePrefix` goes before `_API_KEY` and `_BASE_URL`. */
export function openAiCompatible(variablePrefix: string, url: string, keyPrefix?: RegExp): Provider {
  return {
    key: `${variablePrefix}_API_KEY`,
    urlVariable: `${variablePrefix}_BASE_URL`,
    url,
    keyPrefix,
    protocol: "openai",
    basePath: "/v1",
    paths: openAiPaths,
    keyHeader: "authorization",
    sign: signWithKey,
    replies,
  };
}

function readEvent(json: unknown): ModelEvent {
  const event = eventSchema.safeParse(json).data ?? {};
  const { type = "", choices: [choice] = [] } = event;
  const { model, usage, service_tier, error } = event.response ?? event;
  const hasFailed = type === "response.failed" || choice?.finish_reason === "error";
  const givesOnlyRole =
    choice?.delta && Object.entries(choice.delta).every(([name, value]) => name === "role" || !value);
  return {
    model,
    usage: usage || service_tier ? { service_tier, ...usage } : undefined,
    error: error || choice?.error || (hasFailed ? "The answer failed, and the provider gave no reason." : undefined),
    empty: /^(?:keepalive|response\.(?:created|queued|in_progress))$/.test(type) || givesOnlyRole,
    last: type === "response.completed" || type === "response.incomplete" || Boolean(choice?.finish_reason),
  };
}

function readUsage(counts: z.infer<typeof usageSchema>): StatedUsage {
  const input = counts.input_tokens ?? counts.prompt_tokens;
  const output = counts.output_tokens ?? counts.completion_tokens;
  const details = counts.input_tokens_details ?? counts.prompt_tokens_details;
  // OpenAI counts reasoning as part of the completion. Where a provider does not, its total shows that.
  const reasoning = counts.completion_tokens_details?.reasoning_tokens;
  const isReasoningApart = counts.total_tokens === (input ?? 0) + (output ?? 0) + (reasoning ?? 0);
  // Anthropic's figures have a `service_tier` too, which means something else.
  const isOwn = counts.input_tokens_details !== undefined || counts.prompt_tokens !== undefined;
  return {
    input,
    cacheRead: details?.cached_tokens ?? counts.prompt_cache_hit_tokens,
    cacheWrite: details?.cache_write_tokens,
    inputHasCache: details && true,
    output,
    extraOutput: isReasoningApart ? reasoning : undefined,
    serviceTier: isOwn ? (counts.service_tier ?? "default") : undefined,
  };
}

function readError(error: unknown): StatedError {
  const { resets_in_seconds, resets_at } = errorSchema.safeParse(error).data ?? {};
  if (resets_in_seconds !== undefined) return { resetsInMs: resets_in_seconds * 1000 };
  return resets_at ? { resetsInMs: resets_at * 1000 - Date.now() } : {};
}

function gptTiers(priority: number): Pick<ListPrices, "tiers"> {
  return { tiers: { priority, fast: priority, flex: 0.5 } };
}
