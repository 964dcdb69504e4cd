import { expect, it } from "vitest";
import { asLine } from "../../src/formats/shell-line.js";
import { nodeProjects } from "../../src/packs/node/project/project.js";
import { testScriptOf } from "../../src/packs/node/project/runners.js";
import { discovered } from "../support/edits.js";

it.each([
  ["pnpm --workspace-root smoke", "( cd ../../ && vitest run --project smoke )", 1],
  ["pnpm run -w smoke --silent=true", "( cd ../../ && vitest run --project smoke --silent=true )", 1],
  ["pnpm -w absent", "pnpm -w absent", 0],
  ["pnpm smoke", "pnpm smoke", 0],
])("reads a member's test script %s", async (test, line, runners) => {
  const repo = await discovered({
    "package.json": JSON.stringify({ scripts: { smoke: "vitest run --project smoke" } }),
    "pnpm-workspace.yaml": "packages: [apps/*]",
    "apps/web/package.json": JSON.stringify({ scripts: { test } }),
  });
  const [script] = nodeProjects(repo).flatMap((project) => testScriptOf(project, repo) ?? []);
  expect([asLine(script?.pieces ?? []), script?.calls.length]).toEqual([line, runners]);
});

it.each([
  ["npx npm@'>= 10.2' audit --production", false],
  ["yarn npm audit", false],
  ["npm audit signatures", true],
  ["node audit.js", true],
])("leaves an audit of the packages to deps: %s", async (posttest, isKept) => {
  const repo = await discovered({ "package.json": JSON.stringify({ scripts: { test: "mocha", posttest } }) });
  const [script] = nodeProjects(repo).flatMap((project) => testScriptOf(project, repo) ?? []);
  expect(asLine(script?.pieces ?? [])).toBe(`mocha && ${isKept ? posttest : "cd ."}`);
});
