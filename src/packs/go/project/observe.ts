// Go logs the files that a test opens, though none that `init` or C code does. So this only adds to the whole tree.
import { mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { lines } from "../../../core/text.js";
import type { Context, Run, Step } from "../../../runtime/context.js";
import { packAsset, readText } from "../../../system/files.js";

/** `step` calls `go test`. */
export async function runObserved(step: Step, ctx: Context): Promise<Run> {
  const script = packAsset("go", "log-reads.sh");
  if (!ctx.reads || process.platform === "win32" || script.includes("'")) return ctx.run(step);
  const logs = ctx.scratch("reads");
  mkdirSync(logs);
  const args = step.args.toSpliced(1, 0, `-exec=/bin/sh '${script}'`);
  const run = await ctx.run({ ...step, args, env: { ...step.env, ZERO_CHECK_GO_READS: logs } });
  for (const name of readdirSync(logs).filter((each) => each.endsWith(".log"))) {
    let cwd = readText(path.join(logs, name.replace(/log$/, "cwd")))?.slice(0, -1) ?? step.cwd;
    for (const line of lines(readText(path.join(logs, name)) ?? "")) {
      const [, verb, written = ""] = /^(open|stat|chdir) (.+)/.exec(line) ?? [];
      const file = path.resolve(cwd, written);
      if (verb === "chdir") cwd = file;
      if (verb === undefined || file.startsWith(ctx.repo.root + path.sep)) continue;
      ctx.reads.content(file);
      if (verb === "open") ctx.reads.names(file);
    }
  }
  return run;
}
