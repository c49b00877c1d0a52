import { created, found, HttpError, ok } from "../reply.ts";
import { nodeId, repositoryShape, userShape } from "../shapes/account.ts";
import type { State } from "../state.ts";
import { issueToken, permissions } from "../tokens.ts";
import { page, type Routes } from "./call.ts";

export const apps: Routes = {
  "apps/get-authenticated": { needs: "app", answer: ({ state }) => ok(appShape(state)) },

  "apps/create-from-manifest": {
    needs: "nothing",
    answer({ state, params }) {
      const grant = found(state.app.grants.get(params.code));
      state.app.grants.delete(params.code);
      return created({ ...appShape(state), ...grant, client_id: "client", client_secret: "unused" });
    },
  },

  "apps/list-installations": {
    needs: "app",
    answer: ({ state }) => ok(state.app.isInstalled ? [installationShape(state)] : []),
  },

  "apps/create-installation-access-token": {
    needs: "app",
    answer({ state, params }) {
      const { installation, isInstalled, slug } = state.app;
      if (params.installation_id !== installation || !isInstalled) throw new HttpError(404, "Not Found");
      const token = issueToken(state, permissions.admit, { identity: `${slug}[bot]`, seconds: 3600 });
      return created({
        token,
        expires_at: state.tokens.get(token)!.expiresAt,
        permissions: {},
        repository_selection: "all",
      });
    },
  },

  "apps/list-repos-accessible-to-installation": {
    needs: "metadata",
    answer(call) {
      const all = [call.state, ...(call.state.siblings.values() as Iterable<State>)];
      return page(call, all, (items) => ({
        total_count: all.length,
        repositories: items.map((each) => repositoryShape(each)),
      }));
    },
  },

  "apps/list-webhook-deliveries": {
    needs: "app",
    answer(call) {
      const { deliveries, installation } = call.state.app;
      return page(call, deliveries.toReversed(), (items) =>
        items.map(({ id, guid, event, status, at, redelivery }) => ({
          id,
          guid,
          delivered_at: at,
          redelivery,
          duration: 0,
          status: status === 0 ? "failed to connect to host" : "OK",
          status_code: status,
          event: event.name,
          action: event.payload.action ?? null,
          installation_id: installation,
          repository_id: null,
        })),
      );
    },
  },

  "apps/redeliver-webhook-delivery": {
    needs: "app",
    answer({ state: { app }, params }) {
      const { event, guid } = found(app.deliveries.find(({ id }) => id === params.delivery_id));
      app.onEvent?.(event, guid);
      return { status: 202, json: {} };
    },
  },
};

function appShape(state: State) {
  const { id, slug } = state.app;
  const page = `${state.origin}/apps/${slug}`;
  return {
    ...commonShape(state),
    id,
    slug,
    node_id: nodeId("A", id),
    name: slug,
    owner: userShape(state, state.owner),
    description: null,
    external_url: page,
    html_url: page,
  };
}

function installationShape(state: State) {
  const { id, slug, installation } = state.app;
  const account = userShape(state, state.owner);
  const url = `${state.origin}/app/installations/${installation}`;
  return {
    ...commonShape(state),
    id: installation,
    account: null,
    app_id: id,
    app_slug: slug,
    target_id: account.id,
    target_type: "Organization",
    repository_selection: "all",
    access_tokens_url: `${url}/access_tokens`,
    repositories_url: `${state.origin}/installation/repositories`,
    html_url: url,
    single_file_name: null,
    suspended_by: null,
    suspended_at: null,
  };
}

function commonShape({ clock }: State) {
  return { created_at: clock.now(), updated_at: clock.now(), permissions: {}, events: [] };
}
