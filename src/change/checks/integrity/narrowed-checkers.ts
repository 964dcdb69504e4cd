// Finds what a change hides by calling a checker with other files or flags: the base's calls are run on the new code.
import { usageOf } from "../../../ci/usage.js";
import type { RawFinding } from "../../../core/outcome.js";
import { blocks } from "../../../core/state.js";
import { clip, lines, oneLine } from "../../../core/text.js";
import type { Call } from "../../../packs/usage.js";
import { isTestCode } from "../../../projects/roles.js";
import type { Change } from "../../diff.js";
import { alreadyKnown } from "../../known.js";
import type { TaskOutcome, TaskRef, TreeFactory } from "../../tree-factory.js";
import { type Compared, weakening } from "../../weakening.js";
import { type Chosen, chosenAtBase, continues } from "./chosen.js";

/** Such a flag says what the code is written for. */
const NAMES_RELEASE = /^--[\w-]{0,20}version(=|$)/;

export async function narrowedCheckers(trees: TreeFactory): Promise<Compared> {
  const { change, head } = trees;
  const edited = (await chosenAtBase(trees)).flatMap((old) => {
    const calls = head.planned.filter((each) => continues(each, old)).map(({ optIn }) => optIn?.call);
    const isKept = calls.some((now) => readsNoLess(now, old.optIn.call, head.repo.files));
    return calls.length === 0 || isKept ? [] : [{ old, now: calls[0] }];
  });
  if (edited.length === 0) return { findings: [] };

  const base = await trees.base();
  const successors = new Map(edited.map(({ old, now }) => [old.optIn.call, now]));
  const { hasCi, calls } = usageOf(base.repo);
  const usage = { hasCi, calls: calls.map((call) => withReleasesOf(successors.get(call), call)) };
  const open = await trees.checkout("the change, checked as the base was", () => "new", [], { usage });
  const chosenAs = (task: TaskRef): Chosen | undefined => edited.find(({ old }) => continues(task, old))?.old;
  const wanted = (task: TaskRef): boolean => chosenAs(task) !== undefined;
  const [shown, atHead] = await Promise.all([open.run(wanted), head.run(wanted)]);

  const reported = new Set(blocking(atHead).map(keyOf));
  // Calls that overlap report a finding twice.
  const hidden = blocking(shown).filter((each) => !reported.has(keyOf(each)) && reported.add(keyOf(each)));
  const before = await base.run((task) => hidden.length > 0 && edited.some(({ old }) => isSame(task, old)));
  const known = alreadyKnown(change, { tree: base.repo, done: before }, { tree: open.repo, done: shown });
  const isWritten = writtenBy(change);
  const all = hidden
    .filter(({ found }) => !known.has(found))
    .map(({ task, found }): RawFinding => {
      const source = chosenAs(task)?.optIn.source;
      const said = `The change to how ${task.tool} is called hides ${found.rule} (${clip(oneLine(found.message), 160)}), which it finds as the base's ${source} has it`;
      // The old call may miss a file of settings that has moved, and then finds much in code that nobody touched.
      return weakening("hidden-finding", said, found, isWritten(found) && !isTestCode(found.path ?? ""));
    });
  return {
    findings: [...all.filter(blocks), ...all.filter((found) => !blocks(found)).slice(0, 1)],
    notCompared: shown.filter(({ outcome }) => outcome.state === "inconclusive"),
  };
}

const isSame = (a: TaskRef, b: TaskRef): boolean => a.tool === b.tool && a.folder === b.folder;

const blocking = (done: readonly TaskOutcome[]): { task: TaskRef; found: RawFinding }[] =>
  done.flatMap((task) => task.outcome.findings.filter(blocks).map((found) => ({ task, found })));

const keyOf = ({ task, found }: { task: TaskRef; found: RawFinding }): string =>
  JSON.stringify([task.tool, found.rule, found.path, found.line]);

/** Undefined stands for a tool that only its settings chose. */
function readsNoLess(now: Call | undefined, old: Call | undefined, files: readonly string[]): boolean {
  if (!now || !old) return now === old;
  const shape = ({ folder, words, hook }: Call): string =>
    JSON.stringify([folder, words.filter((_, at) => !namesRelease(words, at)), hook?.passesFiles]);
  return shape(now) === shape(old) && files.every((file) => !old.hook?.takes(file) || now.hook?.takes(file));
}

const namesRelease = (words: readonly string[], at: number): boolean =>
  NAMES_RELEASE.test(words[at] ?? "") || NAMES_RELEASE.exec(words[at - 1] ?? "")?.[1] === "";

/** New code may need the newer tool, language and packages, so those are the change's. */
function withReleasesOf(now: Call | undefined, old: Call): Call {
  if (!now) return old;
  const { release, installed, inputs } = now;
  const words = [
    ...old.words.filter((_, at) => !namesRelease(old.words, at)),
    ...now.words.filter((_, at) => namesRelease(now.words, at)),
  ];
  return { ...old, words, release, installed, inputs, hook: old.hook && { ...old.hook, isolated: now.hook?.isolated } };
}

/** Whether a finding is on a line that the change wrote or, where it has no line, in a file that it wrote. */
function writtenBy({ files }: Change): (found: RawFinding) => boolean {
  const texts = new Map(
    files.map((file) => [file.path, { old: new Set(lines(file.oldText)), now: lines(file.newText) }]),
  );
  return ({ path = "", line }) => {
    const text = texts.get(path);
    return text !== undefined && (line === undefined || !text.old.has(text.now[line - 1] ?? ""));
  };
}
