// Finds the fixtures on each side of a change, which may have edited their globs too, and runs them on other trees.
import { CONFIG_FILE, parseConfig, readConfigText } from "../../../config/file.js";
import { folderMatcher, folderName } from "../../../config/project.js";
import type { Settings } from "../../../config/settings.js";
import { settingsFrom } from "../../../config/sources.js";
import { skipped } from "../../../core/outcome.js";
import { isWithin } from "../../../core/paths.js";
import { type Example, readFixture } from "../../../formats/fixture.js";
import type { Change } from "../../diff.js";
import type { TreeFactory } from "../../tree-factory.js";
import { isWorkflow, stepsUsingUs } from "../../workflow.js";
import type { FixtureSides } from "./fixtures.js";

type Side = "oldText" | "newText";

export function fixtureSides(trees: TreeFactory, settings: Settings): FixtureSides {
  const [{ change }, { repo }] = [trees, trees.head];
  const examples = (side: Side): Example[] => {
    const matchers = globsOn(side, change, settings.fixtures).map(folderMatcher);
    if (matchers.length === 0) return [];
    const edits = side === "oldText" ? change.files : [];
    const older = new Map(edits.flatMap(({ before, oldText }) => (before === undefined ? [] : [[before, oldText]])));
    const newer = new Set(edits.map(({ after }) => after));
    return [...repo.files.filter((file) => !newer.has(file)), ...older.keys()]
      .filter((file) => isWithin(file, ".") && matchers.some((isNamed) => isNamed(file)))
      .flatMap((file) => readFixture(file, older.get(file) ?? repo.text(file) ?? ""));
  };
  return {
    before: examples("oldText"),
    after: examples("newText"),
    async run(label, pick, files) {
      const tree = await trees.checkout(label, pick, [], { settings: { fixtures: [...files] } });
      const [done] = await tree.run(({ check }) => check === "intent");
      return done?.outcome ?? skipped("no fixtures");
    },
  };
}

/** The globs of each use of zero-check on one side. `applied` are those of this run, whatever set them. */
function globsOn(side: Side, change: Change, applied: string[]): string[][] {
  const edit = change.files.find(({ before, after }) => before === CONFIG_FILE || after === CONFIG_FILE);
  const inFile = (each: Side): string[] => {
    const isThere = (each === "oldText" ? edit?.before : edit?.after) === CONFIG_FILE;
    const text = edit ? (isThere ? edit[each] : "") : (readConfigText(change.root) ?? "");
    return orNone(() => parseConfig(text).fixtures ?? []);
  };
  const isFromFile = [inFile("oldText"), inFile("newText")].some((globs) => globs.join() === applied.join());
  const uses = change.files
    .filter(({ path }) => isWorkflow(path))
    .flatMap((file) => orNone(() => inputsIn(file[side], change.prefix)));
  const all = uses.length > 0 ? uses.map((globs) => globs ?? inFile(side)) : [isFromFile ? inFile(side) : applied];
  return all.filter((globs) => globs.length > 0);
}

/** The `fixtures` input of each step that runs zero-check on the folder. */
function inputsIn(text: string, folder: string): (string[] | undefined)[] {
  return stepsUsingUs(text)
    .filter((inputs) => folderName(inputs.path ?? ".") === folder)
    .map((inputs) => settingsFrom({ fixtures: inputs.fixtures || undefined }, String).fixtures);
}

/** A file that does not parse names no fixtures. */
function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}
