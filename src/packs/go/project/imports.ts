// Has go resolve imports. A build would too, but only for the files that this system and these tags take in.
import path from "node:path";
import { z } from "zod";
import { halt, inconclusive } from "../../../core/outcome.js";
import { below, isWithin, join } from "../../../core/paths.js";
import { anyOf } from "../../../core/patterns.js";
import { placeName } from "../../../core/text.js";
import { readJsonStream } from "../../../formats/report.js";
import { GO } from "../../../programs/program.js";
import type { Context } from "../../../runtime/context.js";
import { packAsset } from "../../../system/files.js";
import { isNetworkFailure, notInstalled } from "../../common/failures.js";
import { importsBy } from "../../common/imports-script.js";
import { isIgnored } from "../../common/providers.js";
import type { Import, Imports, Unresolved } from "../../packages.js";
import { goCommand } from "./environment.js";
import type { GoProject } from "./module.js";
import { goSources } from "./packages.js";

const listedSchema = z.object({ ImportPath: z.string(), Error: z.object({ Err: z.string() }).optional() });
const NOT_THERE = anyOf([
  /no required module provides package|cannot find module providing package/,
  /is not in (std|GOROOT)|does not contain package/,
]);
/** go would take the others for a pattern, a folder or a version. */
const IS_PLAIN = /^(?!(C|all|std|cmd|tool|work|main)$|.*\.\.\.|.*\.go$)\w[\w./~+-]*$/;

export const goImports: Imports<GoProject> = {
  async read(texts, _, ctx) {
    const { path: program } = await ctx.program(GO);
    const env = { GOFLAGS: "-buildvcs=false", GOWORK: "off", GO111MODULE: "off", GOOS: undefined, GOARCH: undefined };
    const command = {
      program,
      args: ["run", packAsset("go", "imports.go")],
      cwd: path.dirname(ctx.scratch("go")),
      env,
    };
    return importsBy("Go", command, texts, ctx);
  },

  async unresolved(imports, project, ctx, setUp) {
    const built = new Set(goSources(project, ctx.repo));
    const asked = imports.filter(({ name, path: file }) => built.has(file) && IS_PLAIN.test(name));
    const first = await notFound(asked, project, ctx);
    if (first.length === 0) return [];
    await setUp();
    const missing: Unresolved[] = [];
    for (const each of await notFound(first, project, ctx)) {
      const folder = isWithin(each.name, project.module) ? join(project.path, below(project.module, each.name)) : "";
      const files = ["any.go", "any.pb.go", "any_gen.go"].map((name) => join(folder, name));
      if (folder && (await isIgnored(files, ctx.repo))) continue;
      const doubt = folder && ctx.repo.exists(folder) ? "its folder is there, and a build may fill it" : undefined;
      missing.push({ ...each, isOwn: folder !== "", doubt });
    }
    return missing;
  },
};

async function notFound(imports: readonly Import[], project: GoProject, ctx: Context): Promise<Import[]> {
  if (imports.length === 0) return [];
  const args = ["list", "-e", "-find", "-json=ImportPath,Error", "--", ...new Set(imports.map(({ name }) => name))];
  const command = { ...(await goCommand(project, ctx)), args, whole: ["stdout" as const] };
  const run = await ctx.install(`resolving the new imports of ${placeName(project.path)}`, command);
  if (run.code !== 0) halt(inconclusive("go could not load the module", "Run `go list ./...` in the module."));
  const all = readJsonStream(listedSchema, run.stdout);
  const errors = all.map(({ Error: error }) => error?.Err ?? "");
  const missing = new Set(all.filter((_, at) => NOT_THERE.test(errors[at] ?? "")).map((each) => each.ImportPath));
  if (missing.size === 0 && errors.some(isNetworkFailure)) halt(notInstalled(project.path, errors.join("\n")));
  return imports.filter(({ name }) => missing.has(name));
}
