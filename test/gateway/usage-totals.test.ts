import { describe, expect, test } from "vitest";
import { inTurn, json, rig, stream } from "./rig.ts";

const claudeUsage = { input_tokens: 100, cache_read_input_tokens: 800, cache_creation_input_tokens: 100 };
const responsesUsage = { input_tokens: 1000, input_tokens_details: { cached_tokens: 800 }, output_tokens: 50 };
const chatUsage = { prompt_tokens: 1000, prompt_tokens_details: { cached_tokens: 800 }, completion_tokens: 50 };
const geminiAnswer = {
  modelVersion: "m",
  candidates: [{ finishReason: "STOP" }],
  usageMetadata: {
    promptTokenCount: 1000,
    cachedContentTokenCount: 800,
    candidatesTokenCount: 20,
    thoughtsTokenCount: 30,
  },
};
const geminiStart = { usageMetadata: { promptTokenCount: 1000, candidatesTokenCount: 5 } };

test.each([
  ["Messages", json({ model: "m", usage: { ...claudeUsage, output_tokens: 50 } })],
  [
    "streamed Messages",
    stream(
      { type: "message_start", message: { model: "m", usage: { ...claudeUsage, output_tokens: 1 } } },
      { type: "message_delta", usage: { input_tokens: 0, cache_read_input_tokens: null, output_tokens: 50 } },
      { type: "message_stop" },
    ),
  ],
  ["Responses", json({ model: "m", error: null, usage: responsesUsage })],
  [
    "streamed Responses",
    stream(
      { type: "response.created", response: { model: "m", usage: null, error: null } },
      { type: "response.completed", response: { model: "m", usage: responsesUsage } },
    ),
  ],
  ["Chat Completions", json({ model: "m", choices: [{ message: {} }], usage: chatUsage })],
  ["streamed Chat Completions", stream({ model: "m", usage: null }, { choices: [], usage: chatUsage }, "[DONE]")],
  [
    "Chat Completions with reasoning inside the completion",
    json({
      model: "m",
      usage: { ...chatUsage, total_tokens: 1050, completion_tokens_details: { reasoning_tokens: 30 } },
    }),
  ],
  [
    "Chat Completions with reasoning apart",
    json({
      model: "m",
      usage: {
        ...chatUsage,
        completion_tokens: 20,
        total_tokens: 1050,
        completion_tokens_details: { reasoning_tokens: 30 },
      },
    }),
  ],
  [
    "DeepSeek",
    json({ model: "m", usage: { prompt_tokens: 1000, prompt_cache_hit_tokens: 800, completion_tokens: 50 } }),
  ],
  [
    "streamed Messages with a compaction",
    stream(
      { type: "message_start", message: { model: "m", usage: { input_tokens: 100 } } },
      {
        type: "message_delta",
        usage: {
          output_tokens: 20,
          iterations: [
            { type: "compaction", ...claudeUsage, input_tokens: 0, output_tokens: 30 },
            { type: "message", model: null, input_tokens: 100, output_tokens: 20 },
          ],
        },
      },
      { type: "message_stop" },
    ),
  ],
  ["Gemini", json(geminiAnswer)],
  ["streamed Gemini", stream(geminiStart, geminiAnswer)],
  ["Gemini's array", json([geminiStart, geminiAnswer])],
])("tokens and model are read from %s, which counts as a whole answer", async (_, answer) => {
  const prices = { input: 10, output: 100, cache_read: 1 };
  const { gateway, ask, failures } = await rig(answer, { prices, limits: { retries: 0 } });
  await ask();
  await ask();
  expect(gateway.usage()).toEqual({ inputTokens: 2000, outputTokens: 100, costUsd: expect.closeTo(0.0156, 8) });
  expect([gateway.model(), failures]).toEqual(["m", []]);
});

describe("cost", () => {
  const million = { input_tokens: 1e6, output_tokens: 1e6 };
  const cached = {
    ...million,
    cache_read_input_tokens: 1e6,
    cache_creation_input_tokens: 2e6,
    cache_creation: { ephemeral_1h_input_tokens: 1e6 },
  };

  test.each([
    ["the user's prices come first", "claude-opus-5", { ...million, cost: 7 }, { input: 1, output: 2 }, 3],
    ["the provider's figure comes next", "claude-opus-5", { ...million, cost: 7 }, undefined, 7],
    ["list prices know the cache", "claude-opus-5", cached, undefined, 5 + 25 + 0.5 + 6.25 + 10],
    ["a date does not matter", "claude-haiku-4-5-20251001", million, undefined, 6],
    ["a successor borrows no price", "claude-opus-5-99", million, undefined, undefined],
    ["a prompt past the listed tier has no price", "claude-sonnet-4-5", million, undefined, undefined],
  ])("%s", async (_, model, usage, prices, costUsd) => {
    const { gateway, ask } = await rig(json({ model, usage }), { prices, budgetUsd: 100 });
    await ask();
    expect(gateway.usage().costUsd).toBe(costUsd);
    expect(gateway.budgetUnenforced()).toBe(costUsd === undefined);
  });

  const upstream = { cost_details: { upstream_inference_cost: 3 } };
  const advised = [million, { type: "advisor_message", model: "claude-opus-5", ...million }];
  const gpt = { input_tokens: 1e5, input_tokens_details: { cached_tokens: 0 }, output_tokens: 1e5 };

  test.each([
    ["the upstream cost with the user's own key", "m", { ...million, cost: 0, is_byok: true, ...upstream }, 3],
    ["the fee on top of that", "m", { ...million, cost: 0.15, is_byok: true, ...upstream }, 3.15],
    ["no upstream cost without such a key", "m", { ...million, cost: 2, is_byok: false, ...upstream }, 2],
    ["nor when that is not said", "m", { ...million, cost: 2, ...upstream }, 2],
    ["a fee alone is not the cost", "m", { ...million, cost: 0, is_byok: true, cost_details: null }, undefined],
    ["a free model is free", "m", { ...million, cost: 0 }, 0],
    ["an advisor at its own price", "claude-haiku-4-5", { ...million, iterations: advised }, 6 + 30],
    ["no iterations", "claude-opus-5", { ...million, iterations: [] }, 30],
    [
      "searches",
      "claude-opus-5",
      { ...million, server_tool_use: { web_search_requests: 7, web_fetch_requests: 9 } },
      30.07,
    ],
    ["fast mode in the US", "claude-opus-5", { ...million, speed: "fast", inference_geo: "us" }, 66],
    ["fast mode without a known price", "claude-haiku-4-5", { ...million, speed: "fast" }, undefined],
    [
      "Anthropic's other settings",
      "claude-opus-5",
      { ...million, service_tier: "priority", inference_geo: "global" },
      30,
    ],
    ["OpenAI's default tier", "gpt-5.5", gpt, 3.5, "default"],
    ["its priority tier", "gpt-5.5", gpt, 8.75, "priority"],
    ["its flex tier", "gpt-5.5", gpt, 1.75, "flex"],
    ["Codex's default model", "gpt-6.3-astra", gpt, 4.8, "default"],
    ["its long prompts", "gpt-5.5", { ...gpt, input_tokens: 1e6 }, 10 + 4.5],
  ])("counts %s", async (_, model, usage, costUsd, service_tier) => {
    const { gateway, ask } = await rig(json({ model, usage, service_tier }));
    await ask();
    expect(gateway.usage().costUsd).toEqual(costUsd && expect.closeTo(costUsd, 8));
  });

  test("an upstream cost uses up the budget", async () => {
    const usage = { ...chatUsage, cost: 0, is_byok: true, ...upstream };
    const { ask, seen, failures } = await rig(stream({ choices: [], usage }, "[DONE]"), { budgetUsd: 1 });
    await ask();
    await ask();
    expect([seen.length, failures]).toEqual([1, [{ kind: "over-budget", detail: expect.stringContaining("$3.00") }]]);
  });

  test("an answer without figures makes the totals unknown", async () => {
    const { gateway, ask } = await rig(inTurn(json({ model: "claude-opus-5", usage: million }), json({})));
    await ask();
    await ask();
    expect([gateway.usage(), gateway.budgetUnenforced()]).toEqual([{}, false]);
  });

  test("counting tokens is free", async () => {
    const { gateway, ask } = await rig(
      inTurn(json({ input_tokens: 9 }), json({ model: "claude-opus-5", usage: million })),
    );
    await ask({ path: "/v1/messages/count_tokens" });
    await ask();
    expect(gateway.usage().costUsd).toBe(30);
  });

  test("the answer that uses up the budget arrives, and nothing more is bought", async () => {
    const { ask, seen, failures } = await rig(json({ usage: { cost: 3 } }), { budgetUsd: 5 });
    expect([(await ask()).status, (await ask()).status, (await ask()).status]).toEqual([200, 200, 400]);
    expect(seen).toHaveLength(2);
    expect(failures).toEqual([{ kind: "over-budget", detail: expect.stringContaining("$6.00") }]);
  });

  test("a CLI that goes on working past the budget is not waited for", async () => {
    const { ask, failures } = await rig(json({ usage: { cost: 6 } }), { budgetUsd: 5, limits: { budgetGraceMs: 1 } });
    await ask();
    await expect.poll(() => failures, { interval: 5, timeout: 10_000 }).toMatchObject([{ kind: "over-budget" }]);
  });
});
