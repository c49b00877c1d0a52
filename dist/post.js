import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/hosts/action/post.ts
var { STATE_ticket: ticket, STATE_published: published } = process.env;
if (ticket && !published) {
  const { post } = await import("./stages-43S55GHR.js");
  await post(ticket);
}
