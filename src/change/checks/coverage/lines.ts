// Which of a file's changed lines hold code that a test could run.
import { diffArrays } from "diff";
import type { ChangedFile } from "../../../core/changed-file.js";
import { groupBy } from "../../../core/groups.js";
import { lines } from "../../../core/text.js";
import type { Code, Kind } from "../../../packs/code.js";
import type { Pack } from "../../../packs/pack.js";
import { exclusionsIn } from "../../coverage-settings/comments.js";

/** A file that differs in more lines than this is taken as all new. The time of a diff grows with their square. */
const MOST_EDITS = 4000;
const DECLARES: readonly Kind[] = ["import", "decorator", "parameter"];
const RUNS_AT_TOP: readonly Kind[] = ["assign", "statement", "branch", "try", "throw", "assert"];

export class ChangedSource {
  readonly path: string;
  /** By changed line, in order: the nodes that start there and can run. */
  readonly nodes: Map<number, Code[]>;
  /** Those lines, parted where a function ends or other code stands between. */
  readonly stretches: number[][];
  private readonly starts: number[];

  /** `isOld` tells the functions and statements that the base had, in any file and any layout. */
  constructor(
    file: ChangedFile,
    readonly tree: Code,
    readonly pack: Pack,
    isOld: (node: Code) => boolean,
  ) {
    this.path = file.path;
    this.starts = [0, ...[...file.newText.matchAll(/\r\n|\r|\n/g)].map(({ index, 0: end }) => index + end.length)];
    const changed = changedLines(file);
    const excluded = this.excluded(file.newText);
    const isIn = (node: Code): boolean => !excluded.has(node) && !isInert(node, pack) && !isOld(node);
    const runnable = excluded.has(tree) ? [] : tree.all(isIn).filter((node) => isIn(node) && canRun(node, pack));
    const byLine = groupBy(runnable, (node) => this.lineAt(node.start));
    // A line on which a function only begins, or a bracket only opens, has nothing of its own.
    const own = [...byLine].filter(([line, all]) => changed.has(line) && all.some(isWork));
    this.nodes = new Map(own.sort(([a], [b]) => a - b));
    const all = [...byLine].flatMap(([line, nodes]) => (nodes.some(isWork) ? line : [])).sort((a, b) => a - b);
    this.stretches = this.stretchesOf(all);
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  startOf(line: number): number {
    return this.starts[line - 1] ?? this.tree.file.text.length;
  }

  private stretchesOf(all: readonly number[]): number[][] {
    const found: number[][] = [];
    let last: Code | undefined;
    for (const line of all) {
      const [node] = this.nodes.get(line) ?? [];
      const holder = node && (node.above().findLast(({ kind }) => kind === "function") ?? this.tree);
      if (holder && holder === last) found.at(-1)?.push(line);
      else if (holder) found.push([line]);
      last = holder;
    }
    return found;
  }

  /** What the comments of the language's coverage tools leave out. */
  private excluded(text: string): Set<Code> {
    const comments = this.pack.coverage ? exclusionsIn(text, this.pack.coverage) : [];
    if (comments.some(({ isOfFile }) => isOfFile)) return new Set([this.tree]);
    const spans = comments.map(({ line, code, until }) => [line, until ?? line + lines(code).length - 1] as const);
    const marked = new Set(spans.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, at) => from + at)));
    const all = marked.size > 0 ? this.tree.all().slice(1) : [];
    // A block starts at its first statement where a language has no braces, and a comment on a branch spares its `else`.
    const isWhole = ({ kind }: Code): boolean => kind !== "block" && kind !== "branch";
    return new Set(
      all.flatMap((node) => {
        if (!marked.has(this.lineAt(node.start))) return [];
        return isWhole(node) ? node : node.kind === "branch" ? node.parts.filter(({ role }) => role !== "else") : [];
      }),
    );
  }
}

function changedLines({ oldText, newText }: ChangedFile): Set<number> {
  const [before, after] = [oldText, newText].map((text) => lines(text).map((line) => line.trimEnd())) as [
    string[],
    string[],
  ];
  const parts = (oldText ? diffArrays(before, after, { maxEditLength: MOST_EDITS }) : undefined) ?? [
    { added: true, removed: false, count: after.length },
  ];
  const changed = new Set<number>();
  let line = 0;
  for (const { added, count } of parts.filter(({ removed }) => !removed)) {
    for (let at = 1; added && at <= count; at += 1) changed.add(line + at);
    line += count;
  }
  return changed;
}

function isInert(node: Code, { grammar }: Pack): boolean {
  const { kind, role, parent, parts } = node;
  if (DECLARES.includes(kind) || role === "type" || role === "base" || role === "receiver") return true;
  if (role === "name" && (parent?.kind === "function" || parent?.kind === "type")) return true;
  // A declaration with no value, and a body that is only a string or a placeholder.
  if (kind === "assign" && !node.part("value")) return true;
  return (kind === "statement" && parts.every((each) => each.isLiteral)) || (grammar.isForTests?.(node) ?? false);
}

function canRun(node: Code, { mutation }: Pack): boolean {
  const chain = [node, ...node.above()];
  const holder = chain.find(
    (each) => each.kind === "type" || (each.role === "body" && each.parent?.kind === "function"),
  );
  if (holder) return holder.kind !== "type";
  return mutation.runsTopLevel && chain.some(({ kind }) => RUNS_AT_TOP.includes(kind));
}

/** A leaf, other than the name that a function is given. */
function isWork(node: Code): boolean {
  const isNameOfFunction = node.role === "target" && node.parent?.part("value")?.kind === "function";
  return (
    node.kind === "return" ||
    (node.parts.length === 0 && !["block", "function"].includes(node.kind) && !isNameOfFunction)
  );
}

/** The tree has no node for some signs, such as a slice's colon or the `?` of `?.`, so those between its leaves count too. */
function withoutLayout(unit: Code): string {
  const leaves = unit.all().filter(({ parts }) => parts.length === 0);
  const signs = [...leaves, { start: unit.end }].map(({ start }, at) =>
    unit.file.text.slice(leaves[at - 1]?.end ?? unit.start, start).replace(/(#|\/\/).*|\/\*[^]*?\*\/|[\s(),;\\]/g, ""),
  );
  return [unit.shape, ...signs].join("\n");
}

/**
 * Returns what tells a function or a statement of the top level that was only moved or laid out anew. Where it has
 * gained a copy, the changed lines say which is new.
 */
export function unchangedAmong(before: readonly Code[], after: readonly Code[]): (node: Code) => boolean {
  const unitsOf = (root: Code): Code[] => {
    const functions = root.all(({ kind }) => kind !== "function").filter(({ kind }) => kind === "function");
    return [...new Set([...root.parts, ...functions])];
  };
  const old = groupBy(before.flatMap(unitsOf), withoutLayout);
  const now = groupBy(after.flatMap(unitsOf), withoutLayout);
  const same = new Set([...now].flatMap(([key, all]) => (all.length <= (old.get(key)?.length ?? 0) ? all : [])));
  return (node) => same.has(node);
}
