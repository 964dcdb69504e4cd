// Measures with `go test -cover`, for the changed packages alone.
import path from "node:path";
import { type Measured, unmeasured } from "../../../core/coverage.js";
import { LIMITS } from "../../../core/limits.js";
import { folderOf, join } from "../../../core/paths.js";
import { lines } from "../../../core/text.js";
import { LineTally } from "../../../formats/lcov.js";
import type { Context } from "../../../runtime/context.js";
import { readText } from "../../../system/files.js";
import { valuesOf } from "../../ci.js";
import { extraArguments } from "../../tool.js";
import type { GoProject } from "./module.js";
import { importPathsOf } from "./packages.js";

export async function goInstrument(
  project: GoProject,
  measured: readonly string[],
  ctx: Context,
): Promise<{ args: string[]; read(): Measured }> {
  const known = await importPathsOf(project, ctx);
  const folders = new Map(
    [...new Set(measured.map(folderOf))].flatMap((each) => (known.has(each) ? [[known.get(each), each]] : [])),
  );
  if (folders.size === 0) return { args: [], read: () => ({ files: [] }) };
  // The project's own profile is left as it is, since a later step may read it.
  const [own] = valuesOf(extraArguments(ctx.options, "go-test"), /^--?coverprofile$/);
  const profile = own ? path.resolve(ctx.repo.root, project.path, own) : ctx.scratch("cover.out");
  return {
    // Without the first, a package counts only its own tests.
    args: own ? [] : [`-coverpkg=${[...folders.keys()].join(",")}`, `-coverprofile=${profile}`],
    read() {
      const text = readText(profile, LIMITS.report);
      if (text === undefined)
        return unmeasured("go test wrote no profile", "Take `-coverprofile` out of go-test's `args`.");
      const tally = new LineTally();
      const sources = new Map(measured.map((file) => [file, lines(ctx.repo.text(file) ?? "")]));
      for (const line of lines(text)) {
        const [, name = "", from, to, hits] = /^(.+):(\d+)\.\d+,(\d+)\.\d+ [1-9]\d* (\d+)$/.exec(line) ?? [];
        const file = join(folders.get(path.posix.dirname(name)) ?? "..", path.posix.basename(name));
        const source = sources.get(file);
        if (!source) continue;
        // What follows a block's closing brace, such as `else if`, is no part of it.
        const last = Number(to) - Number(from !== to && /^\s*\} else\b/.test(source[Number(to) - 1] ?? ""));
        for (let at = Number(from); at <= last; at += 1) tally.add(file, at, hits !== "0");
      }
      return { files: tally.files };
    },
  };
}
