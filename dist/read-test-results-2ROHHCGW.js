import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  readReportFiles
} from "./chunk-YLXVUHAP.js";
import {
  external_exports
} from "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

// src/checks/runners/javascript/read-test-results.ts
var resultsSchema = external_exports.object({
  tests: external_exports.array(
    external_exports.object({ file: external_exports.string(), titles: external_exports.array(external_exports.string()), status: external_exports.enum(["passed", "failed", "skipped"]) })
  ),
  unloaded: external_exports.array(external_exports.string())
});
async function readTestResults(folder) {
  const reports = [];
  for await (const text of readReportFiles(folder, /^results-.*\.json$/)) {
    reports.push(resultsSchema.parse(JSON.parse(text)));
  }
  if (reports.length === 0) return void 0;
  return {
    // Processes end in any order.
    tests: reports.flatMap(({ tests }) => tests).sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file)),
    unloaded: reports.flatMap(({ unloaded }) => unloaded).sort()
  };
}
export {
  readTestResults
};
