// Builds dist/ from nothing: the two bundles, the files that they read at run time, and the JSON Schemas.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { Script } from "node:vm";
import { z } from "zod";
import { fileSchema } from "../src/config/settings.js";
import { resultsSchema } from "../src/core/results.js";
import "./compile-rules.js";
import "./copy-parsers.js";
import "./write-rules.js";
import "./write-settings.js";

const require = createRequire(import.meta.url);

for (const folder of ["dist", "lib"]) rmSync(folder, { recursive: true, force: true });
// Compiling once, ahead of ncc, halves the time of the two bundles.
execFileSync(process.execPath, [require.resolve("typescript/bin/tsc")], { stdio: "inherit" });

/** Node reads an ASCII file several times as fast. An escape means the same in a string, a pattern and a comment. */
function inAscii(code: string): string {
  const ascii = code.replace(/[\u0080-\uffff]/g, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`);
  // Anywhere else it is a syntax error, which this throws.
  new Script(ascii);
  return ascii;
}

type Bundle = { code: string; assets: Record<string, { source: string | Buffer }> };
const ncc = require("@vercel/ncc") as (entry: string, options: object) => Promise<Bundle>;
async function bundle(source: string, target: string, more: object): Promise<void> {
  const [folder, filename] = [path.dirname(target), path.basename(target)];
  // ncc rewrites any path in the code that matches a file under this base. An empty base leaves it none to match.
  const options = { filterAssetBase: path.resolve("lib/none"), filename, cache: false, quiet: true, ...more };
  const { code, assets } = await ncc(path.resolve(source), options);
  mkdirSync(folder, { recursive: true });
  for (const [name, { source: text }] of Object.entries({ ...assets, [filename]: { source: code } })) {
    if (text.includes("__nccwpck_require__.ab + ")) throw new Error(`ncc rewrote a path in ${folder}/${name}`);
    writeFileSync(path.join(folder, name), name === "main.js" ? inAscii(text.toString()) : text);
  }
}

await bundle("lib/action/main.js", "dist/action/index.js", { license: "licenses.txt" });
// CommonJS, since Node 20 can give V8's code cache to no ES module.
await bundle("lib/cli/main.js", "dist/cli/main.js", { license: "licenses.txt", esm: false });
await bundle("lib/cli/launch.js", "dist/cli/index.js", { esm: false });
writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
rmSync("lib", { recursive: true });
chmodSync("dist/cli/index.js", 0o755);

for (const folder of ["assets", ...readdirSync("src/packs").map((pack) => `packs/${pack}/assets`)]) {
  if (existsSync(`src/${folder}`))
    cpSync(`src/${folder}`, `dist/${folder}`, { recursive: true, filter: (file) => !file.includes("__pycache__") });
}

// dist/ is the Claude Code plugin. Were the repository the plugin, each install of it would run `npm ci`.
cpSync("src/plugin", "dist", { recursive: true });

mkdirSync("dist/schemas");
for (const [name, schema] of Object.entries({ results: resultsSchema, config: fileSchema })) {
  // As input, so that a later version's extra fields in results.json stay valid.
  const json = z.toJSONSchema(schema, { target: "draft-7", io: "input" });
  writeFileSync(`dist/schemas/${name}.schema.json`, `${JSON.stringify(json, undefined, 2)}\n`);
}

// It reads the help of the CLI that was just built.
await import("./write-reference.js");
