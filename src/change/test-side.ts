// Which files belong with the tests, and so go with them from one tree to another.
import type { ChangedFile } from "../core/changed-file.js";
import { matchesAny } from "../core/patterns.js";
import { idiom, packOf } from "../packs/registry.js";
import { isLock, isManifest, isSource, isTestCode, isTestSettings } from "../projects/roles.js";
import { configsOf, isWhole } from "./tool-settings.js";

/** The usual homes of helpers that assert, and of results that tests compare with. */
const TEST_HELPER = /(^|\/)test[-_]?(util|helper|setup)s?(\/|\.\w+$)/;
const EXPECTED = /\.(snap|golden)$|__snapshots__\//;

/** Tests, the data and helpers that they use, and the runner's settings. */
export const isTestSide = (file: string): boolean =>
  (isTestCode(file) && !isManifest(file) && !isLock(file)) ||
  isTestSettings(file) ||
  configsOf(file, "tests").some(isWhole) ||
  (TEST_HELPER.test(file) && isSource(file)) ||
  EXPECTED.test(file);

/** The same for a changed file, whose text shows tests that the runner's settings give another name. */
export function isOfTests({ before, path, oldText, newText }: ChangedFile): boolean {
  const text = before === undefined ? newText : oldText;
  return isTestSide(before ?? path) || (isSource(path) && matchesAny(idiom("declaresTests", path), text));
}

export const editsInlineTests = (file: ChangedFile): boolean =>
  packOf(file.path)?.tests.inline?.areEditedIn(file) ?? false;
