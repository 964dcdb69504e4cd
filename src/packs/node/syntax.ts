import { insert, type Language, replace, type SourceText, textOf } from "../syntax.js";

const isTyped = ({ path }: SourceText): boolean => /\.[cm]?tsx?$/.test(path);

/** Not a literal, which would make the rest of the body unreachable and so change the types that it infers. */
const ALWAYS = "[].length === 0";
/** A microtask runs once the modules that load together have all done so. */
const WHEN_LOADED = "\n;var hollowLoaded; Promise.resolve().then(() => { hollowLoaded = true; });\n";

export const nodeSyntax: Language = {
  reads: /\.[cm]?[jt]sx?$/,
  comment: "//",

  async outline(texts) {
    const { outlineJavaScript } = await import("./outline.js");
    return texts.map(outlineJavaScript);
  },

  hollow(part, file, late) {
    const guard = late ? "hollowLoaded" : ALWAYS;
    const zero = part.zero && isTyped(file) ? `${part.zero} as never` : part.zero;
    return part.kind === "block"
      ? [insert(part.at ?? part.start + 1, `;if (${guard}) return ${zero};`)]
      : [replace(part, `(${guard} ? ${zero} : (${textOf(part, file)}))`)];
  },

  restore(part, _file, old, oldFile) {
    const body = textOf(old, oldFile);
    return [replace(part, old.kind === "expression" && part.kind === "block" ? `{ return ${body}; }` : body)];
  },

  finish(file, late) {
    const { top } = file;
    const unchecked = top === undefined ? insert(0, "// @ts-nocheck\n") : insert(top, "\n// @ts-nocheck");
    return [unchecked, ...(late ? [insert(file.text.length, WHEN_LOADED)] : [])];
  },
};
