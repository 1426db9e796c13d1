// Packs www/dist as a zip of the site and as an npm tarball: node pack.js <folder>
import { execSync } from "node:child_process";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { zipSync } from "fflate";
import { DIST, distFiles, WWW } from "./folders.js";

const out = resolve(process.argv[2] ?? ".");
const { devDependencies: _, ...manifest } = JSON.parse(
  await readFile(join(WWW, "package.json"), "utf8"),
);
const stem = join(out, `${manifest.name}-${manifest.version}`);

async function zip() {
  const entries = (await distFiles()).map(async (name) => [name, await readFile(join(DIST, name))]);
  await writeFile(`${stem}.zip`, zipSync(Object.fromEntries(await Promise.all(entries))));
}

async function tarball() {
  await cp(DIST, join(stem, "dist"), { recursive: true });
  await cp(join(WWW, "../LICENSE"), join(stem, "LICENSE"));
  await cp(join(WWW, "../docs/api.md"), join(stem, "README.md"));
  await writeFile(join(stem, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  execSync("npm pack --silent --pack-destination ..", { cwd: stem });
  await rm(stem, { recursive: true });
}

await mkdir(out, { recursive: true });
await rm(stem, { recursive: true, force: true });
await Promise.all([zip(), tarball()]);
console.log(`${stem}.zip\n${stem}.tgz`);
