import { withoutImports } from "../common/prune.js";
import type { TestConventions } from "../pack.js";

const IMPORTS = [
  /^from (?<from>[\w.]+) import (?<names>\([^)]{0,10000}\)|.*)/gm,
  /^import (?<from>[\w.]+)(?: as \w+)?$/gm,
];

export const pythonTests: TestConventions = {
  unit: "file",
  separator: " > ",
  plant: (text, name, result) =>
    `${text}\n\ndef test_${name}():\n    ${result === "fails" ? "assert 1 == 2" : "pass"}\n`,
  prune: ({ text }, { names }) => withoutImports(text, names, IMPORTS),
};
