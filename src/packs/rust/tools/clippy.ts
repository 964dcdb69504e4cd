import { leftOut } from "../../../core/census.js";
import { fromEvidence, inconclusive, type RawFinding, skipped } from "../../../core/outcome.js";
import { join, upFrom } from "../../../core/paths.js";
import { capturesOf } from "../../../core/patterns.js";
import { blocks } from "../../../core/state.js";
import { readJsonLines } from "../../../formats/report.js";
import { configFiles, extraArguments, type ProjectJob, type Tool, toolFailed, type ToolOutput } from "../../tool.js";
import { cargoFor, diagnostics, messageSchema, runCargo } from "../project/cargo.js";
import { compiledBy } from "../project/compiled.js";
import { haltOnToolchain } from "../project/failures.js";
import { CARGO_CONFIGS, type Denial, denialOf, setsLints, testLinesOf } from "../project/lint-levels.js";
import { explainer, plainBenchmarks } from "../project/modules.js";
import {
  cargoRoots,
  FUZZING,
  isFuzzer,
  type RustProject,
  rustSources,
  unlessOptional,
  workspaceArguments,
} from "../project/project.js";
import { CARGO } from "../project/toolchain.js";
import { RULE_HELP } from "../rule-help.js";

const CORRECTNESS = "clippy::correctness";

interface ClippyJob extends ProjectJob<RustProject> {
  denial?: Denial;
}

interface ClippyOutput extends ToolOutput {
  /** Where warnings block. */
  denies?: "everywhere" | "outside tests";
  testLines?: Record<string, [number, number][]>;
}

export const clippy: Tool<ClippyJob, ClippyOutput> = {
  name: "clippy",
  check: "lint",
  config: [
    ...configFiles("clippy.toml", ".clippy.toml", ...CARGO_CONFIGS),
    { name: "Cargo.toml", keys: ["lints", "workspace.lints"] },
  ],
  ruleHelp: RULE_HELP,
  suppression: [
    { pattern: /(?<=#!?\[\s{0,9})(allow|expect)(?=\s{0,9}\()/g, harmless: "deny" },
    { pattern: /\b(allow|expect)(?=\()(?<=#!?\[cfg_attr\(.{1,200})/g, harmless: "deny" },
  ],
  checksCode: true,
  unit: "crates",
  weight: 8,
  isParallel: true,

  plan: (repo, settings) =>
    cargoRoots(repo).map((project) => {
      const hasLibrary = [project, ...project.members].some((each) => repo.exists(join(each.path, "src/lib.rs")));
      // Not --all-targets: benchmarks often need a nightly compiler.
      const targets = [...(hasLibrary ? ["--lib"] : []), "--bins", "--tests", "--examples"];
      const configs = upFrom(project.path).flatMap((folder) => CARGO_CONFIGS.map((name) => join(folder, name)));
      const muted = configs.find((file) =>
        /^[^#\n]*(cap-lints\W+allow|(-A|--allow)\W*warnings)/m.test(repo.text(file) ?? ""),
      );
      const noRules =
        muted === undefined
          ? undefined
          : inconclusive(`${muted} switches every lint off`, "Remove that flag from its rustflags.");
      const denial = denialOf(project, repo);
      return {
        project,
        denial,
        command: [
          "cargo",
          "clippy",
          ...workspaceArguments(project, "lint", repo, settings),
          ...targets,
          ...(denial ? ["--", "-Dwarnings", ...denial.flags] : []),
        ],
        needs: [CARGO],
        settled: isFuzzer(project, repo)
          ? skipped(FUZZING)
          : rustSources(project, repo).length === 0
            ? skipped("no Rust files")
            : noRules,
      };
    }),

  async execute({ project, command, denial }, ctx) {
    const benchmarks = plainBenchmarks(await cargoFor(project, ctx), ctx.repo).map((name) => `--bench=${name}`);
    const extra = extraArguments(ctx.options, "clippy");
    // As errors, warnings would stop the build at the first crate, and what clippy denies by default at a test that does
    // such a thing on purpose. So both come as warnings, and are judged afterwards.
    const isSoftened = !setsLints(project, ctx.repo) && !extra.includes("--");
    const args = [
      ...command.slice(1, denial && command.indexOf("--")),
      ...(command.some((word) => word.startsWith("--exclude")) ? [] : benchmarks),
      "--locked",
      "--message-format=json",
      ...extra,
      ...(extra.includes("--") ? [] : ["--"]),
      ...(isSoftened ? ["-W", CORRECTNESS] : []),
      ...(denial?.flags ?? []),
    ];
    const ran = await runCargo(project, { args, whole: ["stdout"] }, ctx);
    const flagged = ran.run.stdout.includes('"compiler-message"') ? rustSources(project, ctx.repo) : [];
    const testLines = flagged
      .map((file) => [file, testLinesOf(file, ctx.repo)] as const)
      .filter(([, parts]) => parts.length > 0);
    const denies = denial && (denial.coversTests ? "everywhere" : "outside tests");
    return { folder: project.path, denies, testLines: Object.fromEntries(testLines), ...ran };
  },

  read({ root, folder, run, denies, testLines = {} }) {
    if (run.code !== 0) haltOnToolchain(run.stderr);
    const messages = readJsonLines(messageSchema, run.stdout);
    const own = messages.filter((each) => each.package_id?.includes("path+file://"));
    // rustc says once for each lint which group switched it on.
    const defects = capturesOf([/`-W (clippy::[\w-]+)` implied by `-W clippy::correctness`/g], run.stdout);
    const isDenied = ({ rule, path: file = "", line = 0 }: RawFinding): boolean =>
      testLines[file]?.some(([first, last]) => line >= first && line <= last)
        ? denies === "everywhere"
        : denies !== undefined || defects.includes(rule.replaceAll("_", "-"));
    // A lint that the project's own files deny comes as an error.
    const findings = diagnostics(own, ["error", "warning"], root, folder).map((found) =>
      isDenied(found) ? { ...found, severity: "error" as const } : found,
    );
    const isFinished = messages.some((each) => each.reason === "build-finished" && each.success);
    if (!findings.some(blocks) && (run.code !== 0 || !isFinished))
      return toolFailed("clippy", { ...run, stdout: "" }, `did not finish (exit code ${run.code})`);
    return fromEvidence(
      { count: new Set(own.flatMap((each) => each.target?.src_path ?? [])).size, unit: "crates" },
      findings,
    );
  },

  async account({ job: { project }, seen }, ctx) {
    if (!seen) return isFuzzer(project, ctx.repo) ? { why: () => leftOut(FUZZING) } : {};
    const [examined, scope] = [new Set(compiledBy(seen).flatMap(({ files }) => files)), rustSources(project, ctx.repo)];
    return {
      examined,
      scope,
      why: unlessOptional(project, ctx.repo, explainer(await cargoFor(project, ctx), scope, examined, ctx.repo)),
    };
  },
};
