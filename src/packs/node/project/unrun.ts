// Why a project's test script did not run a file that declares tests.
import { type Explanation, leftOut, missed } from "../../../core/census.js";
import { below, folderOf, join } from "../../../core/paths.js";
import { capturesOf } from "../../../core/patterns.js";
import type { Repository } from "../../../core/repository.js";
import { commandsIn } from "../../../formats/shell-line.js";
import { isNamedAsSuite } from "../../common/overlooked.js";
import { stemOf } from "./built-tests.js";
import { lineage } from "./project.js";
import { runnerIn } from "./runner-table.js";
import { expand } from "./script.js";
import { type Rule, rulesOf, type Situation } from "./suites.js";

/** Runners whose tests no other runner can run: how a file shows that it is theirs, and their package. */
const OWN_DIALECTS: [name: string, inFile: RegExp, dependency: string][] = [
  ["Playwright", /["']@playwright\/(test|experimental-ct-\w+)["']|\(\{ page\b/, "@playwright/test"],
  ["Cypress", /^[ \t]*cy\.\w+\(/m, "cypress"],
  ["WebdriverIO", /["']@wdio\/globals["']|\bbrowser\.url\(/, "@wdio/cli"],
  ["Detox", /\bdevice\.launchApp\(/, "detox"],
];
const OTHER_RUNTIME = /^(import .{0,300}|\} from )["']bun:test["']|^[ \t]*Deno\.test\(/m;
const OF_TYPES = /\b(expectTypeOf|assertType|expect(Type|Assignable|Error))\b|["'](tsd|tstyche)["']/;
const RELATIVE_IMPORT = /\b(?:from|import|require)[ (]{0,2}["'](\.\.?(?:\/[^"'\n]{0,500})?)["']/g;
const NOT_RUN = /^[ \t]*(\/\/.*|import type .*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S])))/gm;

export function whyUnrun(situation: Situation, repo: Repository): (file: string) => Explanation {
  const { project, script, ran, extra } = situation;
  let imported: Set<string> | undefined;
  let rules: Rule[] | undefined;
  const wider = widerScript(situation);
  return (file) => {
    const text = repo.text(file) ?? "";
    if (/-d\.[cm]?tsx?$/.test(file) || (OF_TYPES.test(text) && !/\b(expect|assert)[.(]/.test(text)))
      return leftOut("tests of types, which run no code");
    const [dialect] =
      OWN_DIALECTS.find(
        ([, inFile, name]) => inFile.test(text) && lineage(project).some((each) => name in each.declared),
      ) ?? [];
    const isCalled = (name: string): boolean =>
      script?.calls.some(({ runner }) => name.toLowerCase().includes(runner.name)) ?? false;
    if (dialect && !isCalled(dialect)) return leftOut(`a suite for ${dialect}`);
    if (script && !isCalled("Bun or Deno") && OTHER_RUNTIME.test(text)) return leftOut("a suite for Bun or Deno");
    imported ??= importedBy(ran, repo);
    if (imported.has(file)) return leftOut("imported by a test file that ran");

    rules ??= rulesOf(situation, repo);
    const rule = rules.find((each) => each.covers(file) && (each.isApart ??= !ran.some(each.covers)));
    if (rule) return leftOut(rule.reason);
    if (extra.some((word) => !word.startsWith("-") && repo.exists(join(project.path, word))))
      return leftOut("not selected by the runner's `args` in .zero-check.toml");
    if (wider)
      return leftOut(`outside the runner's project that the test script selects, and left to the script ${wider}`);
    const list = rules.find(({ isList }) => isList);
    if (script && list && isNamedAsSuite(below(project.path, file)))
      return leftOut(`a suite outside those that ${list.source} lists`);
    return script
      ? missed(
          `the test script of ${project.manifest} does not take it in`,
          "Widen the script's paths, or the runner's own list of files or projects.",
        )
      : missed(
          `no test script runs it`,
          `Give ${project.manifest} a test script that runs it, or add the runner under \`[[commands]]\` with a report.`,
        );
  };
}

/** Where the test script selects one of its runner's projects, a script that has the same runner run them all. */
function widerScript({ project, script }: Situation): string | undefined {
  const selects = (words: readonly string[]): boolean =>
    words.some((word) => /^--(project|selectProjects)(=|$)/.test(word));
  const narrowed = script?.calls.find(({ words }) => selects(words))?.runner;
  const scripts = project.json.scripts ?? {};
  const runsAll = (words: string[]): boolean => {
    const { runner, at = 0 } = runnerIn(words) ?? {};
    return runner === narrowed && !selects(words) && words.slice(at + 1).every((word) => /^(-|run$|test$)/.test(word));
  };
  return narrowed && Object.keys(scripts).find((name) => commandsIn(expand(scripts, name)).some(runsAll));
}

/** The files that these import by a relative path, directly or not. */
function importedBy(ran: readonly string[], repo: Repository): Set<string> {
  const byStem = new Map(repo.files.filter((file) => stemOf(file) !== file).map((file) => [stemOf(file), file]));
  const reached = new Set(ran);
  for (const file of reached) {
    for (const written of capturesOf([RELATIVE_IMPORT], (repo.text(file) ?? "").replace(NOT_RUN, ""))) {
      const stem = stemOf(join(folderOf(file), written));
      const found = byStem.get(stem) ?? byStem.get(join(stem, "index"));
      if (found !== undefined) reached.add(found);
    }
  }
  return reached;
}
