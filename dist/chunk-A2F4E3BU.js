import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/task/variables.ts
function withoutEmpty(source) {
  return Object.fromEntries(
    Object.entries(source).flatMap(([name, value]) => value?.trim() ? [[name, value]] : [])
  );
}

export {
  withoutEmpty
};
