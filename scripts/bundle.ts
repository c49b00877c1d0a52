// Builds dist/, or the folder named by the first argument.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, type BuildOptions } from "esbuild";
import { licencesOf } from "./licences.ts";

const root = resolve(import.meta.dirname, "..");
const outdir = resolve(process.argv[2] ?? join(root, "dist"));

const common = { absWorkingDir: root, bundle: true, format: "esm", logLevel: "warning" } satisfies BuildOptions;

rmSync(outdir, { recursive: true, force: true });
const programs = await build({
  ...common,
  entryPoints: { action: "src/hosts/action/main.ts", post: "src/hosts/action/post.ts", cli: "src/hosts/cli/main.ts" },
  outdir,
  platform: "node",
  target: "node20",
  // Node parses all of a file, used or not, so what a late `import()` names goes into files of its own.
  splitting: true,
  // The CommonJS packages in the bundle require Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module";\nconst require = __createRequire(import.meta.url);',
  },
  legalComments: "none",
  metafile: true,
});
const page = await build({
  ...common,
  entryPoints: ["page.tsx", "page.css", "index.html"].map((file) => `src/hosts/dashboard/page/${file}`),
  outdir: join(outdir, "page"),
  loader: { ".html": "copy" },
  legalComments: "none",
  metafile: true,
});
// These run inside a check, as they are.
for (const folder of ["injected", "javascript/injected"]) {
  cpSync(join(root, "src/checks/runners", folder), join(outdir, "injected"), { recursive: true });
}
writeFileSync(join(outdir, "package.json"), '{ "type": "module" }\n');
writeFileSync(join(outdir, "licenses.txt"), licencesOf([programs.metafile, page.metafile], root));
