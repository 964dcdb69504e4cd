// What the name of a test and the text of its failure tell.
import type { TestRecord } from "../core/outcome.js";
import { folderOf } from "../core/paths.js";
import { capturesOf } from "../core/patterns.js";
import { idiom, packOf } from "../packs/registry.js";

export const titleOf = ({ id }: TestRecord): string => id.replace(/^.*?(::| > |: )/, "");

/** What loads as one with a test's file: the file, or its folder. */
export const unitOf = (file: string): string => (packOf(file)?.tests.unit === "folder" ? folderOf(file) : file);

/** The same test on two trees has the same key, whichever project runs it. */
export const keyOf = (test: TestRecord): string =>
  test.file === undefined ? (test.key ?? test.id) : `${unitOf(test.file)} ${titleOf(test)}`;

/** The names that a failure's message says do not exist. */
export const missingIn = (message: string): string[] =>
  capturesOf(idiom("missingName"), message).flatMap((written) => written.split(/[./:]/).at(-1) || []);
