// How each package manager is asked to install, and how it says why it could not.
import { failed, inconclusive, type Outcome } from "../../../core/outcome.js";
import { anyOf } from "../../../core/patterns.js";
import { lastLines, oneLine } from "../../../core/text.js";
import type { Context, Run } from "../../../runtime/context.js";
import type { EnvChanges } from "../../../system/environment.js";
import { isNetworkFailure, notInstalled } from "../../common/failures.js";
import { staleLockFinding } from "./lock.js";
import type { PackageManager } from "./manager.js";
import { isStranded, lineage, type NodeProject } from "./project.js";

const STALE_LOCK = {
  npm: /are in sync/,
  pnpm: /OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH/,
  yarn: /lockfile needs to be updated|YN0028/,
  bun: /lockfile had changes/,
};

export function installCommand(
  { name, major }: PackageManager,
  root: NodeProject,
  ctx: Context,
): { args: string[]; env?: EnvChanges } {
  const isLocked = root.lock !== undefined;
  if (name === "npm")
    return {
      args: [
        ...(isLocked ? ["ci"] : ["install", "--no-package-lock"]),
        "--include=dev",
        "--no-audit",
        "--no-fund",
        ...(acceptsPeerConflicts(root, ctx) ? ["--legacy-peer-deps"] : []),
      ],
    };
  if (name === "pnpm") {
    const alone = root.manifests.some((file) => file.endsWith("pnpm-workspace.yaml")) ? [] : ["--ignore-workspace"];
    return {
      args: ["install", ...alone, ...(isLocked ? ["--frozen-lockfile"] : ["--no-frozen-lockfile", "--lockfile=false"])],
    };
  }
  if (name === "bun") return { args: ["install", isLocked ? "--frozen-lockfile" : "--no-save"] };
  if (major === 1) return { args: ["install", "--non-interactive", isLocked ? "--frozen-lockfile" : "--no-lockfile"] };
  return {
    args: ["install", "--immutable"],
    env: {
      YARN_NODE_LINKER: "node-modules",
      YARN_ENABLE_GLOBAL_CACHE: "true",
      YARN_ENABLE_TELEMETRY: "0",
      YARN_INSTALL_STATE_PATH: ctx.scratch("install-state.gz"),
    },
  };
}

/** Its own CI passes npm the flag, or the repository uses a package manager that only warns of them. */
function acceptsPeerConflicts(root: NodeProject, { repo }: Context): boolean {
  const isLenient = !root.lock && lineage(root).some(({ lock }) => lock && lock.manager !== "npm");
  return (
    isLenient ||
    repo.under(".github/workflows").some((file) => /^[^#\n]{0,200}--legacy-peer-deps/m.test(repo.text(file) ?? ""))
  );
}

export function installFailure(root: NodeProject, run: Run): Outcome {
  const output = `${run.stdout}\n${run.stderr}`.replace(/^.*(complete log of this run|npm (warn|notice)).*$/gim, "");
  if (root.lock && anyOf(Object.values(STALE_LOCK)).test(output)) {
    return failed("the lock file is out of date", staleLockFinding(root, "it does not match package.json"));
  }
  if (isStranded(root))
    return inconclusive(
      `${root.manifest} asks for packages by \`workspace:\`, and is in no workspace`,
      `Add its folder to the workspace. If it is only an example, add ${JSON.stringify(root.path)} to \`exclude\` in .zero-check.toml.`,
    );
  if (!/\b(E404|ETARGET|ERESOLVE|NO_MATCHING_VERSION|FETCH_404)\b/.test(output) || isNetworkFailure(output))
    return notInstalled(root.path, output);
  const message = oneLine(lastLines(output.replace(/^npm (error|ERR!)/gm, ""), 40)).slice(0, 500);
  return failed("the dependencies cannot be resolved", {
    rule: "unresolvable-dependencies",
    message,
    path: root.manifest,
  });
}
