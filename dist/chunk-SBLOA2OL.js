import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/markdown/columns.ts
function inColumns(rows) {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0)));
  return rows.map(
    (cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ").trimEnd()
  );
}

export {
  inColumns
};
