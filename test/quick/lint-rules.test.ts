import { Linter } from "eslint";
import { expect, it } from "vitest";
import own from "../../scripts/lint-rules.js";

const complaints = (code: string) =>
  new Linter()
    .verify(code, { plugins: { own }, rules: { "own/names-no-language": "error" } })
    .map(({ ruleId }) => ruleId);

it.each([
  'file.endsWith(".py")',
  'project.ecosystem === "go"',
  'tool === "cargo-test"',
  String.raw`/\.(rs|c)$/.test(file)`,
  String.raw`/\.[cm]?[jt]sx?$/.test(file)`,
  "`${folder}/node_modules`",
  'read(".gitleaks.toml")',
])("keeps %s out of the core", (code) => {
  expect(complaints(code)).toEqual(["own/names-no-language"]);
});

it.each(['import "./roles.js";', 'say("tests go on, and trust is earned")', 'read("results.json")'])(
  "allows %s",
  (code) => {
    expect(complaints(code)).toEqual([]);
  },
);
