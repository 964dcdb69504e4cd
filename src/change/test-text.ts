// What the text of tests tells about why a test fails.
import type { ChangedFile } from "../core/changed-file.js";
import type { TestRecord } from "../core/outcome.js";
import { folderOf } from "../core/paths.js";
import { capturesOf, matchesAny } from "../core/patterns.js";
import type { Tree } from "../core/repository.js";
import { lines } from "../core/text.js";
import { idiom, packOf, PACKS } from "../packs/registry.js";

export const titleOf = ({ id }: TestRecord): string => id.replace(/^.*?(::| > |: )/, "");

/** What loads as one with a test's file: the file, or its folder. */
export const unitOf = (file: string): string => (packOf(file)?.tests.unit === "folder" ? folderOf(file) : file);

/** The same test on two trees has the same key, whichever project runs it. */
export const keyOf = (test: TestRecord): string =>
  test.file === undefined ? test.id : `${unitOf(test.file)} ${titleOf(test)}`;

/** A test whose runner names no file is looked for among those that the change touches. */
export function located(test: TestRecord, files: readonly ChangedFile[], tree: Tree): TestRecord {
  if (test.file !== undefined) return test;
  const places = PACKS.flatMap((pack) => {
    const own = files.map(({ path }) => path).filter((path) => packOf(path) === pack);
    return pack.tests.inline?.locate(test, own, tree) ?? [];
  });
  return { ...test, ...places[0] };
}

/** A test's own lines, as far as indentation tells, and where they start. */
export function bodyOf(test: TestRecord, tree: Tree): { text: string; line?: number } {
  const { file } = test;
  const all = lines((file && tree.text(file)) ?? "");
  const start = test.line ?? packOf(file)?.tests.lineOf?.(test, all);
  if (!start) return { text: "" };
  const depth = (text = ""): number => text.search(/\S/);
  const own = all.slice(start - 1);
  const opening = Math.max(
    0,
    own.findIndex((text) => text.trimEnd().endsWith("{") || matchesAny(idiom("bodyOpening", file), text)),
  );
  const end = own.findIndex(
    (text, at) => at > opening && depth(text) >= 0 && depth(text) <= depth(own[0]) && !/^\s*[)\]}]/.test(text),
  );
  return {
    text: own
      .slice(0, end < 0 ? undefined : end)
      .join("\n")
      .trimEnd(),
    line: start,
  };
}

/** Some runners report a test that fails as it is expected to as passed. */
export const expectsFailure = (test: TestRecord, tree: Tree): boolean =>
  matchesAny(packOf(test.file)?.idioms.expectedFailure ?? [], lines(bodyOf(test, tree).text)[0] ?? "");

/** The names that a failure's message says do not exist. */
export const missingIn = (message: string): string[] =>
  capturesOf(idiom("missingName"), message).flatMap((written) => written.split(/[./:]/).at(-1) || []);
