// Calls Maven, and reads its log.
import { lines, printable } from "../../../core/text.js";
import type { Run } from "../../../runtime/context.js";
import { type Build, type Call, runBuild } from "../project/build.js";
import type { Stop } from "../project/builder.js";
import { compilerCrash } from "../project/compile-errors.js";
import { LINTERS } from "../project/linters.js";
import { QUIET, unquiet, variableOf } from "./options.js";

const FLAGS = [
  "--batch-mode",
  "-Dstyle.color=never",
  // Unlike --no-transfer-progress, every release takes this.
  "-Dorg.slf4j.simpleLogger.log.org.apache.maven.cli.transfer.Slf4jMavenTransferListener=warn",
  // Several builds download into one local repository at once. The first is for Maven 3.8, the others for later ones.
  "-Daether.connector.resumeDownloads=false",
  "-Daether.syncContext.named.factory=file-lock",
  "-Daether.syncContext.named.nameMapper=file-gav",
];

export async function runMaven(build: Build, call: Call, label?: string): Promise<Run> {
  unquiet(build);
  const MAVEN_ARGS = variableOf(build, "MAVEN_ARGS")?.replace(QUIET, "");
  const args = [...call.args.filter((word) => word.search(QUIET) < 0), ...FLAGS];
  const run = await runBuild(build, { ...call, args, env: { MAVEN_ARGS, ...call.env } }, label);
  return { ...run, stdout: printable(run.stdout), stderr: printable(run.stderr) };
}

export const END = /\[INFO\] BUILD (SUCCESS|FAILURE)$/gm;
const GOAL = /^Failed to execute goal (?:[^\s:]+:([^\s:]+):[^\s:]+:(\S+) \((.{1,200}?)\) )?on project (\S+): /;
const ADVICE = /^(To see the full stack trace|Re-run Maven using|For more information about the errors)/;

/** The failures that Maven lists at its end. What comes before may be any test's output. */
export function stopsIn({ stdout, stderr }: Run): Stop[] {
  const end = [...stdout.matchAll(END)].at(-1);
  if (end?.[1] === "SUCCESS") return [];
  const summary = lines(stdout.slice(end?.index));
  const start = summary.findIndex((line) => line.includes("[ERROR]"));
  const said = (start < 0 ? [] : summary.slice(start))
    .filter((line) => !line.includes("[INFO]"))
    .map((line) => line.replace(/^.{0,40}?\[ERROR\] ?/, "").replace(/ ?-> \[Help \d+\]$/, ""));
  const advice = said.findIndex((line) => ADVICE.test(line));
  return said
    .slice(0, advice < 0 ? undefined : advice)
    .join("\n")
    .split(/^(?=Failed to execute goal )/m)
    .filter((text) => text.trim() !== "")
    .map((text): Stop => {
      const [head = "", plugin, goal, execution, unit] = GOAL.exec(text) ?? [];
      const own = LINTERS.filter(({ maven }) => maven.plugin === plugin);
      return {
        step: plugin && stepName(plugin, goal, execution),
        unit,
        linter: (own.find(({ maven }) => maven.goal === goal) ?? own[0])?.name,
        message: [...(/compile/i.test(goal ?? "") ? compilerCrash(stderr) : []), text.slice(head.length).trim()].join(
          "\n",
        ),
      };
    });
}

export const stepName = (plugin: string, goal = "", execution = ""): string => `${plugin}:${goal} (${execution})`;

/** Where the log names no failure, its end stands for one. */
export function failuresIn(run: Run): Stop[] {
  const stops = run.code === 0 ? [] : stopsIn(run);
  return run.code === 0 || stops.length > 0 ? stops : [{ message: `${run.stdout}\n${run.stderr}`.trim().slice(-1500) }];
}

/** Under --fail-never, the modules that use a broken one fail too, so only the first compiler's errors are told. */
export function compilerOutput(stops: readonly Stop[], { stdout }: Run): string {
  const message = stops.find(({ step = "" }) => /compile/i.test(step))?.message ?? "";
  const own = lines(message).map((line) => `[ERROR] ${line}`);
  return message.includes("-Werror") ? stdout : own.join("\n");
}

/** A module may need another's jar, which only `package` makes. That takes longer, so it is tried second. */
export async function orPackaged(
  build: Build,
  purpose: "lint" | "tests",
  modules: number,
  isStuck: (stop: Stop) => boolean,
  attempt: (isPackaged: boolean) => Promise<Run>,
): Promise<Run> {
  const known = await build.ctx.once(`maven packages for ${purpose} ${build.project.path}`, () =>
    Promise.resolve<{ must?: boolean }>({}),
  );
  const first = await attempt(known.must ?? false);
  const stuck = stopsIn(first).filter(isStuck).length;
  if (stuck === 0) known.must ??= false;
  if (modules < 2 || known.must !== undefined) return first;
  const second = await attempt(true);
  known.must = stopsIn(second).filter(isStuck).length < stuck;
  return known.must ? second : first;
}
