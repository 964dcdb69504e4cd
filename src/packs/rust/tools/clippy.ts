import { fromEvidence, inconclusive, skipped } from "../../../core/outcome.js";
import { join, upFrom } from "../../../core/paths.js";
import { readJsonLines } from "../../../formats/report.js";
import { configFiles, extraArguments, type ProjectJob, type Tool, toolFailed } from "../../tool.js";
import { diagnostics, messageSchema, runCargo } from "../project/cargo.js";
import { haltOnToolchain } from "../project/failures.js";
import { cargoRoots, type RustProject, rustSources, workspaceArguments } from "../project/project.js";
import { CARGO } from "../project/toolchain.js";

const CARGO_CONFIGS = [".cargo/config.toml", ".cargo/config"];

export const clippy: Tool<ProjectJob<RustProject>> = {
  name: "clippy",
  check: "lint",
  config: [
    ...configFiles("clippy.toml", ".clippy.toml", ...CARGO_CONFIGS),
    { name: "Cargo.toml", keys: ["lints", "workspace.lints"] },
  ],
  suppression: [
    { pattern: /(?<=#!?\[\s{0,9})(allow|expect)(?=\s{0,9}\()/g, harmless: "warn" },
    { pattern: /\b(allow|expect)(?=\()(?<=#!?\[cfg_attr\(.{1,200})/g, harmless: "warn" },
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
      return {
        project,
        command: ["cargo", "clippy", ...workspaceArguments(project, "lint", repo, settings), ...targets],
        needs: [CARGO],
        settled: rustSources(project, repo).length === 0 ? skipped("no Rust files") : noRules,
      };
    }),

  async execute({ project, command }, ctx) {
    const args = [...command.slice(1), "--locked", "--message-format=json", ...extraArguments(ctx.options, "clippy")];
    return { folder: project.path, ...(await runCargo(project, { args, whole: ["stdout"] }, ctx)) };
  },

  read({ root, folder, run }) {
    if (run.code !== 0) haltOnToolchain(run.stderr);
    const messages = readJsonLines(messageSchema, run.stdout);
    const own = messages.filter((each) => each.package_id?.includes("path+file://"));
    // clippy's findings are warnings, which exit 0.
    const findings = diagnostics(own, ["error", "warning"], root, folder);
    const isFinished = messages.some((each) => each.reason === "build-finished" && each.success);
    if (findings.length === 0 && (run.code !== 0 || !isFinished))
      return toolFailed("clippy", { ...run, stdout: "" }, `did not finish (exit code ${run.code})`);
    return fromEvidence(
      { count: new Set(own.flatMap((each) => each.target?.src_path ?? [])).size, unit: "crates" },
      findings,
    );
  },
};
