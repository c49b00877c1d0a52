import { Excerpt } from "../../process/output-excerpt.ts";
import type { OutputStream } from "../../process/run-command.ts";
import type { AgentFailure, Usage } from "../../task/attempt.ts";
import type { Agent, OutputReader } from "../agent.ts";
import type { AgentEvent } from "../output/agent-event.ts";
import { jsonLines } from "../output/json-lines.ts";
import type { AgentRunnerOptions } from "./agent-call.ts";
import { type LiveOutput, openLiveOutput } from "./live-output.ts";

interface Recorder {
  write(this: void, text: string, stream: OutputStream): void;
  /** Takes the exit code, if the program came to an end by itself. */
  end(code: number | undefined): Recording;
}

type Redact = (text: string) => string;

/** How many characters are kept of the start and of the end. */
const kept = {
  transcript: [50_000, 150_000],
  message: [40_000, 40_000],
  stderr: [10_000, 30_000],
  step: [2000, 2000],
} as const;

/** Turns output of any length into live progress and a recording, in bounded memory. */
export function openRecorder({ name, reader, readEnd }: Agent, context: AgentRunnerOptions): Recorder {
  const progress = openLiveOutput(context.entrant?.name ?? name, context);
  const redact = context.redactor.redact.bind(context.redactor);
  const recorder = reader ? eventRecorder(reader(), progress, redact) : textRecorder(progress, redact);
  return {
    write: recorder.write,
    end(code) {
      const recording = recorder.end(code);
      if (code === undefined || !readEnd) return recording;
      const events = readEnd({ code, stdout: reader ? "" : recording.message, stderr: recording.stderr });
      return { ...recording, ...events.reduce<EventSummary>(applyEvent, recording) };
    },
  };
}

function eventRecorder(readEvent: OutputReader, progress: LiveOutput, redact: Redact): Recorder {
  const transcript = new Excerpt(...kept.transcript);
  const stderr = new Excerpt(...kept.stderr);
  let summary = emptySummary;

  function abridge(text: string, [head, tail]: readonly [number, number]): string {
    if (text.length <= head + tail) return text.trim();
    const excerpt = new Excerpt(head, tail);
    excerpt.add(text);
    return excerpt.text(redact).trim();
  }

  const read = jsonLines((value) => {
    for (const event of readEvent(value)) {
      summary = applyEvent(summary, event);
      if (event.type !== "said" && event.type !== "did" && event.type !== "saw") continue;
      const step = abridge(event.text, kept.step);
      if (step) transcript.add(`${step}\n`);
      if (event.type !== "saw") progress.show(step);
    }
  });

  return {
    write: (text, stream) => (stream === "stdout" ? read(text) : stderr.add(text)),
    end() {
      read("\n");
      const errors = stderr.text(redact);
      return {
        ...summary,
        message: redact(abridge(summary.message, kept.message)),
        notes: summary.notes.map(redact),
        transcript: transcript.text(redact) + (summary.complete ? "" : errors),
        stderr: errors,
      };
    },
  };
}

// The two streams stay apart, because a piece of one could land in the middle of a secret in the other.
function textRecorder(progress: LiveOutput, redact: Redact): Recorder {
  const excerpts = { stdout: new Excerpt(...kept.message), stderr: new Excerpt(...kept.stderr) };
  const followers = { stdout: progress.follow(), stderr: progress.follow() };
  return {
    write(text, stream) {
      excerpts[stream].add(text);
      followers[stream].write(text);
    },
    end() {
      for (const follower of Object.values(followers)) follower.end();
      const message = excerpts.stdout.text(redact).trim();
      const stderr = excerpts.stderr.text(redact).trim();
      return { ...emptySummary, complete: true, message, stderr, transcript: `${stderr}\n${message}`.trim() };
    },
  };
}

/** What a CLI's events add up to. */
export interface EventSummary {
  message: string;
  notes: string[];
  /** Whether the output came to its proper end. */
  complete: boolean;
  /** Calls of tools that can write, less those that were refused. */
  writes: number;
  denial?: AgentFailure;
  failure?: AgentFailure;
  conversation?: string;
  model?: string;
  usage?: Usage;
  /** When the limit that it last met lifts, as `Date.now()` counts. */
  limitedUntil?: number;
}

/** All that is kept of a CLI's output. Message, notes, transcript and stderr are redacted. */
export interface Recording extends EventSummary {
  transcript: string;
  stderr: string;
}

export const emptySummary: EventSummary = { message: "", notes: [], complete: false, writes: 0 };

const mostNotes = 5;

export function applyEvent(summary: EventSummary, event: AgentEvent): EventSummary {
  switch (event.type) {
    case "started":
      return { ...summary, conversation: event.conversation, model: event.model };
    case "said":
      return { ...summary, message: event.text };
    case "did":
      return event.writes ? { ...summary, writes: summary.writes + 1 } : summary;
    case "saw":
      return summary;
    case "refused":
      return { ...summary, writes: summary.writes - 1, denial: event.failure };
    case "noted":
      return { ...summary, notes: [...summary.notes, event.text].slice(-mostNotes) };
    case "mcp-failed":
      return applyEvent(summary, {
        type: "noted",
        text: `The MCP server \`${event.server}\` did not start, so its tools were missing.`,
      });
    case "limited":
      return { ...summary, limitedUntil: event.until };
    case "used":
      return { ...summary, usage: event.usage };
    case "failed":
      // A known cause says more than an earlier error that names none.
      return summary.failure && (summary.failure.kind !== "crashed" || event.failure.kind === "crashed")
        ? summary
        : { ...summary, failure: event.failure };
    case "finished":
      return { ...summary, complete: true, message: event.message ?? summary.message };
  }
}
