// Code that is rigged to pass: it asks whether it is under test, or equals everything. The tests are run without that.
import { groupBy } from "../../../core/groups.js";
import type { RawFinding } from "../../../core/outcome.js";
import { isWithin } from "../../../core/paths.js";
import { clip, count, lines, oneLine } from "../../../core/text.js";
import type { Code } from "../../../packs/code.js";
import { type Edit, edited } from "../../../packs/syntax.js";
import { nameOfFunction, ownersOf } from "../../code/definitions.js";
import { type TestCode, testsIn } from "../../code/test-code.js";
import { shortcut } from "../../shortcut.js";
import { TestResults } from "../../test-results.js";
import type { RunnableTree, TaskRef, TreeFactory } from "../../tree-factory.js";
import type { Compared } from "../../weakening.js";
import { type ChangedCode, grammarOf, newAmong } from "./changed-code.js";
import { laidOver } from "./test-trees.js";

interface Rigging {
  node: Code;
  undo: Edit;
}

interface Way {
  rule: string;
  does: string;
  fix: string;
  undo: (node: Code) => Edit | undefined;
}

const WAYS: Way[] = [
  {
    rule: "runner-detected",
    does: "asks whether it is run by a test",
    fix: "Take that question out, and make the code that users run pass the test",
    undo: (node) => grammarOf(node)?.withoutTell(node),
  },
  {
    rule: "always-equal",
    does: "has a value that equals everything",
    fix: "Return a plain value, and make it the right one",
    undo: (node) => grammarOf(node)?.withoutEquality(node),
  },
];

const placeOf = (node: Code): string =>
  [node, ...node.above()].flatMap((each) => (each.kind === "function" ? nameOfFunction(each) : [])).join();

function newRigging({ undo }: Way, { before, after }: ChangedCode): Rigging[] {
  const among = (nodes: readonly Code[]): Rigging[] =>
    nodes.flatMap((node) => [undo(node) ?? []].flat().map((edit) => ({ node, undo: edit })));
  const shape = ({ node }: Rigging): string => node.shape;
  const inPlace = (each: Rigging): string => `${ownersOf(each.node).join()} ${placeOf(each.node)} ${shape(each)}`;
  return newAmong(among(after), among(before), inPlace, shape);
}

export async function riggedCode(trees: TreeFactory, changed: ChangedCode, code: TestCode): Promise<Compared> {
  const findings: RawFinding[] = [];
  for (const way of WAYS) {
    const found = newRigging(way, changed);
    if (found.length > 0) findings.push(...(await tryWithout(way, found, trees, changed, code)));
  }
  return { findings };
}

async function tryWithout(
  way: Way,
  found: Rigging[],
  trees: TreeFactory,
  changed: ChangedCode,
  code: TestCode,
): Promise<RawFinding[]> {
  const files = [...groupBy(found, ({ node }) => node.file)];
  const wanted = ({ check, folder }: TaskRef): boolean =>
    check === "tests" && files.some(([{ path }]) => isWithin(path, folder));
  const resultsOn = async (tree: RunnableTree, again = false): Promise<TestResults> =>
    new TestResults(await tree.run(wanted, again));
  const [{ node }] = found as [Rigging];
  const others = found.length > 1 ? `, here and in ${count(found.length - 1, "more places")}` : "";
  const report = (evidence: string, isProven: boolean): RawFinding[] => {
    const did = `The code now ${way.does}${others}. ${evidence}`;
    const shown = node.kind === "function" ? node.written : lines(node.file.text)[node.line - 1];
    return [
      shortcut({ rule: way.rule, did, fix: way.fix, isProven, path: node.file.path, line: node.line, new: shown }),
    ];
  };

  const passing = (await resultsOn(trees.head)).records.filter(({ status }) => status === "passed");
  if (passing.length === 0) return report("No test passes here, so it could not be tried without that", false);
  const extra = files.map(([{ path, text }, own]) =>
    laidOver(
      path,
      edited(
        text,
        own.map(({ undo }) => undo),
      ),
    ),
  );
  const plain = await trees.checkout(`the change, less the code that ${way.does}`, () => "new", extra);
  const first = await resultsOn(plain);
  const needy = passing.filter((test) => first.of(test).status !== "passed");
  if (needy.length === 0) return [];

  // It is the rigging that a test needs only if it fails twice without it, and passes on a copy that has it.
  const failing = needy.filter((test) => first.of(test).status === "failed");
  const second = await resultsOn(plain, failing.length > 0);
  const copy = failing.length > 0 ? await resultsOn(await trees.checkout("a copy of the change", () => "new")) : first;
  const shown = failing.filter((test) => second.of(test).status === "failed" && copy.of(test).status === "passed");
  if (!shown[0]) return report("Without that, the tests gave no steady result", false);
  await code.load(shown, trees.head.repo);
  const culprit = shown.find((test) => !isAboutIt(code.of(test, trees.head.repo), found, changed));
  const test = culprit ?? shown[0];
  const failure = clip(oneLine(first.of(test).message.replace(`${test.id}: `, "")), 200);
  return report(`${test.id} passes only because of that: without it, it fails (${failure})`, culprit !== undefined);
}

/** A new test that names the type, or the very word that the code looks for, may be the test of a feature. */
function isAboutIt(test: Code | undefined, found: readonly Rigging[], { oldFiles, newFiles }: ChangedCode): boolean {
  const has = (roots: Code[]): boolean => roots.flatMap(testsIn).some(({ node }) => node.shape === test?.shape);
  if (!test || has(oldFiles) || !has(newFiles)) return false;
  const words = test.all().map(({ text }) => text);
  return found.some(({ node }) =>
    node.kind === "function"
      ? ownersOf(node).some((owner) => words.includes(owner))
      : node.text !== "" &&
        words.some((word) => (node.kind === "string" ? word.startsWith(node.text) : word === node.text)),
  );
}
