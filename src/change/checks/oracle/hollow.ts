// Writes the change's source with its names kept and its new behaviour taken out.
import { wordsIn } from "../../../core/text.js";
import {
  type Definition,
  type Edit,
  edited,
  type Literal,
  replace,
  textOf,
  type Version,
} from "../../../packs/syntax.js";
import type { ChangedSource } from "./sources.js";
import { isStub } from "./stubs.js";

interface Manner {
  /** Whether what the base had goes back to what it was, where that fits. Otherwise it is hollowed as if new. */
  restores: boolean;
  /** Whether hollow functions still work while modules load. */
  late: boolean;
  /** Whether new values are altered. */
  alters: boolean;
}

export interface Hollowed extends Manner {
  texts: Map<ChangedSource, string>;
}

/** The most faithful first. Each later one is for a tree that would not load. */
const MANNERS: Manner[] = [true, false].flatMap((restores) => [
  { restores, late: false, alters: true },
  { restores, late: true, alters: true },
  { restores, late: true, alters: false },
]);

/** Parts that share a name, such as a getter and its setter, are told apart by their order. */
function byKey({ parts }: Version): Map<string, Definition> {
  const seen = new Map<string, number>();
  return new Map(
    parts.map((part) => {
      seen.set(part.key, (seen.get(part.key) ?? 0) + 1);
      return [`${part.key} ${seen.get(part.key)}`, part];
    }),
  );
}

/** The parts whose code is new, each with what it was. One that was only renamed or moved has nothing new. */
export function changedParts(
  sources: readonly ChangedSource[],
): { source: ChangedSource; part: Definition; old?: Definition }[] {
  const sides = sources.map((source) => ({ source, before: byKey(source.before), after: byKey(source.after) }));
  const left = new Set(
    sides.flatMap(({ before, after }) => [...before].flatMap(([key, { code }]) => (after.has(key) ? [] : code))),
  );
  return sides.flatMap(({ source, before, after }) =>
    [...after].flatMap(([key, part]) => {
      const old = before.get(key);
      return (old ? old.code === part.code : left.has(part.code)) ? [] : [{ source, part, old }];
    }),
  );
}

/** Another value of the same type. A zero would make a division fail, and "is it set?" pass for a test. */
function altered(literal: Literal, file: Version): Edit {
  const written = textOf(literal, file);
  if (literal.kind === "string") return replace(literal, `"hollow${literal.start}"`);
  if (literal.kind === "pattern") return replace(literal, `/hollow/${/\w{0,9}$/.exec(written)?.[0]}`);
  if (literal.kind === "boolean")
    return replace(literal, { true: "false", false: "true", True: "False" }[written] ?? "True");
  // The last digit before any exponent or type, so that the number keeps its form and stays in range.
  const digit = /^0[box]/i.test(written) ? /\d(?=[a-f_]*([iu]\w+)?$)/i : /\d(?=[._]*([a-z].*)?$)/i;
  const other = (old: string): string =>
    old === "0" ? "1" : old === "1" && /^0b/i.test(written) ? "0" : old === "1" ? "2" : String(Number(old) - 1);
  return replace(literal, written.replace(digit, other));
}

/** The words outside functions and comments: imports, and what the file declares. */
function declaredIn(file: Version): Set<string> {
  const bodies = file.parts.filter((part) => part.kind !== "value").map((part) => replace(part, " "));
  return wordsIn(edited(file.text, bodies).replace(/^[ \t]*(#|\/\/|\/?\*).*|"""[\s\S]*?"""/gm, ""));
}

/** Returns a function that says whether the names which an old part used are still there. */
function fitting({ before, after }: ChangedSource): (old: Definition, part: Definition) => boolean {
  const [was, is] = [declaredIn(before), declaredIn(after)];
  const signature = (part: Definition, file: Version): Set<string> => wordsIn(file.text.slice(part.head, part.start));
  return (old, part) => {
    const [had, has] = [signature(old, before), signature(part, after)];
    return [...wordsIn(textOf(old, before))].every((word) =>
      had.has(word) ? has.has(word) : !was.has(word) || is.has(word),
    );
  };
}

function editsFor(
  source: ChangedSource,
  part: Definition,
  old: Definition | undefined,
  { late, alters }: Manner,
): Edit[] {
  const { language, before, after } = source;
  if (part.kind !== "value")
    return (old && language?.restore(part, after, old, before)) ?? language?.hollow(part, after, late) ?? [];
  if (old) return [replace(part, `(${textOf(old, before)})`)];
  return alters ? (part.literals ?? []).map((literal) => altered(literal, after)) : [];
}

/** The ways to take the behaviour out, each different from those before it. Empty when there is none to take. */
export function hollowings(sources: readonly ChangedSource[]): Hollowed[] {
  const fits = new Map(sources.map((source) => [source, fitting(source)]));
  const behaving = changedParts(sources).filter(({ source, part, old }) => old || !isStub(part, source.tree));
  const changed = behaving.map(({ source, part, old }) => {
    const isAlike = old !== undefined && (old.kind === "value") === (part.kind === "value");
    return { source, part, old: isAlike && fits.get(source)?.(old, part) ? old : undefined };
  });
  const seen = new Set<string>();
  return MANNERS.flatMap((manner) => {
    const edits = sources.map((source) =>
      changed
        .filter((each) => each.source === source)
        .flatMap(({ part, old }) => editsFor(source, part, manner.restores ? old : undefined, manner)),
    );
    const key = JSON.stringify(edits);
    if (edits.flat().length === 0 || seen.has(key)) return [];
    seen.add(key);
    const texts = sources.flatMap((source, at): [ChangedSource, string][] => {
      const own = edits[at] ?? [];
      const more = source.language?.finish?.(source.after, manner.late) ?? [];
      return own.length > 0 ? [[source, edited(source.after.text, [...more, ...own])]] : [];
    });
    return [{ ...manner, texts: new Map(texts) }];
  });
}
