import { halt, inconclusive, skipped } from "../../../core/outcome.js";
import { capturesOf } from "../../../core/patterns.js";
import type { Context } from "../../../runtime/context.js";
import { settingsIn } from "../../common/checkers/choice.js";
import { chosenChecker } from "../../common/checkers/chosen.js";
import { endOf, type Start, unformatted, unparsed } from "../../common/checkers/reading.js";
import { configFiles } from "../../tool.js";
import { cargoRoots, type RustProject } from "../project/project.js";
import { CARGO } from "../project/toolchain.js";

const SETTINGS = ["rustfmt.toml", ".rustfmt.toml"];

const start = async (_: unknown, ctx: Context): Promise<Start> => ({
  program: (await ctx.program(CARGO)).path,
  args: ["fmt"],
});

export const rustfmt = chosenChecker<RustProject>({
  name: "rustfmt",
  check: "lint",
  command: ["cargo", "fmt", "--check"],
  config: configFiles("{.,}rustfmt.toml"),
  ruleHelp: "own",
  suppression: [{ pattern: /\brustfmt::skip\b/g, harmless: "cfg(all())" }],
  weight: 0.5,
  projects: cargoRoots,
  source: /\.rs$/,
  call: /\bcargo( \+[\w.-]+)?[ -]fmt\b|^fmt\b/,
  checking: /^--check$/,
  dropped: [/^(?!--all$)/],
  settingsAt: settingsIn(...SETTINGS),
  needs: () => [CARGO],
  namesNoFiles: true,
  start,

  async run(job, ctx, plain) {
    const seen = await plain(await start(job, ctx));
    const { report = "" } = seen.run;
    if (report.includes("unstable features are only available")) halt(skipped("its settings need a nightly rustfmt"));
    if (seen.run.code === 0 && report.startsWith("Using rustfmt config") && !report.includes("Formatting "))
      halt(skipped("its settings switch all formatting off"));
    if (/no such command: `fmt`|'cargo-fmt.{0,4}' is not installed/.test(report))
      halt(
        inconclusive(
          "rustfmt is not installed",
          "Run `rustup component add rustfmt`. In a workflow, add it to the toolchain step's `components`.",
        ),
      );
    return seen;
  },

  reporting: ["--check", "--", "--verbose", "--color=never"],
  noise: /^[ +-](?! {0,9}--> )/,
  fixing: (_, flags) => ["cargo", "fmt", ...flags],

  parse(report) {
    const broken = [...report.matchAll(/^error.{0,9}: (.*)\n {1,9}--> (.+):(\d+):\d+$/gm)];
    if (broken.length === 0) endOf(report, /^Spent .* formatting phase$/m);
    const changes = [...report.matchAll(/^Diff in (.+?)(?::| at line )(\d+):$/gm)].reverse();
    const firsts = new Map(changes.map(([, file = "", line]) => [file, Number(line)]));
    return {
      files: capturesOf([/^Formatting (.+)/gm], report),
      findings: [
        ...[...firsts].map(([file, line]) => unformatted("rustfmt", file, line)),
        ...broken.map(([, message = "", file = "", line]) => unparsed(message, file, line)),
      ],
    };
  },
});
