import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { check, spawned } from "../support/cli.js";
import { GO } from "../support/projects.js";
import { locked, pyproject } from "../support/python.js";
import { advisories, advisory, type Files, repository, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const deps = (target: string | Files, env = {}) => check(target, "--checks deps", env);
const PINNED = { "requirements.txt": "# Runtime\nidna==3.6\n" };
const FIXED = expect.stringMatching(/idna .*MADE-UP-1.*Fixed in 3\.7/);

describe.skipIf(lacks("python3", "go")).concurrent("osv-scanner on Python", () => {
  it.each<[string, Files, string]>([
    ["a pin", PINNED, "requirements.txt:2"],
    ...[
      "IDNA<3.7",
      "idna==2.*",
      "idna>=2,<3",
      "idna~=2.8",
      'idna==3.6 ; sys_platform == "win32"',
      "requests==2.25.1",
    ].map((line): [string, Files, string] => [line, { "requirements.txt": `six\n${line}\n` }, "requirements.txt:2"]),
    ["an included file", { "requirements.txt": "-r deps/base.in\n", "deps/base.in": "\nidna<3.7\n" }, "deps/base.in:2"],
    ["a constraint", { "requirements.txt": "-c limits.txt\nidna\n", "limits.txt": "idna<3.7\n" }, "requirements.txt:2"],
    ["a requirements folder", { "requirements/prod.txt": "idna==3.6\n" }, "requirements/prod.txt:1"],
    [
      "the documentation's list",
      { "pyproject.toml": pyproject(""), "docs/requirements.txt": "idna<3.7\n" },
      "docs/requirements.txt:1",
    ],
    ["UTF-16", { "requirements.txt": Buffer.from("\ufeffsix\r\nidna<3.7\r\n", "utf16le") }, "requirements.txt:2"],
    [
      "pyproject.toml",
      { "pyproject.toml": `\ufeff${pyproject('dependencies = [\r\n"idna<3.7",\r\n]')}` },
      "pyproject.toml:6",
    ],
    ["an extra", { "pyproject.toml": pyproject('optional-dependencies.web = ["idna<3.7"]') }, "pyproject.toml:5"],
    ["a group", { "pyproject.toml": pyproject('[dependency-groups]\ndocs = ["idna<3.7"]') }, "pyproject.toml:6"],
    [
      "one of two groups that conflict",
      { "pyproject.toml": pyproject('[dependency-groups]\nnew = ["idna>=3.7"]\nold = ["idna<3.7"]') },
      "pyproject.toml:7",
    ],
    [
      "setup.py",
      {
        "setup.py":
          'from setuptools import setup\nsetup(name="a", version="1", py_modules=[],\n  extras_require={"web": ["idna<3.7"]})\n',
      },
      "setup.py:3",
    ],
    [
      "Poetry's table",
      { "pyproject.toml": '[tool.poetry]\nname = "a"\n[tool.poetry.dependencies]\nidna = "^2.8"\n' },
      "pyproject.toml:4",
    ],
    ["a Pipfile", { Pipfile: '[dev-packages]\nidna = "<3.7"\n' }, "Pipfile:2"],
  ])("places a vulnerable package from %s", async (_, files, place) => {
    const { places, findings } = await deps(files);
    expect(places).toEqual([place]);
    expect(findings).toMatchObject([{ rule: "MADE-UP-1", message: FIXED }]);
  });

  it("judges what a range would install, not its lower bound", async () => {
    const { tasks } = await deps({ "requirements.txt": "idna>=2.0\n" });
    expect(tasks).toMatchObject([{ status: "passed", examined: { count: 1, unit: "packages" } }]);
  });

  it("scans every group in uv.lock, even when git ignores the file", async () => {
    const folder = await locked("uv", {
      "pyproject.toml": pyproject('[dependency-groups]\ndocs = ["idna==3.6"]'),
      ".gitignore": "uv.lock\n",
    });
    const line = readFileSync(`${folder}/uv.lock`, "utf8").split("\n").indexOf('name = "idna"') + 1;
    expect((await deps(folder)).findings).toMatchObject([{ path: "uv.lock", line, message: FIXED }]);
  });

  it("scans a group that the lock file leaves out", async () => {
    const groups = pyproject('dependencies = ["six"]\n[dependency-groups]\ndocs = ["idna<3.7"]');
    const lock = '[[package]]\nname = "six"\nversion = "1.16.0"\n';
    expect((await deps({ "pyproject.toml": groups, "pdm.lock": lock })).places).toEqual(["pyproject.toml:7"]);
  });

  const databaseWith = (zip: string) => ({ ZERO_CHECK_ADVISORIES: write(advisories(), { "PyPI/all.zip": zip }) });
  it.each<[string, Files, string, (() => object)?]>([
    ["only comments", { "requirements.txt": "# None yet\n" }, "skipped"],
    ["an absent include", { "requirements.txt": "-r absent.txt\n" }, "failed"],
    ["a corrupt lock file", { "pyproject.toml": pyproject(""), "uv.lock": "[[package\n" }, "failed"],
    ["ranges that conflict", { "requirements.txt": "idna<3\nidna>3.7\n" }, "failed"],
    [
      "an override of every package",
      { ...PINNED, "osv-scanner.toml": "[[PackageOverrides]]\nignore = true\n" },
      "inconclusive",
    ],
    ["an invalid osv-scanner.toml", { "requirements.txt": "idna==3.7\n", "osv-scanner.toml": "[[" }, "inconclusive"],
    ["an empty database", PINNED, "inconclusive", () => ({ ZERO_CHECK_ADVISORIES: advisories([]) })],
    ["a corrupt database", PINNED, "inconclusive", () => databaseWith("no zip")],
    [
      "a range and no registry",
      { "requirements.txt": "idna<3.7\n" },
      "inconclusive",
      () => ({ UV_OFFLINE: "1", UV_NO_CACHE: "1" }),
    ],
  ])("does not pass with %s", async (_, files, state, env = () => ({})) => {
    expect((await deps(files, env())).states.deps).toBe(state);
  });

  const accept = (id: string, expires: string) =>
    `[[deps.accept]]\nid = "${id}"\nreason = "Unused"\nexpires = ${expires}`;
  it.each([
    ['[deps]\nmin-severity = "high"', "warning", /Below min-severity/],
    ['[deps]\nmin-severity = "medium"', "error", /\(medium\)/],
    [accept("MADE-UP-1", "2999-01-01"), "warning", /Accepted until 2999-01-01: Unused/],
    [accept("CVE-0000-1", '"2999-01-01"'), "warning", /Accepted/],
    [accept("MADE-UP-1", "2020-01-01"), "error", /expired on 2020-01-01/],
  ])("obeys %j", async (settings, severity, message) => {
    const rated = {
      aliases: ["CVE-0000-1"],
      severity: [{ type: "CVSS_V3", score: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:L" }],
    };
    const env = { ZERO_CHECK_ADVISORIES: advisories([advisory("MADE-UP-1", "PyPI", "idna", "3.7", rated)]) };
    const { findings } = await deps({ ...PINNED, ".zero-check.toml": settings }, env);
    expect(findings).toMatchObject([{ severity, message: expect.stringMatching(message) }]);
  });
});

describe.skipIf(lacks("go")).concurrent("osv-scanner on Go", () => {
  const imports = [{ path: "golang.org/x/text/width", symbols: ["LookupString"] }];
  const record = advisory("GO-0000-0001", "Go", "golang.org/x/text", "0.3.8", {}, { ecosystem_specific: { imports } });
  const calling = (call: string) =>
    `package main\n\nimport "golang.org/x/text/width"\n\nfunc main() { width.${call} }\n`;

  it.each([
    ["is called", calling('LookupString("a")'), "error"],
    ["is not called", calling("LookupRune('a')"), "warning"],
    ["may be called by code that does not compile", calling("Absent()"), "error"],
  ])("judges a vulnerable function that %s", async (_, source, severity) => {
    const folder = repository({ "go.mod": `${GO["go.mod"]}\nrequire golang.org/x/text v0.3.7\n`, "main.go": source });
    expect((await spawned("go", ["mod", "tidy"], folder)).code).toBe(0);
    const { findings } = await deps(folder, { ZERO_CHECK_ADVISORIES: advisories([record]) });
    expect(findings).toMatchObject([
      { severity, path: "go.mod", line: 5, message: expect.stringContaining("Fixed in 0.3.8") },
    ]);
  });

  it.each([
    ["a go.mod from Windows", "\ufeffmodule a.test/a\r\nrequire golang.org/x/text v0.3.7\r\ngo 1.22\r\n", 2],
    [
      "a replacement",
      "module a.test/a\nrequire golang.org/x/text v0.3.8\nreplace golang.org/x/text => golang.org/x/text v0.3.7\ngo 1.22\n",
      3,
    ],
    ["an indirect requirement", "module a.test/a\ngo 1.22\nrequire (\n\tgolang.org/x/text v0.3.7 // indirect\n)\n", 4],
  ])("places a vulnerable module from %s", async (_, goMod, line) => {
    expect((await deps({ "go.mod": goMod })).findings).toMatchObject([{ rule: "MADE-UP-2", path: "go.mod", line }]);
  });

  it("follows calls in files that the project's build tags bring in", async () => {
    const folder = repository({
      "go.mod": `${GO["go.mod"]}\nrequire golang.org/x/text v0.3.7\n`,
      "main.go": calling('LookupString("a")'),
    });
    expect((await spawned("go", ["mod", "tidy"], folder)).code).toBe(0);
    write(folder, { "main.go": `//go:build server\n\n${calling('LookupString("a")')}`, "doc.go": "package main\n" });
    write(folder, { ".zero-check.toml": '[projects."."]\nbuild-tags = ["server"]\n' });
    expect((await deps(folder, { ZERO_CHECK_ADVISORIES: advisories([record]) })).places).toEqual(["go.mod:5"]);
  });

  it("skips a module that requires nothing", async () => {
    expect((await deps(GO)).states.deps).toBe("skipped");
  });
});
