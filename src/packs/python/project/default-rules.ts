// How ruff's findings count in a project that chose no linter.
import type { RawFinding } from "../../../core/outcome.js";
import type { Tree } from "../../../core/repository.js";

/** What is a mistake under any style. ruff's own defaults include matters of taste. */
export const MISTAKES_ONLY = ["--select=E9,F", "--ignore=F403,F405,F541", "--extend-per-file-ignores=__init__.py:F401"];

/** Names and arguments that nothing uses, and code that is odd but runs. */
const HARMLESS = /^F(401|402|504|522|523|601|602|632|722|811|84\d)$/;
/** The first of two tests with one name never runs. */
const HIDES_A_TEST = /^Redefinition of unused `[tT]est/;
const DEFINES_ANY_NAME = /"\s*%((run|pylab|load)\b|store -r"|autoimport)/;

/** Only code that is certainly broken blocks. `magics` has the magics' lines of each notebook. */
export function severityOf(
  { rule, message, path = "" }: RawFinding,
  magics: Record<string, string> = {},
): RawFinding["severity"] {
  const name = rule === "F821" ? /`(\w+)`/.exec(message)?.[1] : undefined;
  const text = magics[path] ?? "";
  if (name && (DEFINES_ANY_NAME.test(text) || text.split(/\W/).includes(name))) return "warning";
  return HARMLESS.test(rule) && !HIDES_A_TEST.test(message) ? "warning" : "error";
}

/** A magic such as `%store -r rows` defines names that no linter can see. */
export const magicsIn = (files: readonly string[], tree: Tree): Record<string, string> =>
  Object.fromEntries(
    files
      .filter((file) => file.endsWith(".ipynb"))
      .map((file) => [
        file,
        (tree.text(file)?.match(/" {0,40}%[^"\n]{1,300}"?/g) ?? []).join("\n").replaceAll('\\n"', '"'),
      ]),
  );
