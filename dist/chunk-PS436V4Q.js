import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-XONGNMRW.js";
import {
  _null,
  array,
  boolean,
  literal,
  number,
  object,
  preprocess,
  record,
  string,
  union,
  unknown
} from "./chunk-5CPPGAXC.js";
import {
  __toESM
} from "./chunk-WSBANQQ7.js";

// src/checks/detect/workflows/workflow-schema.ts
var import_yaml = __toESM(require_dist(), 1);
var scalar = union([string(), number(), boolean(), _null()]).transform((value) => String(value ?? ""));
var optionalText = scalar.optional();
var scalars = record(string(), scalar.catch("")).catch({});
var texts = union([scalar.transform((one) => [one]), array(scalar)]);
var defaultsSchema = object({ run: object({ shell: optionalText, "working-directory": optionalText }).nullish() }).nullish();
var stepSchema = object({
  id: optionalText,
  name: optionalText,
  if: optionalText,
  uses: optionalText,
  with: scalars,
  run: optionalText,
  shell: optionalText,
  env: scalars,
  "working-directory": optionalText,
  "continue-on-error": optionalText
});
var jobSchema = object({
  name: optionalText,
  if: optionalText,
  needs: texts.catch([]),
  "runs-on": unknown().optional(),
  environment: unknown().optional(),
  services: record(string(), unknown()).catch({}),
  strategy: object({ matrix: unknown().optional() }).catch({}),
  "continue-on-error": optionalText,
  env: scalars,
  defaults: defaultsSchema,
  steps: array(stepSchema).default([]),
  uses: optionalText,
  with: record(string(), unknown()).catch({})
});
var inputsSchema = record(string(), object({ default: union([string(), number(), boolean()]).optional() }).catch({})).catch({});
var eventSchema = object({
  types: texts.optional(),
  branches: texts.optional(),
  "branches-ignore": texts.optional(),
  inputs: inputsSchema
}).catch({ inputs: {} });
var workflowFileSchema = object({
  on: preprocess(
    (on) => typeof on === "string" || Array.isArray(on) ? Object.fromEntries([on].flat().map((name) => [name, {}])) : on,
    record(string(), eventSchema)
  ),
  env: scalars,
  defaults: defaultsSchema,
  jobs: record(string(), jobSchema)
});
var compositeActionSchema = object({
  inputs: inputsSchema,
  runs: object({ using: literal("composite"), steps: array(stepSchema) })
});
function parseYaml(text, schema) {
  try {
    const value = (0, import_yaml.parse)(text.replaceAll("\r\n", "\n"), { logLevel: "error", merge: true });
    JSON.stringify(value);
    return schema.parse(value);
  } catch {
    return void 0;
  }
}
function runsAid({ uses, with: inputs }) {
  return /\/aid@/i.test(uses ?? "") || uses !== void 0 && /^(?:all|admit|work|publish)$/.test(String(inputs?.stage));
}

export {
  workflowFileSchema,
  compositeActionSchema,
  parseYaml,
  runsAid
};
