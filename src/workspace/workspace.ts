import type { Remote } from "../git/remote.ts";
import type { Git } from "../git/run-git.ts";
import type { NetworkRules } from "../network/network-rules.ts";
import type { Command, Exit } from "../process/run-command.ts";
import type { PassedCredentials } from "../sandbox/mask-credential-files.ts";
import type { CommandAccess } from "../sandbox/sandbox.ts";
import type { Log } from "../task/log.ts";
import type { Variables } from "../task/variables.ts";
import type { Capture } from "./capture/capture-change.ts";

export type CheckoutSource =
  /** A job's checkout, which is fetched when the folder holds none, and may lack the commits or be at another. */
  | { kind: "runner"; checkout: string; remote: Remote }
  /** The user's repository. The task gets a checkout of its own, which is removed afterwards. `onScratch` hears where, in case it is not. */
  | { kind: "terminal"; repository: string; onScratch?: (folder: string) => Promise<void> };

export interface WorkspaceOptions {
  source: CheckoutSource;
  /** The commit that the change builds on. */
  start: string;
  /** Other commits that `git` and `reset` must know, such as the base. */
  alsoNeeded: readonly string[];
  sandbox: "auto" | "required" | "off";
  docker: boolean;
  /** The user's globs, which add to the built-in protected paths. */
  protected: readonly string[];
  /** Paths that commands must neither read nor write, such as the handoff. A missing one is taken to be a folder. */
  hidden: readonly string[];
  /** A terminal leaves the user's logins in sight. With this it hides those to the clouds, as a runner does. */
  hidesCloudLogins?: boolean;
  /** The credential files that a command may read although they are hidden. By default it may read none. */
  passed?: (access: CommandAccess, isFirstSetUp: boolean) => PassedCredentials;
  /**
   * What a command can reach. Undefined, the default, is an open network. A closed one has no Docker. If it is closed
   * for any purpose and this machine cannot close it, opening the workspace fails.
   */
  network?: (access: CommandAccess, isFirstSetUp: boolean) => NetworkRules | undefined;
  /** The host's variables, unfiltered. */
  variables: Variables;
  log: Log;
}

/**
 * A private, writable copy of the checkout and of HOME as set-up left them, at their own paths. Each command also has
 * a `/tmp` of its own. Without a sandbox only the checkout is private. Disposing cancels what still runs there.
 */
export interface Fork extends AsyncDisposable {
  /** Where commands run. Only `run` is sure to see their writes or a `reset` there. */
  readonly path: string;
  /** Runs the repository's or an agent's code. */
  run(command: Omit<Command, "cwd">, access?: CommandAccess): Promise<Exit>;
  /** Puts the checkout at exactly this tree, with ignored files, `.git` and HOME as at `freeze`, and the kept caches. */
  reset(tree: string): Promise<void>;
  /** Why the checkout is not exactly that tree: a sentence for each submodule whose commit aid could not fetch. */
  staleSubmodules(): Promise<readonly string[]>;
  /**
   * Call it before any command, since the fork was opened or reset. Commands then find a detached HEAD whose tree is
   * the fork's and whose parent is the start, and an index to match. At the start tree it does nothing. Gives false,
   * and changes nothing, where `.git` is not a plain folder of the checkout's own, as in a job's linked worktree.
   */
  commit(): Promise<boolean>;
  /**
   * Gives what commands have added to build caches to every fork that is opened or reset from now on. Call it when they
   * have ended. `variables` are theirs. It never fails, and keeps nothing unless the fork is at the base's tree and no
   * agent has run in it.
   */
  keepCaches(variables: Variables): Promise<void>;
  capture(): Promise<Capture>;
  /** Every path that commands or `commit` have touched since the last reset, ignored files and `.git` included. */
  writes(): Promise<string[]>;
}

/**
 * The checkout, the sandbox around it, and aid's own Git directory for it. Until `freeze`, its commands write to the
 * real files. From then on it is the first fork of them. Disposing leaves the checkout as set-up left it.
 */
export interface Workspace extends Fork {
  /** aid's own Git directory, for work on objects: diff, commit-tree, bundle, grep, cat-file. It has no work tree. */
  readonly git: Git;
  /** The path of that directory, to fetch from. */
  readonly gitDirectory: string;
  /** Git LFS's store of the files that `capture` turned into pointers, as `ab/cd/abcd…`. Missing until there is one. */
  readonly lfsObjects: string;
  readonly startTree: string;
  /** Why commands run without a sandbox. Undefined when they have one. */
  readonly unsandboxed: string | undefined;
  /** Why the sandbox has copies in place of overlays. Undefined when it has overlays, or there is no sandbox. */
  readonly noOverlays: string | undefined;
  /** The names of the credential files that such a command could not read now. */
  hiddenFrom(purpose: NonNullable<CommandAccess["purpose"]>): string[];
  /** The paths that commands could not rename or, without overlays, write. */
  tooLargeToCopy(): readonly string[];
  /** Whether a path leads through a symlink that the repository or set-up chose, which aid must not follow. */
  isRedirected(path: string): boolean;
  /** Lets commands see aid's own change to a real file, though they have a copy of its folder. */
  showEdit(path: string): void;
  /** A new folder outside the checkout that no command sees unless `CommandAccess` names it. Removed on disposal. */
  privateFolder(name: string): Promise<string>;
  /**
   * Called once, after set-up and after the assets are written. Fixes the state that forks start from, and leaves
   * the checkout at `startTree`. Untracked files that exist now count as ignored.
   */
  freeze(): Promise<void>;
  /**
   * Opens a fork at this tree. In a sandbox, forks and the workspace run at once. Without one they take turns: this
   * waits until the last fork is disposed, and it releases the workspace, whose work must have been captured.
   */
  fork(tree: string): Promise<Fork>;
  /**
   * Gives up the workspace's own fork, so that the next fork takes over its copies and makes none. When the workspace
   * is used again, it starts clean at the tree of its last reset or capture.
   */
  release(): Promise<void>;
  /**
   * After `freeze`: the same workspace with another fork as its own, for an agent that works beside others. Disposing
   * it gives up only that fork.
   */
  withOwnFork(): Workspace;
  /**
   * An overlay cannot rename a large folder that set-up made, until it holds a copy. After this, each fork and reset
   * sees to that. The first copy can take many seconds, so call it only when a check has failed.
   */
  allowRenames(): void;
  /** After `freeze`: the files that a Git filter such as git-crypt's has unlocked, with one character for each byte. */
  clearTexts(): Promise<string[]>;
}
