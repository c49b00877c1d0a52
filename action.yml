name: aid
description: Label an issue and get a pull request that carries its own proof.
branding:
  icon: check-circle
  color: green

inputs:
  stage:
    description: "The stage that this step runs: `all` in a one-job workflow, or else `admit`, `work` or `publish`."
    default: all
  github-token:
    description: The token with which aid reads the repository and writes comments, labels and statuses.
    default: ${{ github.token }}
  push-token:
    description: "A GitHub App's token for pushes, pull requests and merges, so that they start your CI. It needs `contents: write`, `pull-requests: write` and `issues: write`. If it has expired, aid uses `github-token`, which cannot add to a merge queue."
  agents:
    description: The agents to try, in order, as in `claude,codex`.
  race:
    description: "`true` runs all the agents at once, and takes the best change."
  setup:
    description: The set-up command, or `false` for none.
  verify:
    description: The check command, or `false` for none.
  label:
    description: The label that starts a task.
  base:
    description: The branch that pull requests go into.
  prompt:
    description: The text of a task to run, whatever event started the workflow. It needs no issue.
  issue-number:
    description: The issue to work on, whatever event started the workflow.
  read-only:
    description: "`true` asks for an answer, and changes no file."
  task-key:
    description: A name for a recurring `prompt`. Runs with the same name update the same open pull request.
  difficulty:
    description: "How hard the task is: `trivial`, `simple`, `moderate` or `complex`. With `budget`, it chooses a cheaper or a stronger model."
  budget:
    description: "How much to spend on the model: `free`, `cheap`, `standard` or `premium`."
  urgency:
    description: "What to do at a model's rate limit: wait briefly (`normal`), wait for the reset (`background`), or go to the next agent (`urgent`)."
  rigor:
    description: "How strictly to judge the change: `standard`, `draft` (no repairs) or `critical` (needs checks and an independent audit)."
  kind:
    description: The kind of work, such as `debugging`. aid ranks agents by their past tasks of that kind. `research` makes the task read-only.
  ticket:
    description: The admit stage's `ticket` output, which the `work` and `publish` stages need.
  handoff:
    description: The folder that `work` writes and `publish` reads. The default is `$RUNNER_TEMP/aid`.
  attachments-token:
    description: A classic token of an account with read-only access. In a private repository, aid needs it to download attachments other than images.
  fail-on:
    description: The outcomes that fail the step, or `none`.
    default: failed,broken

outputs:
  outcome:
    description: "`verified`, `unverified`, `broken`, `delivered`, `needs-input`, `unchanged`, `failed`, `stopped` or `skipped`."
  ticket:
    description: The task's description, to pass to the `work` and `publish` stages. It is empty when there is no work.
  encoded-ticket:
    description: The ticket in a form that the runner never takes for a secret. The `ticket` input accepts it too.
  ref:
    description: The commit that the work job should check out.
  pull-request-number:
    description: The pull request that was opened, updated or reviewed.
  pull-request-url:
    description: The URL of that pull request.
  branch:
    description: The branch that holds the work.
  head-sha:
    description: The commit that the outcome is about.
  agent:
    description: The agent whose change or answer was taken.
  report-path:
    description: The path of the report's file.
  cost-usd:
    description: The known cost of the agents, in US dollars. It is empty when no cost is known.

runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
  # It only finishes what a step that was killed, or could not settle its comment, has left.
  post-if: failure() || cancelled()
