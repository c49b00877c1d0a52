import { once } from "node:events";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attach, type AttachmentOptions } from "./attachments.ts";
import { storeLfsObject } from "./lfs.ts";
import { people } from "./people.ts";
import { createRepository, type Files } from "./repository.ts";
import { restoreSnapshot, type Snapshot } from "./snapshot.ts";
import { type CheckRun, createState, type defaultSettings, type Role } from "./state.ts";
import { getIssue, getPull, isPull } from "./threads.ts";
import { issueToken, type Permissions, permissions } from "./tokens.ts";
import { createTraffic } from "./traffic.ts";

export { actionsBot, type Permissions, permissions } from "./tokens.ts";
export type { WorkflowEvent } from "./state.ts";

export interface GitHubOptions extends Partial<typeof defaultSettings> {
  files?: Files;
  /** Starts from another stand-in's state, and not from `files`. */
  snapshot?: Snapshot;
  fullName?: string;
  defaultBranch?: string;
  /** Added to `maintainer` (admin), `writer` and `triager`. Anyone else is an outsider. */
  users?: Record<string, Role>;
  /** False skips the checks against GitHub's OpenAPI description, for benchmarks. */
  validate?: boolean;
}

export type GitHub = Awaited<ReturnType<typeof startGitHub>>;

/** Starts a stateful stand-in for GitHub on loopback, with one repository. */
export async function startGitHub({
  files = { "README.md": "# Widgets\n" },
  snapshot,
  fullName = "acme/widgets",
  defaultBranch = "main",
  users = {},
  validate = true,
  ...settings
}: GitHubOptions = {}) {
  const directory = await realpath(await mkdtemp(join(tmpdir(), "github-")));
  const repository = createRepository(join(directory, "repository.git"), defaultBranch);
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const state = createState(url, fullName, repository);
  Object.assign(state.settings, settings);
  for (const [login, role] of Object.entries(users)) state.users.set(login, role);
  const { listener, ...traffic } = createTraffic(state, validate);
  server.on("request", listener);
  const userActions = people(state);
  if (snapshot) restoreSnapshot(state, snapshot);
  else userActions.commit(defaultBranch, files, { message: "Start the project" });
  const cleanups: (() => Promise<unknown>)[] = [];

  return {
    ...state,
    ...traffic,
    ...userActions,
    /** The server's, the REST API's and (with `/graphql`) the GraphQL API's address. */
    url,
    cloneUrl: `${state.htmlUrl}.git`,
    /** A scratch folder that goes when the stand-in does. */
    directory,
    /** Awaited at disposal, before the server stops. */
    cleanups,

    token: (granted: Permissions = permissions.all, options?: Parameters<typeof issueToken>[2]) =>
      issueToken(state, granted, options),
    expire: (token: string) => void state.tokens.delete(token),
    attach: (content: string | Uint8Array, options?: AttachmentOptions) => attach(state, content, options),
    storeLfsObject: (content: string | Uint8Array) => storeLfsObject(state, content),

    /** Records a job of the repository's own CI on a branch or commit, and returns its id. */
    addCheckRun(ref: string, about: Partial<Omit<CheckRun, "id" | "sha">> = {}) {
      const id = state.nextId();
      state.checkRuns.push({
        id,
        sha: repository.resolve(ref)!,
        name: "test",
        conclusion: "success",
        log: "",
        ...about,
      });
      return id;
    },

    /** Installs the App on one more repository. It has its own issues, and shares this one's commits. */
    addSibling(name: string) {
      const { clock, nextId, users, tokens, violations, app } = state;
      const sibling = { ...createState(url, name, repository), clock, nextId, users, tokens, violations, app };
      state.siblings.set(name, sibling);
      return { ...sibling, ...people(sibling) };
    },

    issue: (number: number) => getIssue(state, number),
    pull: (number: number) => getPull(state, number),
    pulls: () => state.issues.filter(isPull),

    /** The latest status of each context on a branch or commit. */
    statusesOf(ref: string) {
      const sha = repository.resolve(ref);
      return Object.fromEntries(state.statuses.filter((it) => it.sha === sha).map((it) => [it.context, it]));
    },

    async [Symbol.asyncDispose]() {
      await Promise.allSettled(cleanups.map((cleanup) => cleanup()));
      server.close().closeAllConnections();
      await rm(directory, { recursive: true, force: true, maxRetries: 3 });
      if (state.violations.length > 0)
        throw new Error(`The GitHub stand-in saw:\n${[...new Set(state.violations)].join("\n")}`);
    },
  };
}
