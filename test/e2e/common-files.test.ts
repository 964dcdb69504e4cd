// Scripts, workflows and Dockerfiles in a repository that chose no linter for them, and ecosystems that have no pack.
import { chmodSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { check, cli } from "../support/cli.js";
import { PYTHON } from "../support/projects.js";
import { markdown } from "../support/results.js";
import { type Files, pathWith, repository, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";
import { workflow } from "../tools/samples.js";

const CI = ".github/workflows/ci.yml";
const TITLE = 'echo "${{ github.event.issue.title }}"';

describe.skipIf(lacks("python3", "shellcheck", "hadolint", "actionlint")).concurrent("with no linter chosen", () => {
  const found = async (files: Files) => {
    const { tasks } = await check(files, "--checks lint,sast");
    expect(tasks.filter((task) => task.inconclusive)).toEqual([]);
    return tasks.flatMap(({ tool, findings }) =>
      findings.filter(({ severity }) => severity === "error").map(({ path, line }) => `${tool} ${path}:${line}`),
    );
  };

  it.for<[string, Files, string[]]>([
    ["a script that does not parse", { "bin/go": "#!/usr/bin/env bash\nif true; then\n" }, ["shellcheck bin/go:3"]],
    ["an untidy script", { "a.sh": "rm $1\nfor f in $(ls); do echo $@; done\n" }, []],
    ["a script as Windows saves it", { "a.sh": "\ufeff#!/bin/sh\r\nif true; then\r\n  echo\r\nfi\r\n" }, []],
    [
      "another shell, a template and test data",
      { "a.sh": "#!/bin/zsh\nif\n", "b.sh": "{% if a %}\n", "testdata/c.sh": "if\n" },
      [],
    ],
    ["a title that is run", { [CI]: workflow(TITLE) }, [`actionlint ${CI}:7`, `zizmor ${CI}:7`]],
    ["a title that is only tested", { [CI]: workflow("echo ${{ contains(github.event.issue.title, 'a') }}") }, []],
    [
      "a number and a tag that are run",
      { [CI]: workflow("echo ${{ github.event.issue.number }} ${{ github.ref_name }}") },
      [],
    ],
    ["a workflow that does not parse", { [CI]: "on: push\njobs: [\n" }, [`actionlint ${CI}:2`]],
    ["a key that actionlint does not know", { [CI]: `${workflow("echo")}    newer: true\n` }, []],
    ["Gitea's own context", { ".gitea/workflows/a.yml": workflow("echo ${{ gitea.sha }}") }, []],
    [
      "a stage that copies from itself",
      { Dockerfile: "FROM debian AS a\nCOPY --from=a b c\n" },
      ["hadolint Dockerfile:2"],
    ],
    ["an untidy Dockerfile", { Dockerfile: "FROM debian\nRUN cd a && apt-get install b\n" }, []],
  ])("%s", async ([, files, expected]) => {
    expect(await found(files)).toEqual(expected);
  });

  it("a clean script is in the census, and checks no code", async () => {
    const { states, overall, results } = await check({ "a.sh": "#!/bin/sh\necho\n" }, "--checks lint");
    expect([states.lint, overall, results.checks.lint.census.examined]).toEqual(["passed", "inconclusive", 1]);
  });

  it("a workflow's call chooses shellcheck for the files that it names", async () => {
    const untidy = "#!/bin/sh\nrm $1\n";
    const files = { "ci/a.sh": untidy, "b.sh": untidy, [CI]: workflow("shellcheck ci/*.sh").replace("issues", "push") };
    expect(await found(files)).toEqual(["shellcheck ci/a.sh:2"]);
  });

  it("a chosen zizmor fails on any finding, as its own run does", async () => {
    const files = { [CI]: workflow("zizmor .").replace("issues\npermissions: {}", "push") };
    expect(await found(files)).toContainEqual(expect.stringContaining("zizmor"));
  });

  it("a pass is not reused once the settings that a flag names have changed", async () => {
    const folder = repository({
      [CI]: workflow("hadolint -c rules.yml Dockerfile").replace("issues", "push"),
      "rules.yml": "ignored: [DL3003, SC2164]\n",
      Dockerfile: "FROM debian:12\nRUN cd a\n",
    });
    expect((await check(folder, "--checks lint")).states.lint).toBe("passed");
    expect((await check(write(folder, { "rules.yml": "ignored: [SC2164]\n" }), "--checks lint")).places).toEqual([
      "Dockerfile:2",
    ]);
  });

  it("a linter that is not available skips, even under strict, unless it was chosen", async () => {
    const [files, env] = [{ ...PYTHON, "a.sh": "echo\n" }, { PATH: pathWith("git") }];
    const own = ({ tasks }) => tasks.find(({ tool }) => tool === "shellcheck");
    const run = await check(files, "--checks lint --strict", env);
    expect([run.overall, own(run).reason]).toEqual(["passed", expect.stringContaining("shellcheck is not on PATH")]);
    expect((await cli(repository(files), ["install", "--checks", "lint"], env)).code).toBe(0);
    expect(own(await check({ ...files, ".shellcheckrc": "" }, "--checks lint", env)).inconclusive).toBe(true);
  });
});

describe.concurrent("an ecosystem with no pack", () => {
  /** Runs the tests with the entry that the first run printed. */
  async function pasted(files: Files, env = {}) {
    const folder = repository(files);
    const { stdout, results } = await check(folder, "--checks tests");
    expect(markdown(results)).toContain("```toml\n  [[commands]]\n");
    const entries = stdout.match(/^ +\[\[commands\]\]$[^]*?^ +'''$/gm)!;
    expect(entries).toHaveLength(1);
    return check(write(folder, { ".zero-check.toml": entries[0] }), "--checks tests --strict", env);
  }

  it.skipIf(lacks("cmake")).for([
    ["true", "passed"],
    ["false", "failed"],
  ])("CMake's entry runs a test that is %s", async ([result, state]) => {
    const text = `cmake_minimum_required(VERSION 3.21)\nproject(a NONE)\nenable_testing()\nadd_test(NAME a COMMAND ${result})\n`;
    const { overall, results } = await pasted({ "native/CMakeLists.txt": text });
    expect([overall, results.unchecked]).toEqual([state, []]);
  });

  it("one entry serves a .NET solution, and its TRX is read", async () => {
    const result = (name: string, outcome: string) => `<UnitTestResult testName="${name}" outcome="${outcome}"/>`;
    const trx = `\ufeff<?xml version="1.0"?><TestRun><Results>${result("a", "Passed")}${result("b", "NotExecuted")}${result("c", "Timeout")}</Results></TestRun>`;
    const bin = write(temp(), { dotnet: `#!/bin/sh\nmkdir -p "$5"; echo '${trx}' > "$5/a.trx"\n` });
    chmodSync(`${bin}/dotnet`, 0o755);
    const files = { "a.sln": "", "src/a.csproj": "", "test/b.csproj": "" };
    const { tasks, results } = await pasted(files, { PATH: `${bin}:${process.env.PATH}` });
    expect([tasks[0].tests, results.unchecked]).toEqual([{ passed: 1, failed: 1, skipped: 1 }, []]);
  });
});
