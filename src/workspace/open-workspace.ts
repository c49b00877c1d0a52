import { existsSync, mkdirSync, statSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { basename, delimiter, join, relative, resolve } from "node:path";
import { protectedMatcher } from "../git/protected-paths.ts";
import { type Git, openGit } from "../git/run-git.ts";
import { findProgram, programFolders } from "../process/find-program.ts";
import { isInside, realPath } from "../process/paths.ts";
import { type Command, type Exit, runCommand } from "../process/run-command.ts";
import { makeScratchFolder } from "../process/temporary-files.ts";
import type { MountRule } from "../sandbox/bubblewrap.ts";
import { detectSandbox, type SandboxSupport } from "../sandbox/detect-or-install-bubblewrap.ts";
import { type CredentialFile, findCredentialFiles, isCloudLogin } from "../sandbox/find-credential-files.ts";
import type { PassedCredentials } from "../sandbox/mask-credential-files.ts";
import { homeFolders } from "../sandbox/mount-rules.ts";
import { type CommandAccess, openSandbox, type Sandbox } from "../sandbox/sandbox.ts";
import { followsUntrustedLink } from "../sandbox/symlink-guard.ts";
import { Problem, type ProblemDetails } from "../task/problem.ts";
import { ignoreAssets, removeAssets } from "./assets-folder.ts";
import { KeptCaches } from "./caches/kept-caches.ts";
import { type Checkout, lookUp } from "./checkout/checkout.ts";
import { runnerCheckout } from "./checkout/runner-checkout.ts";
import { terminalCheckout } from "./checkout/terminal-checkout.ts";
import { bytePath, discard, removeTree } from "./file-trees.ts";
import { ForkPool, OwnFork } from "./forks.ts";
import { needsSandbox, networkFor, requireClosableNetwork } from "./network-access.ts";
import { PrivateGitDir } from "./private-git-dir.ts";
import { overlaySnapshot } from "./snapshot/overlay-snapshot.ts";
import { untrackedFolders } from "./snapshot/renamable-folders.ts";
import { snapshotWithoutOverlays } from "./snapshot/snapshot-without-overlays.ts";
import type { ForkFiles, Snapshot } from "./snapshot/snapshot.ts";
import type { Workspace, WorkspaceOptions } from "./workspace.ts";

const turnedOff = { what: "`sandbox` is `off`.", remedy: "Set it to `auto`." };

export async function openWorkspace(options: WorkspaceOptions): Promise<Workspace> {
  if (process.platform === "win32") {
    throw new Problem("aid does not run on Windows.", "Use a Linux runner, such as `ubuntu-latest`, or WSL.");
  }
  const { source, start, alsoNeeded, log } = options;
  // The kernel refuses an overlay whose layers lie inside each other.
  const homes = homeFolders(options.variables);
  const scratch = makeScratchFolder("aid-", (parent) => !homes.some((home) => isInside(parent, home)));
  try {
    if (source.kind === "terminal") await source.onScratch?.(scratch);
    const path =
      source.kind === "runner"
        ? realPath(source.checkout)
        : join(scratch, "checkout", basename(resolve(source.repository)));
    mkdirSync(path, { recursive: true });
    // aid's own programs never come from the checkout, which commands can write, or from where its links lead.
    const trusted = programFolders(options.variables).filter(
      (folder) => !isInside(realPath(folder), path) && !followsUntrustedLink(folder, path),
    );
    const variables = { ...options.variables, PATH: trusted.join(delimiter) };

    const request = { path, start, alsoNeeded, variables, log };
    const probing =
      options.sandbox === "off"
        ? Promise.resolve(turnedOff)
        : detectSandbox({ checkout: path, scratch, variables, log });
    const preparing =
      source.kind === "runner" ? runnerCheckout(request, source.remote) : terminalCheckout(request, source.repository);
    await Promise.allSettled([probing, preparing]);
    const [support, checkout] = [await probing, await preparing];
    if ("what" in support && options.sandbox === "required") {
      throw new Problem(
        `\`sandbox\` is \`required\`, but this machine has no sandbox. ${support.what}`,
        support.remedy,
      );
    }
    await requireClosableNetwork({ ...options, variables }, support);
    const redirected = options.hidden.find((each) => followsUntrustedLink(resolve(each), path));
    if (redirected) {
      const what = `\`${redirected}\` lies behind one of the repository's symlinks.`;
      throw new Problem(what, "Set `handoff` to a folder outside the checkout.");
    }
    const credentialFiles = await credentialsToHide(
      { ...options, variables },
      path,
      openGit({ cwd: path, variables }),
      (each) => followsUntrustedLink(each, path),
    );
    return assemble({ ...options, variables, scratch, checkout, support, credentialFiles });
  } catch (error) {
    removeTree(bytePath(scratch));
    throw error;
  }
}

/** Most of the user's logins stay readable in a terminal. What is committed, such as a `KUBECONFIG` for tests, is no secret. */
async function credentialsToHide(
  { source, start, hidesCloudLogins, variables }: WorkspaceOptions,
  checkout: string,
  git: Git,
  isRedirected: (path: string) => boolean,
): Promise<CredentialFile[]> {
  if (source.kind === "terminal" && !hidesCloudLogins) return [];
  const found = findCredentialFiles(checkout, variables, (path) => !isRedirected(path)).filter(
    (file) => source.kind === "runner" || isCloudLogin(file),
  );
  const inside = found.filter(({ path }) => isInside(path, checkout) && !path.includes("\n"));
  if (inside.length === 0) return found;
  const names = inside.map(({ path }) => `${start}:${relative(checkout, path)}`);
  const ids = await lookUp(git, names);
  return found.filter((file) => ids[inside.indexOf(file)] === undefined);
}

interface Parts extends WorkspaceOptions {
  scratch: string;
  checkout: Checkout;
  support: SandboxSupport | ProblemDetails;
  credentialFiles: CredentialFile[];
}

/** Joins a checkout, its private Git directory, its sandbox and its forks into a workspace. */
function assemble(parts: Parts): Workspace {
  const { checkout, scratch, support } = parts;
  const { root: path, startTree } = checkout;
  const privateGitDir = new PrivateGitDir(join(scratch, "git"), checkout, parts.start, parts.variables);
  const sandbox = sandboxFor(parts);
  // By the file system's clock, which lags behind `Date.now()`.
  const openedMs = statSync(scratch).mtimeMs;
  const edited = new Set<string>();
  let state: { snapshot: Snapshot; pool: ForkPool; own: OwnFork } | undefined;

  function frozen(): NonNullable<typeof state> {
    if (!state) throw new Error("The workspace is not frozen yet.");
    return state;
  }

  function isRedirected(file: string): boolean {
    return sandbox?.isRedirected(file) ?? false;
  }

  function passedTo(access: CommandAccess): PassedCredentials {
    return parts.passed?.(access, state === undefined) ?? { paths: [], variables: [] };
  }

  /** Without a fork's files, the command's writes are real. */
  async function run(command: Omit<Command, "cwd">, access: CommandAccess, files?: ForkFiles): Promise<Exit> {
    const placed = { ...command, cwd: path };
    const network = networkFor(parts, access, state === undefined);
    if (!sandbox) return network ? { how: "not-started", detail: needsSandbox, seconds: 0 } : runCommand(placed);
    const readable = [...(access.readable ?? []), ...[...edited].filter((file) => files?.isCopied(file))];
    const mounts = (await files?.mounts(access.readOnly ?? false)) ?? { rules: [], mounts: [] };
    return sandbox.run(placed, { ...access, readable }, passedTo(access), mounts, network);
  }

  const workspace: Workspace = {
    ...actingOn(() => frozen().own),
    path,
    startTree,
    git: privateGitDir.git,
    gitDirectory: privateGitDir.directory,
    lfsObjects: join(privateGitDir.directory, "lfs/objects"),
    unsandboxed: "what" in support ? `${support.what} ${support.remedy}` : undefined,
    noOverlays: "what" in support ? undefined : support.noOverlays,
    privateFolder: (name) => mkdtemp(join(scratch, `${name.replace(/[^\w-]/g, "-")}-`)),
    hiddenFrom: (purpose) => sandbox?.hiddenDespite(passedTo({ purpose })) ?? [],
    isRedirected,
    tooLargeToCopy: () => [...(state?.snapshot.tooLarge ?? [])],
    showEdit: (file) => void edited.add(file),
    run: (command, access = {}) => (state ? state.own.run(command, access) : run(command, access)),
    async freeze() {
      ignoreAssets(path);
      const credentialFiles = sandbox ? await credentialsToHide(parts, path, privateGitDir.git, isRedirected) : [];
      const guards = sandbox?.freeze(credentialFiles) ?? [];
      const { git } = privateGitDir;
      const snapshot = await takeSnapshot(parts, guards, git, openedMs);
      const guarded = guards.map((rule) => rule.path);
      const caches = new KeptCaches({ scratch, guarded, git, base: checkout.base, log: parts.log });
      const isProtected = protectedMatcher(parts.protected);
      const pool = new ForkPool({
        path,
        startTree,
        snapshot,
        privateGitDir,
        caches,
        oneAtATime: !sandbox,
        isProtected,
        run,
      });
      state = { snapshot, pool, own: new OwnFork(pool, startTree) };
      await privateGitDir.freeze(
        snapshot.frozen,
        [...parts.credentialFiles, ...credentialFiles].map((file) => file.path),
      );
      await state.own.reset(startTree);
    },
    async fork(tree) {
      const { pool, own } = frozen();
      if (sandbox) return pool.fork(tree);
      if (own.hasUncapturedWork) throw new Error("Without a sandbox, a fork would drop work that is not captured yet.");
      const [fork] = await Promise.all([pool.fork(tree), own.release()]);
      return fork;
    },
    withOwnFork() {
      const own = new OwnFork(frozen().pool, startTree);
      const dispose = { [Symbol.asyncDispose]: () => own.release() };
      return { ...workspace, ...actingOn(() => own), run: (...args) => own.run(...args), ...dispose };
    },
    allowRenames: () => frozen().snapshot.allowRenames(),
    clearTexts: async () => privateGitDir.clearTexts(frozen().snapshot.frozen),
    async [Symbol.asyncDispose]() {
      try {
        await state?.pool[Symbol.asyncDispose]();
        if (!checkout.userRepository) await state?.snapshot.restoreCheckout();
      } finally {
        removeAssets(path);
        sandbox?.[Symbol.dispose]();
        discard(scratch, parts.variables.PATH);
      }
    },
  };
  return workspace;
}

function actingOn(own: () => OwnFork): Omit<OwnFork, "run" | "hasUncapturedWork"> {
  return {
    release: async () => own().release(),
    reset: async (tree) => own().reset(tree),
    staleSubmodules: async () => own().staleSubmodules(),
    commit: async () => own().commit(),
    keepCaches: async (variables) => own().keepCaches(variables),
    capture: async () => own().capture(),
    writes: async () => own().writes(),
  };
}

function sandboxFor(parts: Parts): Sandbox | undefined {
  const { support, checkout, scratch, hidden, credentialFiles, docker, variables } = parts;
  if ("what" in support) return undefined;
  const { root, commonDirectory, userRepository, secretFiles } = checkout;
  return openSandbox({
    programs: support.programs,
    checkout: root,
    gitDirectory: commonDirectory,
    readable: userRepository ? [userRepository.root, userRepository.commonDirectory] : [],
    hidden: [...hidden, ...secretFiles.filter((file) => existsSync(file))],
    credentialFiles,
    scratch,
    docker,
    variables,
  });
}

async function takeSnapshot(parts: Parts, guards: MountRule[], git: Git, setUpBeganMs: number): Promise<Snapshot> {
  const { support, scratch, variables } = parts;
  const { root: checkout, startTree } = parts.checkout;
  const paths = { checkout, homes: homeFolders(variables).filter((home) => home !== checkout), scratch, guards };
  if ("what" in support) return snapshotWithoutOverlays({ ...paths, homes: [] });
  if (support.noOverlays) return snapshotWithoutOverlays(paths);
  const untracked = await untrackedFolders(checkout, git, startTree);
  const mknod = findProgram("mknod", variables);
  return overlaySnapshot(paths, { programs: support.programs, mknod, untracked, setUpBeganMs });
}
