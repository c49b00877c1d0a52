import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/task/bot-identity.ts
var actionsBot = "github-actions[bot]";
var aidsIdentity = { name: "aid", email: `41898282+${actionsBot}@users.noreply.github.com` };
function isAidsIdentity({ name, email }) {
  return name === aidsIdentity.name && email === aidsIdentity.email;
}
var pushTokenPermissions = "`contents: write`, `pull-requests: write` and `issues: write`";

export {
  actionsBot,
  aidsIdentity,
  isAidsIdentity,
  pushTokenPermissions
};
