import fc from "fast-check";
import * as toml from "smol-toml";
import { describe, expect, it } from "vitest";
import * as yaml from "yaml";
import { workflowFindings } from "../../src/change/workflow.js";
import { parseConfig } from "../../src/config/file.js";
import { mergeSettings } from "../../src/config/sources.js";
import { checkProjectSettings, planTasks } from "../../src/engine/plan.js";
import { discover } from "../../src/projects/discover.js";
import { at, GO, PYTHON } from "../support/projects.js";
import { damaged, parsed, runs, unlessRefused } from "./damage.js";
import { readsInLinearTime } from "./growth.js";
import { treeOf } from "./projects.js";

describe("the configuration file", () => {
  const CONFIG = `checks = ["lint", "tests", "deps"]
require = ["tests"]
exclude = ["old/**", "!old/kept"]
semgrep-rules = ["rules"]
timeout = 60

[projects."ap*"]
off = ["deps"]
args = { ruff = ["--preview"] }
env = { A = "b" }

[deps]
accept = [{ id = "A-1", reason = "unused", expires = 2027-03-31 }]

[[commands]]
name = "mine"
check = "tests"
run = "make"
project = "api"
report = "*.xml"
`;
  const tree = treeOf({ ...at("api", PYTHON), ...at("old/worker", GO) });
  const plan = (text: string) =>
    unlessRefused(() => {
      const settings = mergeSettings(tree.root, {}, parseConfig(text));
      const repo = discover(tree, settings);
      checkProjectSettings(repo, settings);
      return planTasks(repo, settings);
    });

  it("gives a plan or a usage error, and never a plan when it does not parse", () => {
    expect(plan(CONFIG)?.map(({ name }) => name)).toEqual(["ruff", "osv-scanner", "pytest", "mine"]);
    const property = fc.property(damaged(CONFIG, toml), (text) => !plan(text) || parsed(toml, text) !== undefined);
    fc.assert(property, runs(300));
  });

  it("is read in linear time", () => readsInLinearTime(CONFIG, plan, 40, toml));
});

describe("a workflow", () => {
  const WORKFLOW = `on: pull_request
jobs:
  check:
    steps:
      - run: pytest --cov-fail-under=90
      - uses: ./zero-check
        with:
          checks: lint, tests
          strict: true
          path: api
`;
  const path = ".github/workflows/ci.yml";
  const findings = (oldText: string, newText: string) => {
    const files = [{ path, before: path, after: path, oldText, newText }];
    return workflowFindings(files);
  };

  it("is never damaged in silence, and may be mended", () => {
    const property = fc.property(damaged(WORKFLOW, yaml), (text) => {
      expect(findings(WORKFLOW, text)[0]).toMatchObject({ path });
      expect(findings(text, WORKFLOW).length > 0 || !text.includes("zero-check")).toBe(true);
    });
    fc.assert(property, runs(80));
  });

  it("is read in linear time", () => readsInLinearTime(WORKFLOW, (text) => findings(WORKFLOW, text), 15, yaml));
});
