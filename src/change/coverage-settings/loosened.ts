// Compares a folder's coverage settings before and after a change.
import picomatch from "picomatch";
import { listed } from "../../core/text.js";
import type { Shortcut } from "../shortcut.js";
import type { Setting } from "./settings.js";

export type Loosening = Pick<Shortcut, "did" | "line" | "old" | "new"> & { path: string };

export interface Sides {
  was: readonly Setting[];
  is: readonly Setting[];
}

/** A source file's path from the settings' folder, on both sides. */
export interface Measured {
  before: string;
  after: string;
}

const ofKind = (all: readonly Setting[], kind: Setting["kind"]): Setting[] => all.filter((each) => each.kind === kind);
/** NaN where it is computed. A floor may come with a sign or a comparison, as in ">= 80%". */
const amount = ({ value }: Setting): number => Number(/^(?:current )?(?:>=? ?)?(-?[\d.]+)%?$/.exec(value)?.[1]);

const loosening = (did: string, old: Setting | undefined, now: Setting | undefined): Loosening => ({
  did,
  path: (now ?? old)?.path ?? ".",
  line: now?.line,
  old: old?.text,
  new: now?.text,
});

/** `elsewhere` are the settings that the change gives other folders, to which a floor may have moved. */
export function loweredFloors({ was, is }: Sides, elsewhere: readonly Setting[]): Loosening[] {
  const floorsLike = (all: readonly Setting[], { measure, of }: Setting): Setting[] =>
    ofKind(all, "floor")
      .filter((each) => each.measure === measure && each.of === of)
      .sort((a, b) => amount(b) - amount(a));
  const kinds = new Map(ofKind(was, "floor").map((each) => [`${each.measure} ${each.of}`, each]));
  const lowered = [...kinds.values()].flatMap((kind) => {
    const [older, own] = [floorsLike(was, kind), floorsLike(is, kind)];
    // Another tool may count in another way, so a floor that is gone is held against any that came.
    const others = unmatched(ofKind([...is, ...elsewhere], "floor"), was).sort((a, b) => amount(b) - amount(a));
    const [gone, come] = [unmatched(older, own), unmatched(own, older)];
    return Array.from({ length: Math.max(gone.length, come.length) }, (_, at) => ({
      old: gone[at] ?? older.at(-1) ?? kind,
      now: come[at] ?? own[0] ?? others[0],
    })).filter(({ old, now }) => (now ? amount(now) < amount(old) : amount(old) > 0));
  });
  // The measures of one file are lowered together, and make one finding.
  return [...new Set(lowered.map(({ old, now }) => (now ?? old).path))].map((path) => {
    const own = lowered.filter(({ old, now }) => (now ?? old).path === path);
    const steps = own.map(
      ({ old, now }) =>
        `${[old.name, old.of].filter(Boolean).join(" of ")} from ${old.value} to ${now?.value ?? "none"}`,
    );
    const side = (key: "old" | "now"): string => [...new Set(own.map((each) => each[key]?.text))].join("\n");
    return {
      did: `The coverage floor was lowered: ${listed(steps, 4)}`,
      path,
      line: own[0]?.now?.line,
      old: side("old"),
      new: side("now"),
    };
  });
}

/** Those of `some` that are left once each of `others` has been paired with one of its value. */
function unmatched(some: readonly Setting[], others: readonly Setting[]): Setting[] {
  const keyOf = ({ kind, measure, of, value }: Setting): string => [kind, measure, of, value].join(" ");
  const left = others.map(keyOf);
  return some.filter((each) => !(left.includes(keyOf(each)) && left.splice(left.indexOf(keyOf(each)), 1)));
}

/** A floor that stays as it was, and that nothing checks any more. */
export function switchedOff({ was, is }: Sides, elsewhere: readonly Setting[]): Loosening[] {
  const [floor] = ofKind(is, "floor");
  if (!floor || ofKind(was, "floor").length === 0) return [];
  const [on] = ofKind(was, "on");
  const isGone = on && ofKind([...is, ...elsewhere], "on").length === 0;
  // A second script that runs without coverage leaves the first as it was.
  const off = unmatched(ofKind(is, "off"), was).find(
    ({ text }) =>
      isGone ||
      ofKind(is, "on").some((each) => each.text === text) ||
      ofKind(is, "on").length < ofKind(was, "on").length,
  );
  const did = `Coverage is no longer held to its floor (${floor.name} ${floor.value})`;
  return isGone || off ? [loosening(did, on, off)] : [];
}

/** The source files that were measured, or would have been, and now are not. */
export function omittedFiles({ was, is }: Sides, sources: readonly Measured[]): Loosening[] {
  if (was.length === 0 || is.length === 0) return [];
  const [wasOut, isOut] = [leftOutBy(was), leftOutBy(is)];
  const lost = sources.flatMap(({ before, after }) => {
    const by = isOut(after);
    return by && !wasOut(before) ? { file: after, by } : [];
  });
  return [...new Set(lost.map(({ by }) => by.path))].map((path) => {
    const own = lost.filter(({ by }) => by.path === path);
    const now = own[0]?.by;
    const did = `Coverage no longer counts ${listed(
      own.map(({ file }) => file),
      3,
    )}`;
    return loosening(
      did,
      was.find(({ name, text }) => name === now?.name && !is.some((each) => each.text === text)),
      now,
    );
  });
}

/** Returns a function that gives the setting that leaves a file out. */
export function leftOutBy(all: readonly Setting[]): (file: string) => Setting | undefined {
  const matchersOf = (kind: Setting["kind"]): { setting: Setting; matches: (file: string) => boolean }[] =>
    ofKind(all, kind).map((setting) => ({ setting, matches: picomatch(globsOf(setting), { dot: true, bash: true }) }));
  const [omits, includes] = [matchersOf("omit"), matchersOf("include")];
  return (file) => {
    // With a folder before it, a pattern that starts with `*/` fits a file at the top too.
    const fits = ({ matches }: (typeof omits)[number]): boolean => matches(`top/${file}`);
    return omits.find(fits)?.setting ?? (includes.some(fits) ? undefined : includes[0]?.setting);
  };
}

const MOST_PATTERN = 300;

/** Only the literal parts of an expression are used, since a stranger's may take any time to match. */
function globsOf({ kind, value, syntax }: Setting): string[] {
  const plain = value
    .slice(0, MOST_PATTERN)
    .replace(/^(<rootDir>|\.)(\/|$)/, "")
    .replace(/\/$/, "");
  if (syntax === "expression") {
    const glob = plain
      .replace(/\.[*+]/g, "*")
      .replace(/\\(.)/g, "$1")
      .replace(/[$^]/g, "")
      .replace(/\((\?:)?/g, "@(");
    return [`*@(${glob})*`];
  }
  const path =
    syntax === "module" && /^[\w.]+$/.test(plain) ? plain.replaceAll(".", "/") : plain.replaceAll("**/", "{,*/}");
  // What is computed may take in any file.
  return plain === "" || (kind === "include" && /\$|\{\w+\}/.test(plain))
    ? ["*"]
    : [`{,*/}${path}`, `{,*/}${path}/*`, ...(syntax === "module" ? [`*/${path}.*`] : [])];
}
