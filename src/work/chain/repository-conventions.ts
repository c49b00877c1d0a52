import { recentMessages } from "../../github/commits.ts";
import { withoutRetries } from "../../http/retry-budget.ts";
import { clip } from "../../markdown/elements.ts";
import { withoutInvisible } from "../../markdown/strip-hidden-text.ts";
import type { WorkContext } from "../work-context.ts";

/** How a repository wants its changes described. */
export interface Conventions {
  /** Of the base's latest commits, newest first. */
  subjects: string[];
  contributing?: string;
  /** The pull request template, or a folder of them. */
  template?: string;
}

/** Part of the context of a task that writes files. */
export interface WithConventions {
  conventions: Conventions;
}

const mostSubjects = 8;
/** In the order in which GitHub looks. */
const folders = [".github/", "", "docs/"];

export async function readConventions(context: WorkContext): Promise<Conventions> {
  const [subjects, paths] = await Promise.all([recentSubjects(context), pathsInFolders(context)]);
  function find(name: RegExp): string | undefined {
    return folders.flatMap((folder) =>
      paths.filter((path) => path.toLowerCase().startsWith(folder) && name.test(path.slice(folder.length))),
    )[0];
  }
  return {
    subjects: subjects.map((subject) => clip(context.redactor.redact(withoutInvisible(subject)), 100)),
    contributing: find(/^contributing(?:\.\w+)?$/i),
    template: find(/^pull_request_template\.\w+$/i) ?? find(/^pull_request_template$/i),
  };
}

async function pathsInFolders({ task, workspace }: WorkContext): Promise<string[]> {
  async function list(...paths: string[]): Promise<string[]> {
    return (await workspace.git(["ls-tree", "--name-only", task.commits.start, "--", ...paths])).split("\n");
  }
  const top = await list();
  const inner = top.map((name) => `${name}/`).filter((folder) => folders.includes(folder.toLowerCase()));
  return inner.length > 0 ? [...top, ...(await list(...inner))] : top;
}

/** The subjects are only a hint, so a failure to read them costs the task nothing. */
async function recentSubjects({ task, workspace: { git }, input: { github } }: WorkContext): Promise<string[]> {
  const { base } = task.commits;
  const log = await git(["log", "--no-merges", `-${mostSubjects}`, "--format=%s", base, "--"]).catch(() => "");
  const local = log.split("\n").filter(Boolean);
  if (local.length === mostSubjects || !github) return local;
  if ((await git(["rev-parse", "--is-shallow-repository"])) !== "true") return local;
  return withoutRetries(() => recentMessages(github.repository, base)).then(
    (messages) => messages.slice(0, mostSubjects).map((message) => message.split("\n", 1).join()),
    () => local,
  );
}
