// One missing name keeps a whole file or package of tests from loading. Without what uses it, the rest can be compared.
import { escapeRegExp, lines, wordsIn } from "../../core/text.js";

/** The text with no import of these names, nor of modules of these names. `imports` capture `from` and `names`. */
export function withoutImports(text: string, missing: readonly string[], imports: readonly RegExp[]): string {
  if (missing.length === 0) return text;
  const any = missing.map(escapeRegExp).join("|");
  const asModule = new RegExp(`(^|[./])(${any})(\\.[cm]?[jt]sx?)?$`);
  const asName = new RegExp(`(?<!as )\\b(${any})\\b( as \\w+)?\\s*,?`, "g");
  const pruned = (statement: string, { from = "", names = "" }: Partial<Record<string, string>>): string => {
    const left = names.replace(asName, "").replace(/,\s*$/, " ");
    if (names.search(asName) < 0) return statement;
    const at = statement.lastIndexOf(names, statement.startsWith("from") ? undefined : statement.lastIndexOf(from) - 2);
    return wordsIn(left.replace(/#.*|\/\/.*/g, "")).size === 0
      ? ""
      : statement.slice(0, at) + left + statement.slice(at + names.length);
  };
  return imports.reduce(
    (all, pattern) =>
      all.replace(pattern, (statement, ...rest: unknown[]) => {
        const parts = rest.at(-1) as Partial<Record<string, string>>;
        return asModule.test(parts.from ?? "") ? "" : pruned(statement, parts);
      }),
    text,
  );
}

interface Declarations {
  opening: RegExp;
  /** An import that may stand below a declaration. */
  import?: RegExp;
  /** A declaration without which the other tests would not be the same. */
  essential?: RegExp;
}

/** The text without the declarations and imports that hold these lines. */
export function withoutDeclarations(text: string, faulty: readonly number[], syntax: Declarations): string {
  const all = lines(text);
  const kept = [...all];
  const depth = (line = ""): number => line.search(/\S/);
  for (const at of faulty.map((line) => line - 1)) {
    const start = all.findLastIndex((line, n) => n <= at && syntax.opening.test(line));
    if (start < 0 || syntax.import?.test(all[at] ?? "")) {
      kept[at] = "";
      continue;
    }
    if (syntax.essential?.test(all[start] ?? "")) return text;
    const closes = (line: string): boolean => depth(line) === depth(all[start]) && /^\s*[})].*(?<![{(])$/.test(line);
    const end = /[{(,]\s*(\/\/.*)?$/.test(all[start] ?? "")
      ? all.findIndex((line, n) => n > start && closes(line))
      : start;
    let first = start;
    while (/^\s*#\[/.test(all[first - 1] ?? "")) first -= 1;
    if (end >= at) kept.fill("", first, end + 1);
  }
  return kept.join("\n");
}
