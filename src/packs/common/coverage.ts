// Coverage settings that projects in any language have.
import type { CoverageSetting } from "../coverage.js";
import { configFiles } from "../tool.js";

export const COMMON_FILES = configFiles("{.,}codecov.{yml,yaml}");

const FLOOR_VARIABLE = /^(MIN(IMUM)?_COV(ERAGE)?|COV(ER|ERAGE)?_(MIN|MINIMUM|THRESHOLD|FLOOR))$/i;

export const COMMON_SETTINGS: CoverageSetting[] = [
  { kind: "floor", key: /^\.?codecov\.ya?ml:coverage\.status\.(?<of>.+)\.target$/ },
  { kind: "omit", key: /^\.?codecov\.ya?ml:ignore$/ },
  // A script that compares the number itself.
  { kind: "floor", flag: FLOOR_VARIABLE, key: new RegExp(FLOOR_VARIABLE.source.replace("^", "[.:]"), "i") },
];
