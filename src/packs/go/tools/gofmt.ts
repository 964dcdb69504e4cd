import path from "node:path";
import { halt, inconclusive } from "../../../core/outcome.js";
import { projectsOf } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import { GO, setupRemedy } from "../../../programs/program.js";
import type { Context } from "../../../runtime/context.js";
import { which } from "../../../system/environment.js";
import { writeFile } from "../../../system/files.js";
import { chosenChecker, type ChosenJob } from "../../common/checkers/chosen.js";
import { FOREIGN_BY } from "../../common/foreign.js";
import { endOf, type Start, unformatted, unparsed } from "../../common/checkers/reading.js";
import { goCommand } from "../project/environment.js";
import type { GoProject } from "../project/module.js";

const CANARY = "zero-check-canary.go";

/** Go passes over the others. */
const built = (files: readonly string[]): string[] => files.filter((file) => !/(^|\/)(vendor\/|[_.])/.test(file));

/** The one that comes with the project's release of Go. */
async function start({ project }: ChosenJob<GoProject>, ctx: Context): Promise<Start> {
  const go = await goCommand(project, ctx);
  const root = (await ctx.run({ ...go, args: ["env", "GOROOT"] })).stdout.trim();
  const program = which("gofmt", path.join(root, "bin")) ?? which("gofmt");
  return program ? { program, args: [] } : halt(inconclusive("gofmt is missing, or not executable", setupRemedy(GO)));
}

export const gofmt = chosenChecker<GoProject>({
  name: "gofmt",
  check: "lint",
  command: ["gofmt", "-l"],
  ruleHelp: "own",
  ...FOREIGN_BY,
  weight: 0.3,
  projects: (repo) => projectsOf<GoProject>(repo, "go"),
  source: /\.go$/,
  call: /\bgo[ -]?fmt\b/,
  checking: /^-\w*[ld]\w*$/,
  // Only -s says how the code is to look.
  dropped: [/^-(?!s$)|\.\.\.$/],
  settingsAt: () => undefined,
  needs: () => [GO],
  targets: built,
  inPlaceOf: (_, files) => built(files),
  start,

  // It prints nothing of a clean file, so a file that is not clean comes last and marks the end.
  async run(job, ctx, plain) {
    const canary = writeFile(ctx.scratch(CANARY), "package  a\n");
    const seen = await plain(await start(job, ctx), [canary]);
    return {
      ...seen,
      given: job.choice.targets,
      run: { ...seen.run, report: seen.run.report?.replace(canary, CANARY) },
    };
  },

  reporting: ["-l"],
  fixing: (file, flags) => ["gofmt", ...flags, "-w", file],

  parse: (report, { given = [] }) => ({
    files: [...given],
    findings: lines(report.slice(0, endOf(report, /zero-check-canary\.go$/).index)).flatMap((line) => {
      const [, file, number, message = ""] = /^(.{1,1000}?\.go):(\d+):\d+: (.*)/.exec(line) ?? [];
      return file ? unparsed(message, file, number) : line.endsWith(".go") ? unformatted("gofmt", line) : [];
    }),
  }),
});
