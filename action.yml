name: aid
description: Label an issue and get a pull request that carries its own proof.
branding:
  icon: check-circle
  color: green

inputs:
  stage:
    description: "`all`, or one of `admit`, `work` and `publish`."
    default: all
  github-token:
    description: For reads, comments, labels and statuses.
    default: ${{ github.token }}
  push-token:
    description: "An App's token for pushes, pull requests and merges, so that CI starts by itself. It needs `contents: write`, `pull-requests: write` and `issues: write`. If it has expired, `github-token` serves, except for a merge queue."
  agents:
    description: The fallback order, as in `claude,codex`.
  race:
    description: "`true` starts the agents at once and takes the best change, in place of the fallback order."
  setup:
    description: The set-up command, or `false` for none.
  verify:
    description: The check command, or `false` for none.
  label:
    description: The label that starts a task.
  base:
    description: The branch that pull requests go into.
  prompt:
    description: A task to do on any event, with or without an issue.
  issue-number:
    description: The issue to work on, on any event.
  read-only:
    description: "`true` for an answer in place of a change."
  task-key:
    description: Runs of a `prompt` with one key update one open pull request.
  difficulty:
    description: "`moderate`, `trivial`, `simple` or `complex`. With `budget`, it picks the model tier."
  budget:
    description: "`standard`, `free`, `cheap` or `premium`."
  urgency:
    description: "`normal`, `background` or `urgent`: how long to wait at a rate limit."
  rigor:
    description: "`standard`, `draft` (no repairs) or `critical` (needs checks and an independent audit)."
  kind:
    description: The kind of work, as in `debugging`, which decides whose history counts. `research` is read-only.
  ticket:
    description: The admit stage's output, for `work` and `publish`.
  handoff:
    description: The folder that `work` writes and `publish` reads. The default is `$RUNNER_TEMP/aid`.
  attachments-token:
    description: A read-only account's classic token, for files other than images in private repositories.
  fail-on:
    description: The outcomes that fail the step, or `none`.
    default: failed,broken

outputs:
  outcome:
    description: "`verified`, `unverified`, `broken`, `delivered`, `needs-input`, `unchanged`, `failed`, `stopped` or `skipped`."
  ticket:
    description: For the `work` and `publish` stages. Empty when there is no work.
  encoded-ticket:
    description: The ticket in a form that the runner never takes for a secret. The `ticket` input accepts it too.
  ref:
    description: The commit that the work job should check out.
  pull-request-number:
    description: The pull request that was opened, updated or reviewed.
  pull-request-url:
    description: Its address.
  branch:
    description: The branch that holds the work.
  head-sha:
    description: The commit that the outcome is about.
  agent:
    description: The agent whose change or answer was taken.
  report-path:
    description: The saved report.
  cost-usd:
    description: What the agents cost, as far as that is known. Empty when it is not.

runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
  # It only finishes what a step that was killed, or could not settle its comment, has left.
  post-if: failure() || cancelled()
