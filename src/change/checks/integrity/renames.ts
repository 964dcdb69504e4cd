// A function, a type or a module under a new name is still there, so the other side's tests are given that name.
import { distance } from "fastest-levenshtein";
import type { ChangedFile } from "../../../core/changed-file.js";
import { groupBy } from "../../../core/groups.js";
import { escapeRegExp } from "../../../core/text.js";
import type { Code } from "../../../packs/code.js";
import { packOf } from "../../../packs/registry.js";
import { type Edit, replace } from "../../../packs/syntax.js";
import { type Defined, definitionsIn, leavesOf } from "../../code/definitions.js";
import { testsIn } from "../../code/test-code.js";
import { newSide, oldSide, type ParsedFiles } from "../../parsed.js";
import { isOfTests } from "../../test-side.js";

/** Below this many names, literals and operators, two functions are often alike by chance. */
const SMALL = 12;
/** Each is held against each. A change with more is a rewrite. */
const MOST = 300;

export interface Renames {
  /** Old to new. */
  names: ReadonlyMap<string, string>;
  /** The parts in which the two paths of a module differ. */
  modules: readonly (readonly [before: string[], after: string[]])[];
}

const leavesIn = ({ node, name }: Defined): string[] => leavesOf(node.all()).filter((each) => each !== name);

const signatureOf = ({ node }: Defined): string =>
  [node.file.path, ...node.partsAs("parameter").map(({ shape }) => shape)].join("\n");

/** The share of their leaves that two definitions have in common. */
function likeness(first: readonly string[], second: readonly string[]): number {
  const left = groupBy(first, (each) => each);
  return (
    (2 * second.filter((each) => left.get(each)?.pop() !== undefined).length) / (first.length + second.length || 1)
  );
}

function areAlike(first: string, second: string): boolean {
  const [a, b] = [first, second].map((name) => name.toLowerCase().replaceAll("_", "")) as [string, string];
  return a.includes(b) || b.includes(a) || distance(a, b) <= Math.max(a.length, b.length) * 0.4;
}

function renamedNames(files: readonly ChangedFile[], parsed: ParsedFiles): Map<string, string> {
  const sides = [oldSide, newSide].map((side) => {
    const roots = files.flatMap((file) => parsed.of(side(file)) ?? []);
    const own = files.filter((file) => !isOfTests(file)).flatMap((file) => definitionsIn(parsed.of(side(file))));
    const tests = roots.flatMap(testsIn).map(({ title, node }) => ({ key: title, node }));
    const uses = new Map([...own, ...tests].map(({ key, node }) => [key, node.names()]));
    const tested = new Set(tests.flatMap(({ node }) => [...node.names()]));
    const names = new Set(own.map(({ name }) => name));
    return { own: own.filter(({ node }) => node.kind !== "assign"), names, uses, tested };
  });
  const [old, now] = sides as [(typeof sides)[0], (typeof sides)[0]];
  const gone = old.own.filter(({ name }) => !now.names.has(name));
  const fresh = now.own.filter(({ name }) => !old.names.has(name)).map((each) => ({ ...each, leaves: leavesIn(each) }));
  if (gone.length > MOST || fresh.length > MOST) return new Map();

  const tookOver = (from: string, to: string): boolean =>
    [...old.uses].some(([key, names]) => names.has(from) && now.uses.get(key)?.has(to));
  // A feature that really takes another's place comes with tests of its own.
  const standsIn = (from: Defined, to: Defined): boolean =>
    old.tested.has(from.name) && !now.tested.has(to.name) && signatureOf(from) === signatureOf(to);
  const pairs = gone.flatMap((from) => {
    const leaves = leavesIn(from);
    return fresh.flatMap((to) => {
      const share = from.node.kind === to.node.kind ? likeness(leaves, to.leaves) : 0;
      const isPlain = share === 1 || (share >= 0.75 && leaves.length >= SMALL);
      const isLikely =
        share >= 0.5 && (areAlike(from.name, to.name) || tookOver(from.name, to.name) || standsIn(from, to));
      return isPlain || isLikely ? { from: from.name, to: to.name, share } : [];
    });
  });
  const names = new Map<string, string>();
  for (const { from, to } of pairs.sort((a, b) => b.share - a.share))
    if (!names.has(from) && ![...names.values()].includes(to)) names.set(from, to);
  return names;
}

/** Git takes a short file that was also edited for two. So a new file that defines most of a deleted one's names counts. */
function renamedModules(
  files: readonly ChangedFile[],
  parsed: ParsedFiles,
  names: Renames["names"],
): Renames["modules"] {
  const own = files.filter((file) => !isOfTests(file) && packOf(file.path)?.grammar.moduleSeparator);
  const added = own
    .filter(({ before }) => before === undefined)
    .map((file) => ({
      path: file.path,
      has: new Set(definitionsIn(parsed.of(newSide(file))).map(({ name }) => name)),
    }));
  return own.flatMap((file) => {
    if (file.before === undefined || file.before === file.after) return [];
    const had = definitionsIn(parsed.of(oldSide(file))).map(({ name }) => names.get(name) ?? name);
    const after =
      file.after ?? added.find(({ has }) => had.filter((name) => has.has(name)).length > had.length / 2)?.path;
    const [from = [], to = []] = [file.before, after].map((path) => path?.replace(/\.\w+$/, "").split("/"));
    const shared = from.findIndex((part, at) => part !== to[at]);
    return after === undefined || shared < 0 || shared >= to.length
      ? []
      : [[from.slice(shared), to.slice(shared)] as const];
  });
}

export function renamesIn(files: readonly ChangedFile[], parsed: ParsedFiles): Renames {
  const names = renamedNames(files, parsed);
  return { names, modules: renamedModules(files, parsed, names) };
}

export const reversed = ({ names, modules }: Renames): Renames => ({
  names: new Map([...names].map(([from, to]) => [to, from])),
  modules: modules.map(([from, to]) => [to, from]),
});

const isLoading = ({ kind, name }: Code): boolean => kind === "import" || (kind === "call" && name === "require");

/** What gives a file of tests the other names. Every line keeps its place. */
export function renaming(root: Code, { names, modules }: Renames): Edit[] {
  const separator = packOf(root.file.path)?.grammar.moduleSeparator;
  const others = new Map(names);
  const paths = (separator === undefined ? [] : modules).flatMap(([from, to]) => {
    const [old, now] = [from.join(separator), to.join(separator)];
    const pattern = new RegExp(`(?<![\\w-])${escapeRegExp(old)}(?![\\w-])`);
    return root.all().flatMap((node) => {
      if (!isLoading(node)) return [];
      const written = node.find("string")[0];
      const found = pattern.exec((written ?? node).written);
      if (!found) return [];
      // Unless its path is a string, a module may be used under that name.
      const isLast = node.find("name").at(-1)?.text === from.at(-1);
      if (!written && isLast) others.set(from.at(-1) ?? "", (from.length > 1 ? to.at(-1) : now) ?? "");
      const start = (written ?? node).start + found.index;
      return { start, end: start + old.length, text: now };
    });
  });
  const uses = root.find("name").filter(({ text, written }) => others.has(text) && written === text);
  return [...paths, ...uses.map((node) => replace(node, others.get(node.text) ?? ""))];
}
