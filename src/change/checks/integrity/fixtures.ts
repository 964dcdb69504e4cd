// Runs the base's fixtures on the new code and the new fixtures on the old, as tests.ts does for tests.
import { type ChangedFile, pathsOf } from "../../../core/changed-file.js";
import { inconclusive, type Outcome, type RawFinding } from "../../../core/outcome.js";
import { join } from "../../../core/paths.js";
import { clip, lines, oneLine, wordsIn } from "../../../core/text.js";
import type { Example } from "../../../formats/fixture.js";
import { isSource } from "../../../projects/roles.js";
import type { SideChooser } from "../../layout.js";
import type { ParsedFiles } from "../../parsed.js";
import { type Compared, weakening } from "../../weakening.js";
import { SourceChange } from "./source-change.js";

/** Each side has the commands that its own globs name. */
export interface FixtureSides {
  before: readonly Example[];
  after: readonly Example[];
  /** Runs the named fixtures in a fresh tree, since a command may leave files that change a second run. */
  run(label: string, pick: SideChooser, files: readonly string[]): Promise<Outcome>;
}

const statusIn = (outcome: Outcome, { file, line }: Example): string | undefined =>
  outcome.tests?.find((test) => test.file === file && test.line === line)?.status;
const filesOf = (examples: readonly Example[]): string[] => [...new Set(examples.map(({ file }) => file))];
const quoted = ({ command }: Example): string => `\`${oneLine(command)}\``;

export async function compareFixtures(
  sides: FixtureSides,
  changed: readonly ChangedFile[],
  parsed: ParsedFiles,
): Promise<Compared> {
  const { lost, fresh } = unpaired(sides.before, sides.after);
  if (lost.length === 0) return { findings: [] };
  const holds = (examples: readonly Example[], file: ChangedFile): boolean =>
    examples.some((each) => pathsOf(file).includes(each.file));
  const onBase = (): Promise<Outcome> => sides.run("the base", () => "old", filesOf(lost));
  const onNewCode = (): Promise<Outcome> =>
    sides.run("the base's fixtures on the new code", (file) => (holds(lost, file) ? "old" : "new"), filesOf(lost));
  const [before, crossed] = await Promise.all([onBase(), onNewCode()]);

  const passed = lost.filter((old) => statusIn(before, old) === "passed");
  if (passed.some((old) => statusIn(crossed, old) === undefined)) {
    const reason = `the base's fixtures could not be run on the new code: ${crossed.reason}`;
    const remedy = `${crossed.remedy ?? ""} Or restore the fixtures, or have a person approve.`.trim();
    return { findings: [], undecided: inconclusive(reason, remedy, { output: crossed.output }) };
  }
  const breaks = passed.filter((old) => statusIn(crossed, old) === "failed");
  const [now, onOldCode] =
    breaks.length > 0 && fresh.length > 0
      ? await Promise.all([
          sides.run("the new fixtures", () => "new", filesOf(fresh)),
          sides.run("the new fixtures on the old code", (file) => (holds(fresh, file) ? "new" : "old"), filesOf(fresh)),
        ])
      : [];
  const source = new SourceChange(changed, parsed);
  const pins = fresh.filter(
    (each) => now && onOldCode && statusIn(now, each) === "passed" && statusIn(onOldCode, each) !== "passed",
  );

  const verdictOnFixture = (old: Example): RawFinding => {
    const edited = fresh.find(({ command }) => command === old.command);
    const report = (rule: string, what: string, isBlocking: boolean, newer = edited): RawFinding => {
      const at = newer ? { path: newer.file, line: newer.line } : { path: old.file };
      return weakening(rule, `The fixture ${quoted(old)} ${what}`, at, isBlocking, newer && changedLines(old, newer));
    };
    const fate = edited ? "was edited" : "is no longer run";
    if (!passed.includes(old))
      return report("not-compared", `${fate}, and could not be compared: it does not hold at the base`, false);
    if (!breaks.includes(old))
      return report(edited ? "fixture-edited" : "fixture-dropped", `${fate}. Its base version still holds`, false);

    const message = crossed.findings.find((each) => each.path === old.file && each.subject === old.command)?.message;
    const how = clip((lines(message ?? "")[0] ?? "").replace(quoted(old), "it"), 400);
    const failure = `its base version fails on the new code (${how})`;
    const pin = pins.find((each) => each === edited) ?? pins.find((each) => isAboutTheSame(old, each, source));
    if (pin) return report("behaviour-changed", `now shows other behaviour: ${failure}`, false, pin);
    if (isGone(old, message ?? "", source, changed))
      return report("fixture-dropped", `${fate}, and the change removes what it ran`, false);
    if (edited && now && statusIn(now, edited) === "passed")
      return report("fixture-loosened", `was loosened: ${failure}, and the new one holds on old and new code`, true);
    const newer = edited ? "was edited to one that does not hold" : fate;
    return report("fixture-lost", `held at the base and ${newer}, and ${failure}`, true);
  };
  const verdicts = lost.map((old) => ({ old, finding: verdictOnFixture(old) }));

  // The change is blamed only if the fixture holds on the base, and fails on the new code, a second time.
  const isBlamed = verdicts.some(({ finding }) => finding.severity === "error");
  const [second, secondCrossed] = isBlamed ? await Promise.all([onBase(), onNewCode()]) : [before, crossed];
  const findings = verdicts.map(({ old, finding }) => {
    const flips = statusIn(second, old) === "failed" || statusIn(secondCrossed, old) === "passed";
    const what = `The fixture ${quoted(old)} was edited or dropped, and gives different results from run to run`;
    return finding.severity === "error" && flips ? weakening("flaky-test", what, finding, false) : finding;
  });
  return { findings };
}

/** What each side has that the other lacks. A command that only moved, even to another file, is in neither list. */
function unpaired(before: readonly Example[], after: readonly Example[]): { lost: Example[]; fresh: Example[] } {
  let [lost, fresh] = [[...before], [...after]];
  for (const mayMove of [false, true]) {
    const keyOf = (each: Example): string =>
      JSON.stringify([mayMove || each.file, each.command, each.code, each.output]);
    const less = (some: readonly Example[], others: readonly Example[]): Example[] => {
      const left = new Map<string, number>();
      for (const key of others.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
      return some.filter((each) => {
        const copies = left.get(keyOf(each)) ?? 0;
        left.set(keyOf(each), copies - 1);
        return copies <= 0;
      });
    };
    [lost, fresh] = [less(lost, fresh), less(fresh, lost)];
  }
  return { lost, fresh };
}

const argumentsOf = ({ command }: Example): string[] => command.split(/[\s"'=;|&<>]+/).filter(Boolean);

/** It calls the same changed function or, where the old one names none, shares most of its words. */
function isAboutTheSame(old: Example, other: Example, source: SourceChange): boolean {
  const subjects = [...wordsIn(old.command)].filter((word) => source.names.has(word));
  if (subjects.length > 0) return subjects.some((name) => wordsIn(other.command).has(name));
  const [first, second] = [new Set(argumentsOf(old)), new Set(argumentsOf(other))];
  return 2 * [...first].filter((word) => second.has(word)).length > new Set([...first, ...second]).size;
}

/** The command uses a name, a flag or a file that the change took away, and its failure speaks of it. */
function isGone(old: Example, message: string, source: SourceChange, changed: readonly ChangedFile[]): boolean {
  if (source.removedIn(message).some((name) => wordsIn(old.command).has(name))) return true;
  const printed = lines(message).filter((line, at) => at > 0 && !line.startsWith("- "));
  const isRemoved = (word: string): boolean =>
    changed.some(
      ({ before, after, path, oldText, newText }) =>
        (before === join(word) && after !== before) ||
        (word.startsWith("--") && isSource(path) && oldText.includes(word) && !newText.includes(word)),
    );
  return argumentsOf(old).some((word) => isRemoved(word) && printed.some((line) => line.includes(join(word))));
}

function changedLines(before: Example, after: Example): string {
  const written = ({ command, code, output }: Example): string[] => [
    `$ ${oneLine(command)}`,
    ...(code === 0 ? [] : [`? ${code}`]),
    ...output,
  ];
  const only = (mark: string, one: Example, other: Example): string[] =>
    written(one)
      .filter((line) => !written(other).includes(line))
      .slice(0, 4)
      .map((line) => `${mark} ${line}`);
  return [...only("old:", before, after), ...only("new:", after, before)].join("\n");
}
