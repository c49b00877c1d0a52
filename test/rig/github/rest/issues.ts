import { announceLabel } from "../events.ts";
import { created, found, HttpError, invalid, limitLength, ok } from "../reply.ts";
import { nodeId, userShape } from "../shapes/account.ts";
import { issueShape, labelShape } from "../shapes/issue.ts";
import { addIssue, addLabels, findLabel, getIssue, limitTexts } from "../threads.ts";
import { type Call, page, type Routes } from "./call.ts";

export const issues: Routes = {
  "issues/get": {
    needs: "thread:read",
    answer: ({ state, params, request }) =>
      ok(issueShape(state, getIssue(state, params.issue_number), request.headers.accept)),
  },
  "issues/list-for-repo": {
    needs: "issues:read",
    answer(call) {
      const { state, params } = call;
      if (Number(params.page) * Number(params.per_page ?? 30) >= 10_000)
        throw new HttpError(422, "Pagination with the page parameter is not supported for large datasets.");
      const matches = state.issues
        .filter((issue) => ["all", issue.state].includes(params.state ?? "open"))
        .filter(({ labels }) => !params.labels || labels.includes(findLabel(state, params.labels)?.name ?? ""))
        .filter(({ updatedAt }) => !params.since || Date.parse(updatedAt) >= Date.parse(params.since));
      return page(call, matches.toReversed(), (items) => items.map((issue) => issueShape(state, issue)));
    },
  },

  "issues/create": {
    needs: "issues:write",
    answer: ({ state, token, body }) =>
      created(issueShape(state, addIssue(state, token.identity, body.title, body.body ?? null))),
  },

  "issues/update": {
    needs: "thread:write",
    answer({ state, params, body }) {
      limitTexts(body);
      const now = state.clock.now();
      return ok(
        issueShape(
          state,
          Object.assign(getIssue(state, params.issue_number), { body: body.body, updatedAt: now, editedAt: now }),
        ),
      );
    },
  },

  "issues/list-events": {
    needs: "thread:read",
    answer(call) {
      const { state, params } = call;
      return page(call, getIssue(state, params.issue_number).events, (events) =>
        events.map(({ id, event, actor, at, label }) => ({
          id,
          node_id: nodeId("LE", id),
          url: `${state.apiUrl}/issues/events/${id}`,
          actor: userShape(state, actor),
          event,
          commit_id: null,
          commit_url: null,
          created_at: at,
          performed_via_github_app: null,
          label: { name: label, color: "ededed" },
        })),
      );
    },
  },

  "issues/list-labels-on-issue": {
    needs: "thread:read",
    answer: (call) => page(call, labelsOf(call), (labels) => labels),
  },
  "issues/add-labels": { needs: "thread:write", answer: add },
  "issues/set-labels": {
    needs: "thread:write",
    answer(call) {
      getIssue(call.state, call.params.issue_number).labels = [];
      return add(call);
    },
  },
  "issues/remove-label": {
    needs: "thread:write",
    answer(call) {
      const { state, params } = call;
      const issue = getIssue(state, params.issue_number);
      const label = findLabel(state, params.name);
      const name = found(
        issue.labels.find((it) => it === label?.name),
        "Label does not exist",
      );
      Object.assign(issue, { labels: issue.labels.filter((it) => it !== name), updatedAt: state.clock.now() });
      return ok(labelsOf(call));
    },
  },
  "issues/create-label": {
    needs: "thread:write",
    answer({ state, body: { name, color = "ededed", description = null } }) {
      limitLength("Label", "name", name, 50);
      limitLength("Label", "description", description, 100);
      if (findLabel(state, name)) throw invalid("Label", { code: "already_exists", field: "name" });
      if (!/^[0-9a-f]{6}$/i.test(color)) throw invalid("Label", { code: "invalid", field: "color" });
      state.labels.push({ id: state.nextId(), name, color, description });
      return created(labelShape(state, name));
    },
  },
};

function add(call: Call) {
  const { state, params, body } = call;
  const labels: (string | { name: string })[] = Array.isArray(body) ? body : (body.labels ?? []);
  const names = labels.map((label) => (typeof label === "string" ? label : label.name));
  const issue = getIssue(state, params.issue_number);
  const { identity } = call.token;
  for (const label of addLabels(state, issue, names, identity)) announceLabel(state, issue, label, identity);
  return ok(labelsOf(call));
}

function labelsOf({ state, params }: Call) {
  return getIssue(state, params.issue_number).labels.map((name) => labelShape(state, name));
}
