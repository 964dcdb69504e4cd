import type { Code } from "../code.js";
import { escapingComments } from "../common/comments.js";
import { type Escape, escapeAt, type TypeEscapes } from "../escapes.js";
import type { Edit } from "../syntax.js";

const COMMENT = /\/[/*][/* \t]{0,9}(@ts-(?:ignore|nocheck|expect-error))\b/gi;
/** A component's scripts, and Astro's front matter. */
const SCRIPT = /(^---|<script\b(?:"[^"]{0,200}"|[^">]){0,200}>)([^]*?)(?=<\/script>|\n---|$)/g;

/** The text between two offsets gives way to `text`, and keeps its line ends. */
const inPlaceOf = ({ file }: Code, start: number, end: number, text: string): Edit => ({
  start,
  end,
  text: text + file.text.slice(start, end).replace(/[^\n]/g, ""),
});

function castEscape(cast: Code): Escape[] {
  const [type, inner] = [cast.part("type")?.written ?? "", cast.part("value")];
  const through = inner?.kind === "cast" ? inner.part("type")?.written : undefined;
  const isDouble = through === "unknown" || through === "any";
  const isInner = cast.role === "value" && cast.parent?.kind === "cast" && type === "any";
  const value = isDouble ? inner?.part("value") : inner;
  if (!value || isInner || !(isDouble || /^(any(\[\])?|never)$/.test(type))) return [];
  const undo = [inPlaceOf(cast, cast.start, value.start, "("), inPlaceOf(cast, value.end, cast.end, ")")];
  return [{ ...escapeAt(cast, isDouble ? `as ${through} as` : `as ${type}`), undo }];
}

/** The annotations, each by the names of all that holds it. */
function annotationsIn(tree: Code): Map<string, Code> {
  const all = tree.all().filter(({ text }) => text === "TSTypeAnnotation");
  return new Map(
    all.map((each) => [
      each
        .above()
        .flatMap(({ name }) => name || [])
        .join(" "),
      each,
    ]),
  );
}

/** An `any` in place of the type that the base had there, or of the one that a variable's value would give it. */
function annotationEscapes(tree: Code, old: Code | undefined): Escape[] {
  const before = old && annotationsIn(old);
  return [...annotationsIn(tree)].flatMap(([key, node]) => {
    if (node.parts[0]?.text !== "TSAnyKeyword") return [];
    const was = before?.get(key)?.written.replace(/\s+/g, " ");
    const isInferred = node.parent?.role === "target" && node.parent.parent?.part("value") !== undefined;
    const escape = { ...escapeAt(node, ": any"), identity: `${key}: any`, needsProof: true };
    const better = was ?? (isInferred ? "" : undefined);
    return better === undefined ? [] : { ...escape, undo: [inPlaceOf(node, node.start, node.end, better)] };
  });
}

export const nodeEscapes: TypeEscapes = {
  checkers: ["tsc", "svelte-check", "astro-check"],
  find: (tree, old) => [
    ...escapingComments(tree, COMMENT).map((each) => ({ ...each, isSuppression: true })),
    ...tree.find("cast").flatMap(castEscape),
    ...annotationEscapes(tree, old),
  ],
  scriptOf({ path, text }) {
    if (!/\.(vue|svelte|astro)$/.test(path)) return undefined;
    const blank = (part: string): string => part.replace(/[^\n]/g, " ");
    let script = "";
    for (const { index, 1: opening = "", 2: code = "" } of text.matchAll(SCRIPT))
      script += blank(text.slice(script.length, index + opening.length)) + code;
    return { path: `${path}.ts`, text: script };
  },
};
