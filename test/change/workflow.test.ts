import { expect, it } from "vitest";
import { stringify } from "yaml";
import { workflowFindings } from "../../src/change/workflow.js";
import { edit } from "../support/edits.js";

const workflow = (inputs: object) => stringify({ jobs: { a: { steps: [{ uses: "a/zero-check@v1", with: inputs }] } } });
const findings = (before: object, after: object) =>
  workflowFindings([edit(".github/workflows/a.yml", workflow(before), workflow(after))]);

const NARROWED = [
  [{}, { checks: "lint" }],
  [{ require: "tests,lint" }, { require: "lint" }],
  [{ strict: true }, { strict: false }],
  [{}, { exclude: "api" }],
  [{}, { "fail-on": "new" }],
  [{}, { "follow-calls": "false" }],
  [{ "semgrep-rules": "a b" }, { "semgrep-rules": "a" }],
  [{}, { path: "api" }],
  [{}, { base: "HEAD" }],
  [{}, { shard: "1/2" }],
  [{ oracle: true }, { oracle: false }],
  [{ "judge-blocks": true }, { "judge-blocks": false }],
  [{}, { advisories: "empty" }],
];

it.each(NARROWED)("blocks %j becoming %j, and only warns the other way round", (before, after) => {
  const message = expect.stringContaining(`in ${Object.keys(after)[0]}.`);
  expect(findings(before, after)).toMatchObject([{ rule: "inputs-narrowed", severity: "error", message }]);
  expect(findings(after, before)).toMatchObject([{ rule: "gate-edited", severity: "warning" }]);
});

it("blocks another judge only where the judge blocks", () => {
  const rule = (blocks: boolean) =>
    findings({ judge: "a", "judge-blocks": blocks }, { judge: "b", "judge-blocks": blocks })[0].rule;
  expect([rule(true), rule(false)]).toEqual(["inputs-narrowed", "gate-edited"]);
});
