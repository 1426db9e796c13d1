// Writes www/dist from the TypeScript, the static files and the wasm in www/generated.
import { cp, mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const WWW = fileURLToPath(new URL("..", import.meta.url));
const DIST = join(WWW, "dist");

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  absWorkingDir: WWW,
  bundle: true,
  minify: !process.argv.includes("--readable"),
  target: "es2022",
  format: "iife",
  logLevel: "warning",
  loader: { ".txt": "text" },
};

/**
 * Provides the modules declared in src/engine/inlined.d.ts.
 * @param {Record<string, string>} texts
 * @returns {import("esbuild").Plugin}
 */
function inline(texts) {
  return {
    name: "inline",
    setup(bundler) {
      bundler.onResolve({ filter: /^inlined:/ }, ({ path }) => ({ path, namespace: "inlined" }));
      bundler.onLoad({ filter: /./, namespace: "inlined" }, ({ path }) => ({
        contents: texts[path],
        loader: "text",
      }));
    },
  };
}

async function inlinedTexts() {
  const wasm = await readFile(join(WWW, "generated/sudoku_web_bg.wasm"));
  const worker = await build({ ...COMMON, entryPoints: ["src/engine/worker.ts"], write: false });
  return {
    "inlined:wasm": gzipSync(wasm, { level: 9 }).toString("base64"),
    "inlined:worker": worker.outputFiles.map((file) => file.text).join(""),
  };
}

/**
 * @param {string} folder
 * @param {string} extension
 */
async function filesIn(folder, extension) {
  return (await readdir(join(WWW, folder))).filter((name) => name.endsWith(extension));
}

async function bundleScripts() {
  const options = { ...COMMON, outdir: DIST, plugins: [inline(await inlinedTexts())] };
  await Promise.all([
    build({ ...options, entryPoints: ["src/element/index*.ts"], entryNames: "sudoku" }),
    build({ ...options, entryPoints: ["src/pages/*.ts"] }),
    build({ ...options, entryPoints: ["src/engine/engine.ts"], format: "esm" }),
  ]);
}

async function copyStaticFiles() {
  for (const page of await filesIn(".", ".html")) await cp(join(WWW, page), join(DIST, page));
  await cp(join(WWW, "public"), DIST, { recursive: true });
}

await rm(DIST, { recursive: true, force: true });
await mkdir(DIST);
for (const folder of ["element", "pages"])
  await mkdir(join(WWW, "src", folder), { recursive: true });
await Promise.all([bundleScripts(), copyStaticFiles()]);
