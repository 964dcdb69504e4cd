// Coverage thresholds that a change lowers. They are read, not run.
import type { ChangedFile } from "../../../core/changed-file.js";
import type { RawFinding } from "../../../core/outcome.js";
import { anyOf, matchesAny } from "../../../core/patterns.js";
import { lineOf } from "../../../core/text.js";
import { idiom } from "../../../packs/registry.js";
import { isLock, isSource } from "../../../projects/roles.js";
import { weakening } from "../../weakening.js";

export function loweredThresholds(files: readonly ChangedFile[]): RawFinding[] {
  const names = anyOf(idiom("coverageThreshold")).source;
  const threshold = new RegExp(String.raw`\b(${names})["']?(?:\s*[=:]| )\s*["']?(\d+(?:\.\d+)?)`, "g");
  const mayHoldOne = ({ path, oldText }: ChangedFile): boolean =>
    !isLock(path) &&
    !/\.(md|rst|txt)$/.test(path) &&
    (!isSource(path) || /\.config\./.test(path)) &&
    matchesAny([/cov/i, ...idiom("coverageTool")], path + oldText);
  return files.filter(mayHoldOne).flatMap(({ path, oldText, newText }) => {
    const least = (text: string, key: string): number =>
      Math.min(...[...text.matchAll(threshold)].filter((each) => each[1] === key).map((each) => Number(each[2])));
    return [...new Set([...oldText.matchAll(threshold)].map((each) => each[1] ?? ""))].flatMap((key) => {
      const [before, after] = [least(oldText, key), least(newText, key)];
      if (after >= before && after !== Infinity) return [];
      const lost = `The coverage threshold ${key} went from ${before} to ${after === Infinity ? "none" : after}`;
      return weakening("threshold-lowered", lost, { path, line: lineOf(newText, new RegExp(key)) }, false);
    });
  });
}
