// Measures with coverage.py, which assets/startup starts in every Python process of the tests.
import { existsSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { plantsFaults } from "../../../config/coverage-settings.js";
import { type FileLines, type Measured, unmeasured } from "../../../core/coverage.js";
import { digest } from "../../../core/fingerprint.js";
import { groupBy } from "../../../core/groups.js";
import { LIMITS } from "../../../core/limits.js";
import { Halt, halt } from "../../../core/outcome.js";
import { isWithin } from "../../../core/paths.js";
import { readJson } from "../../../formats/report.js";
import { COVERAGE_PY } from "../../../programs/pins.js";
import type { Context } from "../../../runtime/context.js";
import type { EnvChanges } from "../../../system/environment.js";
import { readText, writeFile } from "../../../system/files.js";
import { Stored } from "../../../system/store.js";
import { realPath } from "../../../system/tree.js";
import { installedIn } from "./installed.js";
import type { PythonProject } from "./project.js";
import { uv, uvFailure } from "./uv.js";

const numbers = z.array(z.int());
const reportSchema = z.array(
  z.object({
    path: z.string(),
    ran: numbers,
    missed: numbers,
    excluded: numbers,
    tests: z.record(z.string(), z.array(z.string())),
  }),
);
const DECLARE = "Add `coverage` to the project's test dependencies.";

/** The folder that holds it, outside the virtualenv. Empty where the project has its own, and undefined where none can be had. */
export function coverageLibrary(python: string, project: PythonProject, ctx: Context): Promise<string | undefined> {
  if (installedIn(path.dirname(path.dirname(python))).has("coverage")) return Promise.resolve("");
  const key = digest(COVERAGE_PY, realpathSync(python));
  const stored = new Stored("environments", key, (folder) => existsSync(path.join(folder, "coverage")));
  return ctx.once(`coverage.py ${key}`, async () => {
    const ready = stored.find();
    if (ready !== undefined || ctx.settings.install === "never") return ready;
    const fill = async (folder: string): Promise<void> => {
      const args = ["pip", "install", "--python", python, "--target", folder, "--compile-bytecode", COVERAGE_PY];
      const run = await uv(project, ctx, "installing coverage.py for", args);
      if (run.code !== 0) halt(uvFailure(project, run));
    };
    return stored.build(fill).catch((error: unknown) => {
      if (!(error instanceof Halt)) throw error;
      return undefined;
    });
  });
}

export async function pythonInstrument(
  python: string,
  project: PythonProject,
  measured: readonly string[],
  ctx: Context,
): Promise<{ env?: EnvChanges; read(): Measured }> {
  const library = await coverageLibrary(python, project, ctx);
  if (library === undefined) return { read: () => unmeasured("coverage.py could not be installed", DECLARE) };
  const reports = ctx.scratch("lines");
  mkdirSync(reports);
  const byTest = plantsFaults(ctx.settings);
  const real = (file: string): string => realPath(path.join(ctx.repo.root, file));
  const files = Object.fromEntries(measured.map((file) => [real(file), file]));
  const own = measured.filter((file) => isWithin(file, project.path)).map(real);
  const order = { files, own, library, reports, byTest };
  return {
    env: { ZERO_CHECK_COVERAGE: writeFile(ctx.scratch("order.json"), JSON.stringify(order)) },
    read() {
      const names = readdirSync(reports).filter((name) => name.endsWith(".json"));
      if (!names.some((name) => name.startsWith("runner")))
        return unmeasured(
          "coverage.py left no data, as when a test replaces the trace function",
          "Run `coverage run -m pytest`, and fix what it warns of.",
        );
      const all = names.flatMap((name) => readJson(reportSchema, readText(path.join(reports, name), LIMITS.report)));
      return { files: [...groupBy(all, (each) => each.path)].map(([file, own]) => together(file, own)) };
    },
  };
}

/** What several processes say of one file. */
function together(file: string, all: z.infer<typeof reportSchema>): FileLines {
  const union = (key: "ran" | "missed" | "excluded"): number[] => [...new Set(all.flatMap((each) => each[key]))];
  const ran = new Set(union("ran"));
  const unowned = new Set(all.flatMap((each) => each.ran.filter((line) => !each.tests[line])));
  const tests = [...ran].flatMap((line) =>
    unowned.has(line) ? [] : [[line, all.flatMap((each) => each.tests[line] ?? [])]],
  );
  return {
    path: file,
    ran: [...ran],
    missed: union("missed").filter((line) => !ran.has(line)),
    excluded: union("excluded"),
    tests: Object.fromEntries(tests) as FileLines["tests"],
  };
}
