// zero-check removes and overwrites only what it made, and none of its reports outlives a run that broke.
import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { check, cli } from "../support/cli.js";
import { at, GO, NODE, packageJson, PYTHON, RUST } from "../support/projects.js";
import { commit, repository, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

describe.concurrent("a file of the user's", () => {
  it.for([
    ["output", "results.json", '{"accuracy": 0.9}'],
    ["output", "model.json", '{"schema_version": 1, "overall": "good"}'],
    ["sarif", "codeql.sarif", '{"runs": [{"tool": {"driver": {"name": "CodeQL"}}}]}'],
    ["junit", "junit.xml", '<?xml version="1.0"?>\n<testsuites name="pytest tests"/>'],
  ])("is not replaced by --%s %s", async ([flag, name, text]) => {
    const folder = repository({ ...NODE, [name]: text });
    const { code, stderr } = await cli(folder, ["--checks=tests", `--${flag}=${name}`]);
    expect([code, stderr, readFileSync(`${folder}/${name}`, "utf8")]).toEqual([
      64,
      expect.stringContaining(name),
      text,
    ]);
  });

  it("is not replaced when a command wrote it during the run", async () => {
    const folder = repository({
      ".zero-check.toml": '[[commands]]\nname = "a"\ncheck = "lint"\nrun = "echo mine > a.xml"\n',
    });
    const { code } = await cli(folder, ["--checks=lint", "--junit=a.xml"]);
    expect([code, readFileSync(`${folder}/a.xml`, "utf8")]).toEqual([64, "mine\n"]);
  });

  it.skipIf(lacks("python3"))("is kept in a build folder that appears while a package is built", async () => {
    const setup = `import os, subprocess
from setuptools import setup

os.makedirs("build/spent", exist_ok=True)
open("build/spent/own.txt", "w").close()
subprocess.run("echo theirs > build/site.html; mkdir -p web/build", shell=True)
setup(name="sums", py_modules=["sums"])
`;
    const folder = repository({ ...PYTHON, "pyproject.toml": undefined, "setup.py": setup });
    expect((await cli(folder, ["--checks=tests"])).code).toBe(0);
    expect([readdirSync(`${folder}/build`), existsSync(`${folder}/web/build`)]).toEqual([["site.html"], true]);
  });
});

describe.concurrent("exit code 64 leaves no earlier report, after", () => {
  const NAMED = ["--sarif", "a.sarif", "--junit=a.xml"];
  const IN_FILE = 'sarif = "a.sarif"\njunit = "a.xml"\n';
  it.for<[string, string[], object]>([
    ["a wrong value", [...NAMED, "--timeout=soon"], {}],
    ["an unknown flag", ["--nonsense", ...NAMED], {}],
    ["a wrong format", ["--format=xml", ...NAMED], {}],
    ["an unknown check", ["check", "nonsense", ...NAMED], {}],
    ["a file that does not parse", [], { ".zero-check.toml": `${IN_FILE}checks = [` }],
    ["a report that is refused", [...NAMED, "--output=package.json"], { ".zero-check/results.json": "" }],
  ])("%s", async ([, args, files]) => {
    const folder = repository(NODE);
    expect((await cli(folder, ["--checks=tests", ...NAMED])).code).toBe(0);
    expect((await cli(write(folder, { ...files }), args)).code).toBe(64);
    expect(["a.sarif", "a.xml"].filter((name) => existsSync(`${folder}/${name}`))).toEqual([]);
  });
});

it.skipIf(lacks("python3", "go", "cargo"))("a colon in the checkout's path changes nothing", async () => {
  const python = {
    ...PYTHON,
    "sums.py": undefined,
    "src/sums.py": PYTHON["sums.py"],
    "requirements.txt": "idna==3.7\n",
  };
  const mocha = {
    "package.json": packageJson({ scripts: { test: "mocha" }, devDependencies: { mocha: "11.7.5" } }),
    "test/a.js": 'it("runs", () => {});\n',
  };
  const source = repository({
    ...at("api", python),
    ...at("web", mocha),
    ...at("worker", GO),
    ...at("core", RUST),
    ".gitignore": "node_modules\ntarget\n",
  });
  commit(source, {
    "api/test_sums.py": PYTHON["test_sums.py"].replace("[1, 2]", "[2, 1]"),
    "web/test/a.js": 'it("runs", () => 1);\n',
  });
  const folder = `${temp()}/12:30`;
  renameSync(source, folder);
  const { tasks, overall } = await check(folder, "--checks secrets,lint,deps,tests,integrity --base HEAD~1");
  expect(tasks.filter((task) => task.status === "failed" || task.findings.length > 0)).toEqual([]);
  expect([overall, tasks.filter((task) => task.tests?.passed).length]).toEqual(["passed", 4]);
});
