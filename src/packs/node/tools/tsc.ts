import path from "node:path";
import { missed } from "../../../core/census.js";
import { fromEvidence, type RawFinding, skipped } from "../../../core/outcome.js";
import { below, fromTool, isWithin, join } from "../../../core/paths.js";
import { BadReport, present } from "../../../formats/report.js";
import { readText, writeWhole } from "../../../system/files.js";
import { workingCopy } from "../../common/working-copy.js";
import { extraArguments, type ProjectJob, type Tool, toolFailed, type ToolOutput } from "../../tool.js";
import { NODE_FILES } from "../files.js";
import { typedEnvironment } from "../project/build-order.js";
import { nodeEnvironment, projectProgram } from "../project/install.js";
import { forWantOfChecker } from "../project/lint-targets.js";
import { isLinted } from "../project/linters.js";
import { runObserved } from "../project/observe.js";
import { declares, lineage, type NodeProject, nodeProjects, rootOf } from "../project/project.js";
import { NODE } from "../project/toolchain.js";
import { checksComponents, outsideConfig, TYPE_ESCAPES, TYPE_SETTINGS, typeChecksOf } from "../project/type-checks.js";
import { packageVersion } from "../project/version.js";
import { RULE_HELP } from "../rule-help.js";

const DIAGNOSTIC = /^(?:(\S.*?)\((\d+),\d+\): )?error (TS\d+): (.*(?:\n {2}.*)*)/gm;
/** The flags of a script that bear on what is checked, and not on what is written. */
const CHECKING_FLAG =
  /^--(skip\w*LibCheck|strict\w*|no(Implicit|Unused|Unchecked)\w+|(allow|check)Js|esModuleInterop)$/;
const NO_INPUTS = "TS18003";

interface TscJob extends ProjectJob<NodeProject> {
  /** The configurations that are checked: the project's own, then those that it references. */
  configs: string[];
}

interface TscOutput extends ToolOutput {
  /** The packages of the same workspace, which may have to be built before they can be imported. */
  siblings: string[];
}

export const tsc: Tool<TscJob, TscOutput> = {
  name: "tsc",
  check: "lint",
  config: TYPE_SETTINGS,
  ruleHelp: RULE_HELP.tsc,
  suppression: TYPE_ESCAPES,
  checksCode: true,
  unit: "files",
  weight: 4,

  plan(repo) {
    const all = nodeProjects(repo).flatMap((project) =>
      typeChecksOf(project, repo).map((each) => ({ project, ...each })),
    );
    const referenced = new Set(all.flatMap(({ configs }) => configs.slice(1)));
    return all.flatMap(({ project, args, configs }): TscJob[] => {
      const [own] = configs;
      if (own === undefined) {
        const isCovered =
          isLinted(project, repo) ||
          checksComponents(project) ||
          all.some((other) => other.configs.length > 0 && lineage(project).includes(other.project));
        const settled = skipped("no linter: the project has no ESLint, Biome, oxlint or tsconfig.json");
        return isCovered ? [] : [{ project, configs, name: "linter", command: [], needs: [], settled }];
      }
      const program = declares(project, "vue-tsc") ? "vue-tsc" : "tsc";
      const config = below(project.path, own);
      const isCircular =
        configs.slice(1).includes(own) ||
        all.some((other) => other.configs.slice(1).includes(own) && configs.includes(other.configs[0] ?? ""));
      let settled =
        referenced.has(own) && !isCircular ? skipped("checked with the project that references it") : undefined;
      if (!repo.under(project.path).some((file) => NODE_FILES.source.test(file))) settled = skipped("no source files");
      const command =
        configs.length > 1
          ? [program, "--build", config]
          : [
              program,
              "--project",
              config,
              "--noEmit",
              ...args.filter(
                (word, at) =>
                  CHECKING_FLAG.test(word) || (/^(true|false)$/.test(word) && CHECKING_FLAG.test(args[at - 1] ?? "")),
              ),
            ];
      return [{ project, configs, command, needs: [NODE], settled }];
    });
  },

  prepare: ({ project }, ctx) => nodeEnvironment(project, ctx),

  async execute({ project, configs, command: [name = "tsc", ...args] }, ctx) {
    const env = await typedEnvironment(project, ctx);
    const program = projectProgram(project, name, ctx);
    const version = packageVersion(project, "typescript", ctx.repo);
    const [major = 0, minor = 0] = (version ?? "").split(".").map(Number);
    let root = ctx.repo.root;
    let ours = ["--incremental", "--tsBuildInfoFile", ctx.scratch("tsbuildinfo"), "--emitDeclarationOnly", "false"];
    if (major * 100 + minor >= 506) ours.push("--noCheck", "false");
    if (configs.length > 1) {
      // Referenced projects are read through their build output, so a build has to write it somewhere.
      root = workingCopy(ctx);
      ours = ["--force"];
      for (const file of ctx.repo.files.filter((each) => /(^|\/)tsconfig[^/]*\.json$/.test(each))) {
        const text = readText(path.join(root, file)) ?? "";
        // It may be a link to the user's file, which is replaced and not written through.
        if (text.includes("noCheck"))
          writeWhole(path.join(root, file), text.replace(/("noCheck"\s*:\s*)true/g, "$1false"));
      }
    }
    const run = await runObserved(
      {
        program,
        args: [...args, ...ours, "--listFiles", "--pretty", "false", ...extraArguments(ctx.options, "tsc")],
        cwd: path.join(root, project.path),
        env,
        whole: ["stdout"],
      },
      ctx,
    );
    return {
      root,
      folder: project.path,
      run,
      version,
      siblings: rootOf(project).members.flatMap((each) => each.json.name ?? []),
    };
  },

  read({ root, folder, run, siblings }) {
    const diagnostics = [...new Map([...run.stdout.matchAll(DIAGNOSTIC)].map((match) => [match[0], match])).values()];
    if (diagnostics.length === 0 && run.code !== 0)
      return toolFailed("tsc", { ...run, stdout: run.stdout.replace(/^(\/|\w:).*\n/gm, "") });
    if (diagnostics.length > 0 && diagnostics.every(([, , , code]) => code === NO_INPUTS || code === "TS18002"))
      return skipped("tsconfig.json includes no file");
    if (diagnostics.length === 0 && !present(run.stdout).endsWith("\n")) throw new BadReport("is cut off");
    const files = filesRead({ root, folder, run });
    // A base for other configurations may name only data, so that it takes in none of their code.
    if (diagnostics.length === 0 && files.length === 0 && /\.json$/m.test(run.stdout))
      return skipped("tsconfig.json includes no source file");
    const sources = files.filter((file) => !/\.d\.[cm]?ts$/.test(file));

    const findings = diagnostics.map(([, file, line, rule = "", message = ""]): RawFinding => {
      const sibling =
        rule === "TS2307" && siblings.find((name) => message.includes(`'${name}'`) || message.includes(`'${name}/`));
      return {
        rule,
        severity: "error",
        message:
          message.replaceAll(`${root}/`, "") +
          (sibling
            ? ` If ${sibling} must be built first, give this project a \`setup\` command in .zero-check.toml.`
            : ""),
        path: file ? fromTool(root, folder, file) : join(folder, "tsconfig.json"),
        line: line ? Number(line) : undefined,
      };
    });
    return fromEvidence({ count: new Set(sources.length > 0 ? sources : files).size, unit: "files" }, findings);
  },

  account({ job: { project, configs }, seen }, { repo }) {
    const [config] = configs;
    if (config === undefined) return { why: (file) => forWantOfChecker(file) ?? missed("its project has no linter") };
    if (!seen) return {};
    const examined = filesRead(seen);
    const endings = new Set(examined.map((file) => path.extname(file)));
    return { examined, scope: repo.under(project.path), why: (file) => outsideConfig(file, config, endings) };
  },
};

/** What `--listFiles` printed, less packages and data. */
function filesRead({ root, folder, run }: ToolOutput): string[] {
  return (run.stdout.match(/^(\/|[A-Za-z]:[\\/]).*\.\w+$/gm) ?? [])
    .map((file) => fromTool(root, folder, file))
    .filter((file) => isWithin(file, ".") && !/(^|\/)node_modules\/|\.json$/.test(file));
}
