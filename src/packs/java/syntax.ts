import { type Definition, type Edit, insert, type Language, replace, textOf, type Version } from "../syntax.js";
import { javaFiles } from "./files.js";

const NO_DEFAULT = 'throw IllegalStateException("hollow: no default value")';
const KOTLIN_ZEROS: [RegExp, string][] = [
  [/^(Unit)?$/, ""],
  [/\?$/, "null"],
  [/^(Int|Long|Short|Byte)$/, "0"],
  [/^Double$/, "0.0"],
  [/^Float$/, "0f"],
  [/^Boolean$/, "false"],
  [/^String$/, '""'],
  [/^(List|Collection|Iterable)</, "emptyList()"],
  [/^Set</, "emptySet()"],
  [/^Map</, "emptyMap()"],
];

function javaZero(type: string): string {
  if (type === "void") return "";
  return type === "boolean" ? "false" : /^(int|long|short|byte|char|float|double)$/.test(type) ? "0" : "null";
}

function hollowKotlin(part: Definition, file: Version, type: string): Edit {
  // With no type written, the old expression is what gives the function one.
  if (part.kind === "expression" && /^(getter)?$/.test(type))
    return replace(part, `if (true) ${NO_DEFAULT} else (${textOf(part, file)})`);
  const zero = KOTLIN_ZEROS.find(([pattern]) => pattern.test(type))?.[1];
  if (part.kind === "expression") return replace(part, zero === undefined ? NO_DEFAULT : zero || "Unit");
  return replace(part, `{ ${zero === undefined ? NO_DEFAULT : `return ${zero}`} }`);
}

export const javaSyntax: Language = {
  reads: javaFiles.source,
  comment: "//",

  async outline(texts) {
    const { outlineOf } = await import("./code/index.js");
    const tooDeep = (error: unknown): undefined => {
      if (!(error instanceof RangeError)) throw error;
    };
    return Promise.all(texts.map((file) => outlineOf(file).catch(tooDeep)));
  },

  hollow(part, file) {
    // A constructor must set its final fields, and so cannot return early.
    if (part.zero === undefined) return [];
    if (file.path.endsWith(".kt")) return [hollowKotlin(part, file, part.zero)];
    return [insert(part.start + 1, ` if (true) { return ${javaZero(part.zero)}; } `)];
  },

  restore: (part, _file, old, oldFile) => (part.kind === old.kind ? [replace(part, textOf(old, oldFile))] : undefined),
};
