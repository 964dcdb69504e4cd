import { lstatSync, rmdirSync, rmSync } from "node:fs";
import path from "node:path";
import { fromTool, isWithin } from "../../../core/paths.js";
import type { Context, Run } from "../../../runtime/context.js";
import { onExit } from "../../../system/cleanup.js";
import type { EnvChanges } from "../../../system/environment.js";
import { readText } from "../../../system/files.js";

/** Build output that nothing needs once the package is installed. */
const SPENT = /\.egg-info$|^(\.eggs|\.pdm-build|build|__pycache__)$/;
/** Build output that the package imports: a version file, or a compiled extension. */
const IMPORTED = /^_{0,2}(scm_)?version_{0,2}\.py$|\.(so|pyd)$/;

/**
 * Build backends write into the source tree. What the backend itself reports having made, and has the name of build
 * output, is removed when the run ends, unless it was written to since. Anything else may be the user's, and stays.
 */
export async function withoutLeftovers(
  ctx: Context,
  build: (env: EnvChanges) => Promise<Run>,
): Promise<Run & { generated: boolean }> {
  if (ctx.transient) return { ...(await build({})), generated: false };
  const log = ctx.scratch("made");
  const made = (): Map<string, string | undefined> => {
    const files = (readText(log) ?? "").split("\0").filter((file) => {
      const local = fromTool(ctx.repo.root, ".", file);
      return (
        isWithin(local, ".") &&
        (local.split("/").some((name) => SPENT.test(name)) || IMPORTED.test(path.basename(file)))
      );
    });
    return new Map(files.map((file) => [file, stampOf(file)]));
  };
  // A signal may end the run, or a time-out the build, halfway through.
  const cancel = onExit(() => remove(made()));
  const run = await build({ ZERO_CHECK_WRITES: log });
  cancel();
  const fresh = made();
  ctx.atEnd(() => remove(fresh));
  return { ...run, generated: [...fresh].some(([file, stamp]) => stamp && IMPORTED.test(path.basename(file))) };
}

function stampOf(file: string): string | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  return stats?.isDirectory() ? "folder" : stats && `${stats.ino} ${stats.mtimeMs}`;
}

/** The innermost first, and a folder only once it is empty. */
function remove(made: ReadonlyMap<string, string | undefined>): void {
  for (const [file, stamp] of [...made].sort(([a], [b]) => b.length - a.length)) {
    try {
      if (stamp !== undefined && stampOf(file) === stamp) (stamp === "folder" ? rmdirSync : rmSync)(file);
    } catch {
      // Someone else has put a file in it.
    }
  }
}
