import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  _enum,
  object,
  record,
  string,
  unknown
} from "./chunk-5CPPGAXC.js";

// src/task/profile.ts
var profileSchema = object({
  difficulty: _enum(["moderate", "trivial", "simple", "complex"]),
  budget: _enum(["standard", "free", "cheap", "premium"]),
  urgency: _enum(["normal", "background", "urgent"]),
  rigor: _enum(["standard", "draft", "critical"]),
  kind: _enum([
    "research",
    "simple-edit",
    "complex-impl",
    "frontend",
    "debugging",
    "testing",
    "refactoring",
    "documentation"
  ])
}).partial();
var storedProfileSchema = record(string(), unknown()).transform((stored) => Object.entries(stored).map(([name, value]) => profileSchema.safeParse({ [name]: value }).data)).transform((options) => Object.assign({}, ...options));
var profileOptions = profileSchema.keyof().options;
function isResearch({ kind }) {
  return kind === "research";
}

export {
  profileSchema,
  storedProfileSchema,
  profileOptions,
  isResearch
};
