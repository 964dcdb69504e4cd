import { devNull } from "node:os";
import { digest } from "../../../core/fingerprint.js";
import { capturesOf } from "../../../core/patterns.js";
import type { Repository } from "../../../core/repository.js";
import type { Context } from "../../../runtime/context.js";
import { without } from "../../../system/environment.js";
import { type Choice, settingsIn } from "../../common/checkers/choice.js";
import { chosenChecker, type ChosenJob } from "../../common/checkers/chosen.js";
import { endOf, type Start } from "../../common/checkers/reading.js";
import { configFiles, markers } from "../../tool.js";
import { checkerEnvironment, productAmong, withMissingPackages } from "../project/checker-environment.js";
import { MISTYPED, PYTHON_CHECKER } from "../project/checkers.js";
import type { PythonProject } from "../project/project.js";
import { newerTarget } from "../project/target-release.js";
import { uvNeed } from "../project/uv.js";
import { RULE_HELP } from "../rule-help.js";

const settingsAt = settingsIn(
  "mypy.ini",
  ".mypy.ini",
  ["pyproject.toml", /^\[\[?tool\.mypy\b/m],
  ["setup.cfg", /^\[mypy\]/m],
);
const MESSAGE = /^(.{1,1000}?):(\d+)(?::\d+){0,3}: error: (.*)/gm;
const MOST_SHADOWED = 200;
const MISSING = /(?:module named|not installed for|Skipping analyzing) "(\w+)/g;

const namesItsFiles = ({ flags, folder }: Choice, repo: Repository): boolean =>
  flags.some((flag) => /^(-[pm]|--package|--module)/.test(flag)) ||
  /^\[(tool\.)?mypy\]\n(?:(?!\[).*\n){0,200}?(files|packages|modules) ?=/m.test(
    repo.text(settingsAt(folder, repo) ?? "") ?? "",
  );

async function start(
  job: ChosenJob<PythonProject>,
  ctx: Context,
  packages?: readonly string[],
): Promise<Start & { version?: string }> {
  const { args, python, isInside, env, ...rest } = await checkerEnvironment("mypy", job, ctx, { packages });
  const { call } = job.choice;
  const target = newerTarget(job.choice, python, settingsAt, ctx.repo);
  const more = [
    ...(target ? [`--python-version=${target}`] : []),
    ...(isInside ? [] : [`--python-executable=${python}`]),
    // The hook's own arguments, which a project's replace.
    ...(call?.hook?.isolated && !call.hook.hasArguments ? ["--ignore-missing-imports", "--scripts-are-modules"] : []),
    // Nothing is installed in the middle of a check.
    ...(call?.words.includes("--install-types") ? ["--disable-error-code=import-untyped"] : []),
    `--cache-dir=${ctx.cache(`mypy-${digest(job.project.path, job.command)}`)}`,
  ];
  return { ...rest, args: [...args, ...more], env: { ...without(/^MYPY_(CACHE_DIR|FORCE_COLOR)$/), ...env } };
}

export const mypy = chosenChecker<PythonProject>({
  ...PYTHON_CHECKER,
  name: "mypy",
  command: ["mypy"],
  config: [
    ...configFiles("{.,}mypy.ini"),
    { name: "pyproject.toml", keys: ["tool.mypy"], dialect: ["tool.mypy.python_version"] },
    { name: "setup.cfg", section: "mypy" },
  ],
  ruleHelp: RULE_HELP.mypy,
  suppression: markers(/\btype: ?ignore\b/g, /\bmypy: ?(ignore-errors|disable-error-code)\b/g),
  weight: 5,
  readsTogether: true,
  call: /\bmypy\b/,
  dropped: [
    /^(--install-types|--non-interactive|--pretty|-v|--verbose)$/,
    /^(--[\w-]{1,30}-report|--junit-xml|--cache-dir|-O|--output)$/,
  ],
  settingsAt,
  needs: (project) => [uvNeed(project)],
  targets: (files, choice, repo) => (namesItsFiles(choice, repo) ? undefined : productAmong(files, choice)),
  start,
  run: (job, ctx, plain) =>
    withMissingPackages(job, ctx, MISSING, async (packages) => plain(await start(job, ctx, packages))),

  reporting: ["--verbose", "--no-pretty", "--no-color-output", "--show-error-codes", "--error-summary"],
  noise: /^LOG: {2}(?!Found source)|^LOG:$/,
  canary: {
    name: "zero_check_canary.py",
    text: MISTYPED,
    args: (file) => [file],
    caught: /\.py:\d.{0,20} error/,
  },
  canaryIn: (file, read) => [
    `--cache-dir=${devNull}`,
    ...read.slice(0, MOST_SHADOWED).flatMap((each) => ["--shadow-file", each, file]),
    ...read.slice(0, MOST_SHADOWED),
  ],

  parse(report) {
    const [, checked] = endOf(report, /^(?:Success|Found \d+ errors?)\b.*?(?:(\d+) source files?|further checking)/m);
    return {
      files: capturesOf([/Found source: +BuildSource\(path='(.+?)', module=/g], report),
      count: Number(checked ?? 0),
      findings: [...report.matchAll(MESSAGE)].map(([, path, line, said = ""]) => {
        const [, message = said, rule = "error"] = /^(.*) {2}\[([\w-]+)\]$/.exec(said) ?? [];
        return { rule, severity: "error", message, path, line: Number(line) };
      }),
    };
  },
});
