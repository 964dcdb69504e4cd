import { existsSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { ProjectSettings } from "../../../config/settings.js";
import { halt, inconclusive } from "../../../core/outcome.js";
import { anyOf } from "../../../core/patterns.js";
import { readJson } from "../../../formats/report.js";
import { GO } from "../../../programs/program.js";
import type { Context } from "../../../runtime/context.js";
import type { EnvChanges } from "../../../system/environment.js";
import { readText, startsWithMark, writeFile } from "../../../system/files.js";
import { directives, type GoProject } from "./module.js";

export interface GoCommand {
  program: string;
  cwd: string;
  env: EnvChanges;
}

/** GOFLAGS that change how code is built. The others can pick no test, hide a finding or rewrite go.mod. */
const KEPT_FLAG = anyOf([
  /^--?(tags|buildvcs|trimpath|race|msan|asan|modcacherw|p|(ld|gc|asm)flags)(=|$)/,
  /^--?mod=(vendor|readonly)$/,
]);

/** The first whose `go list` takes a list of fields. */
const LEAST_MINOR = 19;

const settingsSchema = z.object({ GOFLAGS: z.string(), GOWORK: z.string(), CGO_ENABLED: z.string() });

/** How to call go for a module, so that it builds what the project would and writes nothing into it. */
export function goCommand(project: GoProject, ctx: Context): Promise<GoCommand & { cgo: boolean }> {
  return ctx.once(`go environment ${project.path}`, async () => {
    const { path: program, version = "" } = await ctx.program(GO);
    if (Number(/^1\.(\d+)/.exec(version)?.[1]) < LEAST_MINOR) {
      const remedy = "Put a newer Go on PATH. In a workflow, give actions/setup-go `go-version: stable`.";
      halt(inconclusive(`zero-check needs Go 1.${LEAST_MINOR} or later, and this is ${version}`, remedy));
    }
    const cwd = path.join(ctx.repo.root, project.path);
    // `go env` also knows what `go env -w` stored.
    const args = ["env", "-json", ...Object.keys(settingsSchema.shape)];
    const asked = await ctx.run({ program, args, cwd, env: { GOTOOLCHAIN: "local" } });
    const settings =
      asked.code === 0 ? readJson(settingsSchema, asked.stdout) : { GOFLAGS: "", GOWORK: "", CGO_ENABLED: "" };

    const GOWORK = workspaceFor(cwd, settings.GOWORK, ctx);
    const flags = [
      // An empty GOFLAGS would let the stored one through.
      "-buildvcs=false",
      ...settings.GOFLAGS.split(/\s+/).filter((flag) => KEPT_FLAG.test(flag)),
      ...tagArguments(ctx.options),
      ...overlayArguments(ctx),
    ];
    return {
      program,
      cwd,
      env: { GOFLAGS: flags.join(" "), GOWORK, GO111MODULE: "on" },
      cgo: settings.CGO_ENABLED !== "0",
    };
  });
}

/** Go refuses a go.mod with a byte-order mark. Returns a copy without it, where there is one. */
export function cleanGoMod(goMod: string, ctx: Context): string | undefined {
  if (!startsWithMark(path.join(ctx.repo.root, goMod))) return undefined;
  return writeFile(ctx.scratch("go.mod"), ctx.repo.text(goMod) ?? "");
}

/** Has go read the clean copies. Any module may be met, through a workspace or a `replace`. */
function overlayArguments(ctx: Context): string[] {
  const copies = ctx.repo.projects
    .flatMap(({ ecosystem, manifests }) => (ecosystem === "go" ? manifests : []))
    .map((goMod) => [path.join(ctx.repo.root, goMod), cleanGoMod(goMod, ctx)] as const)
    .filter(([, copy]) => copy !== undefined);
  if (copies.length === 0) return [];
  const overlay = writeFile(ctx.scratch("overlay.json"), JSON.stringify({ Replace: Object.fromEntries(copies) }));
  return [overlay.includes(" ") ? `"-overlay=${overlay}"` : `-overlay=${overlay}`];
}

/** "off" for a module that the workspace does not use. Otherwise a copy, since go writes go.work.sum beside it. */
function workspaceFor(module: string, goWork: string, ctx: Context): string {
  const text = goWork === "" || goWork === "off" ? undefined : readText(goWork);
  if (text === undefined) return "off";
  const home = path.dirname(goWork);
  const { all } = directives(text);
  if (!all.some(({ verb, words }) => verb === "use" && path.resolve(home, words[0] ?? "") === module)) return "off";
  if (existsSync(path.join(home, "vendor", "modules.txt"))) return goWork;

  const moved = all.map(({ verb, words }) => {
    const isPath = (word: string): boolean => verb === "use" || /^(\.\.?([\\/]|$)|\/)/.test(word);
    return [verb, ...words.map((word) => (isPath(word) ? JSON.stringify(path.resolve(home, word)) : word))].join(" ");
  });
  const copy = writeFile(ctx.scratch("go.work"), `${moved.join("\n")}\n`);
  writeFile(`${copy}.sum`, readText(`${goWork}.sum`) ?? "");
  return copy;
}

export function tagArguments(options: ProjectSettings): string[] {
  const tags = options["build-tags"];
  return tags ? [`-tags=${tags.join(",")}`] : [];
}
