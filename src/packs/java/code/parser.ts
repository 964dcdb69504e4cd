// tree-sitter, which scripts/copy-parsers.ts puts among the pack's assets.
import { createRequire } from "node:module";
import type * as TreeSitter from "web-tree-sitter";
import { packAsset } from "../../../system/files.js";
import type { SourceText, Span } from "../../syntax.js";

/** A named node, as plain data. */
export interface Node extends Span {
  type: string;
  /** What the grammar calls it in its parent. */
  field?: string;
  children: Node[];
}

export interface Syntax {
  top: Node;
  comments: Span[];
}

let library: Promise<typeof TreeSitter> | undefined;
const parsers = new Map<string, Promise<TreeSitter.Parser>>();

async function load(language: string): Promise<TreeSitter.Parser> {
  library ??= (async () => {
    const file = packAsset("java", "parsers", "web-tree-sitter.cjs");
    const loaded = createRequire(file)(file) as typeof TreeSitter;
    await loaded.Parser.init();
    return loaded;
  })();
  const { Parser, Language } = await library;
  return new Parser().setLanguage(await Language.load(packAsset("java", "parsers", `tree-sitter-${language}.wasm`)));
}

export const isKotlin = ({ path }: SourceText): boolean => path.endsWith(".kt");

/** The parser recovers from syntax that it does not know, so every text has a tree. */
export async function syntaxOf(file: SourceText): Promise<Syntax> {
  const language = isKotlin(file) ? "kotlin" : "java";
  const parser = parsers.get(language) ?? load(language);
  parsers.set(language, parser);
  const tree = (await parser).parse(file.text);
  const top: Node = { type: "file", start: 0, end: file.text.length, children: [] };
  const [comments, holders, cursor] = [[] as Span[], [top], tree?.walk()];
  for (let goesOn = cursor?.gotoFirstChild(); cursor && goesOn;) {
    const { nodeType: type, startIndex: start, endIndex: end } = cursor;
    const node: Node = { type, start, end, field: cursor.currentFieldName ?? undefined, children: [] };
    const isCode = cursor.nodeIsNamed && !cursor.nodeIsMissing && !type.endsWith("comment");
    if (isCode) holders.at(-1)?.children.push(node);
    else if (type.endsWith("comment")) comments.push({ start, end });
    if (isCode && cursor.gotoFirstChild()) holders.push(node);
    else while (goesOn && !cursor.gotoNextSibling()) goesOn = cursor.gotoParent() && holders.pop() !== undefined;
  }
  cursor?.delete();
  tree?.delete();
  return { top, comments };
}
