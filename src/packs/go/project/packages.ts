import path from "node:path";
import { z } from "zod";
import { failed, halt, inconclusive, type Outcome, type RawFinding, skipped } from "../../../core/outcome.js";
import { below, fromTool, isWithin, join } from "../../../core/paths.js";
import { anyOf } from "../../../core/patterns.js";
import { lastLines, lines, placeName } from "../../../core/text.js";
import { readJsonStream } from "../../../formats/report.js";
import { GO, setupRemedy } from "../../../programs/program.js";
import { isInSubmodule } from "../../../projects/not-ours.js";
import type { Context } from "../../../runtime/context.js";
import { isNetworkFailure, notInstalled } from "../../common/failures.js";
import { goCommand } from "./environment.js";
import type { GoProject } from "./module.js";

export interface GoPackage {
  importPath: string;
  folder: string;
  /** Every file that is built, tests included. */
  files: string[];
  testFiles: string[];
}

const names = z.array(z.string()).default([]);
const listedSchema = z.object({
  ImportPath: z.string(),
  Dir: z.string().optional(),
  DepOnly: z.boolean().optional(),
  ForTest: z.string().optional(),
  // A module from the module cache has a version, and cannot change under it.
  Module: z
    .object({ Dir: z.string(), Version: z.string(), Replace: z.object({ Version: z.string() }).partial() })
    .partial()
    .optional(),
  EmbedFiles: names,
  GoFiles: names,
  CgoFiles: names,
  InvalidGoFiles: names,
  TestGoFiles: names,
  XTestGoFiles: names,
  Error: z.object({ Err: z.string() }).optional(),
});

/** The .go files in folders that `./...` enters. */
export function goSources(project: GoProject, repo: Context["repo"]): string[] {
  return repo
    .own(project)
    .filter((file) => file.endsWith(".go") && !/(^|\/)([_.]|(testdata|vendor)\/)/.test(below(project.path, file)));
}

/**
 * The module's packages, which are the evidence for every Go tool. Listing them with their dependencies downloads
 * those too, so that a network failure is met here and not mistaken for a finding later.
 */
export async function goPackages(project: GoProject, ctx: Context): Promise<GoPackage[]> {
  const { packages, elsewhere } = await listPackages(project, ctx);
  for (const folder of elsewhere) ctx.reads?.filesIn(folder);
  return packages;
}

/** What names those packages to a tool. */
export const goTargets = async (project: GoProject, ctx: Context): Promise<string[]> =>
  (await listPackages(project, ctx)).targets;

/** By folder, for the packages of the repository that the module builds, those of other modules too. */
export const importPathsOf = async (project: GoProject, ctx: Context): Promise<Map<string, string>> =>
  (await listPackages(project, ctx)).importPaths;

interface Listed {
  importPaths: Map<string, string>;
  packages: GoPackage[];
  targets: string[];
  /** The folders outside the checked one that a `replace` or a workspace brings in. */
  elsewhere: string[];
}

function listPackages(project: GoProject, ctx: Context): Promise<Listed> {
  return ctx.once(`go packages ${project.path}`, async () => {
    const go = await goCommand(project, ctx);
    const args = ["list", "-e", "-deps", "-test", `-json=${Object.keys(listedSchema.shape).join(",")}`, "./..."];
    const run = await ctx.install(`loading the packages of ${placeName(project.path)}`, {
      ...go,
      args,
      whole: ["stdout"],
    });
    const all = run.code === 0 ? readJsonStream(listedSchema, run.stdout) : [];
    const errors = [run.code === 0 ? "" : run.stderr, ...all.flatMap((each) => each.Error?.Err ?? [])].join("\n");
    if (isNetworkFailure(errors)) halt(notInstalled(project.path, errors));
    haltOnToolchain(errors);
    if (run.code !== 0) halt(notLoaded(project, run.stderr));

    const found = all.flatMap((each) => {
      if (each.DepOnly || each.ForTest || each.Dir === undefined || each.ImportPath.endsWith(".test")) return [];
      const folder = fromTool(ctx.repo.root, ".", each.Dir);
      const paths = (...lists: string[][]): string[] => [...new Set(lists.flat())].map((name) => join(folder, name));
      const testFiles = paths(
        each.TestGoFiles,
        each.XTestGoFiles,
        each.InvalidGoFiles.filter((name) => name.endsWith("_test.go")),
      );
      const files = [...new Set([...paths(each.GoFiles, each.CgoFiles, each.InvalidGoFiles), ...testFiles])];
      return [{ importPath: each.ImportPath, folder, files, testFiles }];
    });
    // `./...` also enters what npm installed, and submodules.
    const isForeign = ({ folder }: GoPackage): boolean =>
      folder.split("/").includes("node_modules") || isInSubmodule(folder, ctx.repo);
    const packages = found.filter((each) => !isForeign(each));
    const targets = found.some(isForeign)
      ? packages.map(({ folder }) => `./${below(project.path, folder)}`)
      : ["./..."];
    if (!go.cgo) haltOnHiddenCgo(project, packages, ctx);
    const elsewhere = all
      .flatMap(({ Dir: folder, Module: module, EmbedFiles: embedded }) =>
        folder && module?.Dir && !(module.Replace ?? module).Version
          ? [module.Dir, folder, ...embedded.map((file) => path.dirname(path.join(folder, file)))]
          : [],
      )
      .filter((folder) => !isWithin(fromTool(ctx.repo.root, ".", folder), "."));
    const importPaths = new Map(
      all.flatMap(({ Dir: folder, ImportPath: name, ForTest: forTest }) =>
        folder && !forTest && !name.endsWith(".test") ? [[fromTool(ctx.repo.root, ".", folder), name]] : [],
      ),
    );
    if (packages.length > 0) return { importPaths, packages, targets, elsewhere: [...new Set(elsewhere)] };
    if (found.length > 0) halt(skipped("its only Go files are installed packages or in submodules"));
    if (/matched no packages/.test(run.stderr)) halt(skipped("build tags or go.mod's ignore list hide every Go file"));
    halt(inconclusive("go list named no package", "Run `go list ./...` in the module, and check the Go installation."));
  });
}

function notLoaded(project: GoProject, stderr: string): Outcome {
  const output = lastLines(stderr.replace(/^go: downloading .*/gm, ""));
  if (!/go\.(mod|sum|work)|vendor/.test(output)) {
    return inconclusive("go could not load the module", "Run `go list ./...` in the module, and fix what it names.", {
      output,
    });
  }
  const line = /go\.mod:(\d+)/.exec(output)?.[1];
  const place = { path: project.goMod, line: line ? Number(line) : undefined };
  return failed("go cannot load the module", { rule: "invalid-manifest", message: output, ...place });
}

/** With no C compiler Go drops cgo files in silence, and whole packages with them. */
function haltOnHiddenCgo(project: GoProject, packages: readonly GoPackage[], ctx: Context): void {
  const built = new Set(packages.flatMap((each) => each.files));
  const hidden = goSources(project, ctx.repo).find((file) => {
    const text = built.has(file) ? "" : (ctx.repo.text(file) ?? "");
    return (
      /^(import)?[ \t]*"C"$/m.test(text) &&
      !/^\/\/go:build /m.test(text) &&
      !/_(windows|darwin|[a-z]+bsd)(_[a-z\d]+){0,2}\.go$/.test(file)
    );
  });
  if (hidden)
    halt(inconclusive(`${hidden} needs cgo, which is off`, "Install a C compiler, and do not set CGO_ENABLED=0."));
}

const NO_C_COMPILER = /C compiler .{1,500} not found/;
const NO_C_LIBRARY = /fatal error: \S+\.h: No such file|pkg-config.{0,500}(not found|exit status)/;

/** Halts when the output blames this machine's compilers and not the code. */
export function haltOnToolchain(output: string): void {
  const wanted = /requires go >= ([\d.]+\d)|download go([\d.]{1,20}\d).{0,200}not available/.exec(output);
  const more = { output: lastLines(output) };
  if (wanted) {
    const version = wanted[1] ?? wanted[2];
    halt(inconclusive(`the module needs Go ${version}`, setupRemedy(GO, version), more));
  }
  if (
    anyOf([NO_C_COMPILER, NO_C_LIBRARY, /-race requires cgo|no space left on device|disk quota exceeded/]).test(output)
  ) {
    halt(
      inconclusive(
        "the module cannot be built on this machine",
        "Provide what the output names, in a step before zero-check.",
        { ...more, blamesMachine: true },
      ),
    );
  }
}

/** The `file:line:column: message` lines of a failed build. */
export function compileErrors(output: string, root: string, folder: string): RawFinding[] {
  // golangci-lint wraps the errors of an imported package, and go puts the command that mends one on the next line.
  const plain = output
    .replace(/^(?:could not import \S+ \()+(?!could not import )([\s\S]{0,10000}?)(?<!\))\)+$/gm, "$1")
    .replace(/:\n\t(?=go )/g, ": ");
  const located = [...new Set(lines(plain))].flatMap((text): RawFinding[] => {
    const [, name, emptied] = /^(\S+): no non-test Go files in (.+)/.exec(text) ?? [];
    if (emptied) {
      const message = `There are no non-test Go files in "${name}". Restore the package, or remove what imports it.`;
      return [{ rule: "compile-error", severity: "error", message, path: fromTool(root, folder, emptied) }];
    }
    const [, file, line, message] = /^(?:vet: )?(\S.*?\.(?:go|s|c)):(\d+)(?::\d+)?: (.+)/.exec(text) ?? [];
    if (!file || !message) return [];
    return [
      { rule: "compile-error", severity: "error", message, path: fromTool(root, folder, file), line: Number(line) },
    ];
  });
  const isTheCodes = /import cycle not allowed|found packages \S+ \(|missing go\.sum entry/.test(output);
  if (located.length > 0 || !isTheCodes) return located;
  return [{ rule: "compile-error", severity: "error", message: lastLines(output), path: join(folder, "go.mod") }];
}
