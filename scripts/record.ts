// Records what the real tools leave on small projects, for the tests of their readers: `npm run record [TOOL...]`.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { performAll } from "../src/engine/perform.js";
import { loadSettings, makePlan } from "../src/engine/run.js";
import type { ToolOutput } from "../src/packs/tool.js";
import { SILENT } from "../src/runtime/progress.js";
import { RunResources } from "../src/runtime/resources.js";
import { TreeSession } from "../src/runtime/tree-session.js";
import { repository, sandboxEnv } from "../test/support/sandbox.js";
import { SAMPLES } from "../test/tools/samples.js";
import "./compile-rules.js";

Object.assign(process.env, sandboxEnv());
const wanted = process.argv.slice(2);

/** Leaves out the recording machine's paths, and the invented tokens that scanners would take for real ones. */
function portable(seen: ToolOutput): string {
  return JSON.stringify(seen, undefined, 2)
    .replaceAll(seen.root, "/repo")
    .replaceAll(process.cwd(), "/zero-check")
    .replaceAll(process.env.HOME ?? "~", "/home/user")
    .replace(/\b(ghp_|glpat-|npm_|sk_live_)[\w-]{20,}/g, "an-invented-token");
}

for (const { tool, name = tool, clean, flawed } of SAMPLES.filter(
  (each) => wanted.length === 0 || wanted.includes(each.tool),
)) {
  const folder = `test/recordings/${tool}`;
  mkdirSync(folder, { recursive: true });
  for (const [kind, files] of Object.entries({ clean, flawed: { ...clean, ...flawed } })) {
    const root = repository(files);
    const { repo, settings, tasks } = await makePlan(root, loadSettings(root, {}));
    const site = new TreeSession(new RunResources(settings, SILENT), repo, settings);
    let recording: string | undefined;
    const own = tasks.filter((task) => task.tool.name === tool);
    const [done] = await performAll(site, own, (_task, seen) => (recording = portable(seen)));
    site.close();
    rmSync(root, { recursive: true });
    if (!recording) throw new Error(`${name} did not run: ${done?.outcome.reason}`);
    const file = `${folder}/${[name.replace(":", "-"), done?.version, kind].filter(Boolean).join("-")}.json`;
    writeFileSync(file, `${recording}\n`);
    console.log(file);
  }
}
