import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/task/collections.ts
function groupedBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function sum(items, numberOf) {
  return items.reduce((total, item) => total + numberOf(item), 0);
}

export {
  groupedBy,
  sum
};
