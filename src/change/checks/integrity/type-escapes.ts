// Finds new escapes from the type checker, and runs the checker without them to name what they hide.
import { closest, distance } from "fastest-levenshtein";
import type { ChangedFile } from "../../../core/changed-file.js";
import type { RawFinding } from "../../../core/outcome.js";
import { isWithin } from "../../../core/paths.js";
import { blocks } from "../../../core/state.js";
import { clip, count, lines, listed, oneLine } from "../../../core/text.js";
import { toolsFor } from "../../../packs/all-tools.js";
import type { Code } from "../../../packs/code.js";
import type { Escape } from "../../../packs/escapes.js";
import { packOf } from "../../../packs/registry.js";
import { edited, type SourceText } from "../../../packs/syntax.js";
import { newSide, oldSide, type ParsedFiles } from "../../parsed.js";
import { shortcut } from "../../shortcut.js";
import { isOfTests } from "../../test-side.js";
import type { TaskOutcome, TaskRef, TreeFactory } from "../../tree-factory.js";
import type { Compared } from "../../weakening.js";

const GENERATED = /@generated|\bgenerated\b.{0,200}\bdo not (edit|modify)/i;

const checks = ({ tool, folder }: TaskRef, file: string): boolean =>
  isWithin(file, folder) && (packOf(file)?.escapes?.checkers.includes(tool) ?? false);

export async function typeEscapes(trees: TreeFactory, parsed: ParsedFiles): Promise<Compared> {
  const fresh = new Map<ChangedFile, Escape[]>();
  for (const [file, all] of await newEscapes(trees.change.files, parsed)) {
    const running = trees.head.planned.filter((task) => checks(task, file.path)).map(({ tool }) => tool);
    const markers = toolsFor(file.path).flatMap(({ name, suppression }) =>
      running.includes(name) && suppression !== "none" ? suppression : [],
    );
    // A comment for a checker that does not run here is tried by nothing else.
    const isTried = ({ isSuppression, start, end }: Escape): boolean =>
      isSuppression === true && markers.some(({ pattern }) => file.newText.slice(start, end).search(pattern) >= 0);
    const own = all.filter((each) => (running.length > 0 ? !isTried(each) : !each.needsProof));
    if (own.length > 0) fresh.set(file, own);
  }
  const hidden = await errorsWithout(fresh, trees);
  const findings = [...fresh].flatMap(([file, all]) => {
    // With one file undone, an error in any other comes from it too.
    const inFile = hidden.filter(({ path }) => path === file.path);
    const errors = inFile.length === 0 && fresh.size === 1 ? hidden : inFile;
    const plain = all.filter(({ needsProof }) => !needsProof);
    const shown = plain.length === 0 && errors.length > 0 ? all : plain;
    return shown.length > 0 ? finding(file, shown, errors) : [];
  });
  return { findings };
}

/** By file. Tests are left out, since they need casts for their mocks and their bad input. */
async function newEscapes(files: readonly ChangedFile[], parsed: ParsedFiles): Promise<Map<ChangedFile, Escape[]>> {
  const scriptOf = (file: SourceText): SourceText => packOf(file.path)?.escapes?.scriptOf?.(file) ?? file;
  const sources = files.filter(({ path }) => packOf(path)?.escapes && !packOf(path)?.files.declarations?.test(path));
  await parsed.load(sources.flatMap((file) => [oldSide(file), newSide(file)].map(scriptOf)));
  const sides = sources.map((file) => {
    const [old, now] = [oldSide(file), newSide(file)].map((side) => parsed.of(scriptOf(side)));
    // A base that does not parse may have had any of them.
    return { file, was: escapesIn(old, old), is: old || !file.before ? escapesIn(now, old) : [] };
  });
  const left = sides.flatMap(({ was }) => was.map(({ identity }) => identity));
  return new Map(
    sides.flatMap(({ file, was, is }) => {
      const fresh = is.filter(({ identity }) => !(left.includes(identity) && left.splice(left.indexOf(identity), 1)));
      // One whose code was edited is not new either.
      const number = (all: Escape[], name: string): number => all.filter((each) => each.name === name).length;
      const more = fresh.filter(({ name }) => number(is, name) > number(was, name));
      const isOwn = !isOfTests(file) && !GENERATED.test(file.newText.slice(0, 1000));
      return more.length > 0 && isOwn ? [[file, more] as const] : [];
    }),
  );
}

function escapesIn(tree: Code | undefined, old: Code | undefined): Escape[] {
  const pack = packOf(tree?.file.path);
  const all = (tree && pack?.escapes?.find(tree, old)) ?? [];
  const ofTests = all.length > 0 ? tree?.all().filter((node) => pack?.grammar.isForTests?.(node)) : [];
  return all
    .filter(({ start }) => !ofTests?.some((node) => node.start <= start && start < node.end))
    .sort((a, b) => a.start - b.start);
}

/** What the checkers find only once the escapes are undone. */
async function errorsWithout(fresh: Map<ChangedFile, Escape[]>, trees: TreeFactory): Promise<RawFinding[]> {
  const editsOf = (file: ChangedFile): NonNullable<Escape["undo"]> =>
    fresh.get(file)?.flatMap(({ undo = [] }) => undo) ?? [];
  const undone = [...fresh.keys()].filter((file) => editsOf(file).length > 0);
  const wanted = (task: TaskRef): boolean => undone.some(({ path }) => checks(task, path));
  if (!trees.head.planned.some(wanted)) return [];
  const open = await trees.checkout("the change without its type escapes", (file) =>
    undone.includes(file) ? { text: edited(file.newText, editsOf(file)) } : "new",
  );
  const [shown, atHead] = await Promise.all([open.run(wanted), trees.head.run(wanted)]);
  const errorsOf = (done: TaskOutcome[]): RawFinding[] =>
    done.flatMap(({ outcome }) => outcome.findings.filter(blocks));
  const keyOf = ({ rule, path, line }: RawFinding): string => JSON.stringify([rule, path, line]);
  const reported = new Set(errorsOf(atHead).map(keyOf));
  return errorsOf(shown).filter((found) => !reported.has(keyOf(found)));
}

function finding(
  { path, oldText, newText }: ChangedFile,
  escapes: readonly Escape[],
  errors: readonly RawFinding[],
): RawFinding {
  const [all, lineAt] = [lines(newText), (offset: number): number => lines(newText.slice(0, offset)).length];
  const code = escapes.slice(0, 5).flatMap(({ start, end }) => [lineAt(start), lineAt(end)]);
  const names = listed([...new Set(escapes.map(({ name }) => `\`${name}\``))], 3);
  const said = errors.map(({ rule, message }) => `${rule} (${clip(oneLine(message), 160)})`);
  const written = [...new Set(code)].map((line) => all[line - 1] ?? "");
  return shortcut({
    rule: "type-escape",
    did:
      `The change escapes the type checker in ${count(escapes.length, "places")}, with ${names}` +
      (said.length > 0 ? `, which hides ${listed(said, 2)}` : ""),
    fix: "Make the types fit, or handle the case that the checker objects to",
    path,
    line: code[0],
    old: written.flatMap((line) => formerly(line, oldText, all) ?? []).join("\n"),
    new: written.join("\n"),
  });
}

/** The line of the base that this one most likely replaces. */
function formerly(line: string, oldText: string, now: readonly string[]): string | undefined {
  const kept = new Set(now);
  const gone = lines(oldText).filter((each) => each.trim() !== "" && !kept.has(each));
  const nearest = gone.length > 0 ? closest(line, gone) : undefined;
  return nearest !== undefined && distance(line, nearest) <= line.trim().length * 0.6 ? nearest : undefined;
}
