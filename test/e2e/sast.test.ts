import { describe, expect, it } from "vitest";
import { check } from "../support/cli.js";
import { at, GO, PYTHON } from "../support/projects.js";
import { commit, type Files, git, repository, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const INJECTION =
  'import os\nfrom flask import request\n\ndef ping():\n    os.system("ping " + request.args["host"])\n';
const rule = (id: string, pattern: string, language = "python") =>
  `rules:\n  - { id: ${id}, message: Not here., severity: ERROR, languages: [${language}], pattern: "${pattern}" }\n`;
const sast = (files: Files, args = "", env = {}) => check({ ...PYTHON, ...files }, `--checks sast ${args}`, env);

// A scan takes seconds to start, so each holds many cases.
describe.skipIf(lacks("python3", "go")).concurrent("semgrep", () => {
  it("finds what its defaults and its environment would hide, and runs further rules", async () => {
    const further = write(temp(), { "rules.yml": rule("no-exit", "exit(...)") });
    const { places, findings } = await sast(
      {
        "app.py": INJECTION,
        "build/steps.py": INJECTION,
        "large.py": `${INJECTION}${`# ${"-".repeat(98)}\n`.repeat(11_000)}`,
        "waived.py": INJECTION.replace(/\n$/, "  # nosemgrep\n"),
        "reasoned.py": INJECTION.replace(/\n$/, "  # nosemgrep -- the proxy checks it\n"),
        "misread.py": INJECTION.replace(/\n$/, "  # nosemgrep: the proxy checks it\n"),
        "generated/app.py": INJECTION,
        ".semgrepignore": "generated/\n",
        "tests/helper.py": INJECTION,
        "broken.py": `x = 1\ndef (:\n${INJECTION}`,
        "own.py": "print(1)\nexit(1)\n",
        ".semgrep/style.yml": rule("no-print", "print(...)"),
        ...at("worker", { ...GO, "sums_test.go": "package sums\n\nfunc f() { panic(1) }\n" }),
        "worker/.semgrep.yml": rule("go-no-panic", "panic(...)", "go"),
      },
      `--semgrep-rules ${further}/rules.yml`,
      { SEMGREP_BASELINE_COMMIT: "HEAD", SEMGREP_BASELINE_REF: "HEAD", SEMGREP_RULES: "absent.yml" },
    );
    expect(places.sort()).toEqual([
      "app.py:5",
      "broken.py:2",
      "broken.py:7",
      "build/steps.py:5",
      "large.py:5",
      "misread.py:5",
      "own.py:1",
      "own.py:2",
      "worker/sums_test.go:3",
    ]);
    expect(findings.filter(({ message }) => message.includes("read as rule ids"))).toMatchObject([
      { path: "misread.py" },
    ]);
    expect(findings).toContainEqual(expect.objectContaining({ rule: "no-print", message: "Not here." }));
    expect(findings).toContainEqual(expect.objectContaining({ path: "tests/helper.py", severity: "warning" }));
  });

  it("follows data across files whichever of them the cache has, unless that is switched off", async () => {
    const view = (host: string) => `from net import ping\n\ndef view(request):\n    ping(${host})\n`;
    const net = 'import os\n\ndef ping(host):\n    os.system(" ".join(["ping", host]))\n';
    const { folder, overall } = await sast({ "views.py": view('"localhost"'), "net.py": net });
    const after = async (files: Files) => check(write(folder, files), "--checks sast");
    expect(overall).toBe("passed");
    // The file with the sink has not changed, and by the third run neither has the one with the source.
    expect((await after({ "views.py": view('request.GET["host"]') })).places).toEqual(["net.py:4"]);
    const { places, tasks } = await after({ "more.py": "x = 1\n" });
    expect([places, tasks[0].examined.count]).toEqual([["net.py:4"], 5]);
    expect((await after({ ".zero-check.toml": "follow-calls = false\n" })).overall).toBe("passed");
  });

  it("blocks a change that waives a flaw which crosses functions", async () => {
    const code = (comment: string) =>
      `use axum::extract::Path;\n\nfn read(name: &str) {\n    std::fs::read(name);${comment}\n}\n\nasync fn get(Path(name): Path<String>) {\n    read(&name);\n}\n`;
    const folder = repository({ "Cargo.toml": '[package]\nname = "files"\nversion = "0.1.0"\n', "src/lib.rs": "\n" });
    const base = git(folder, "rev-parse", "HEAD");
    commit(folder, { "src/lib.rs": code(" // nosemgrep") });
    const { states, findings } = await check(folder, `--checks sast,integrity --base ${base}`);
    expect(states).toEqual({ sast: "passed", integrity: "failed" });
    expect(findings).toContainEqual(
      expect.objectContaining({
        rule: "suppressed-finding",
        path: "src/lib.rs",
        line: 4,
        message: expect.stringContaining("Remove the comment, or"),
      }),
    );
  });

  it("counts source files, and not those that only a generic rule read", async () => {
    const { tasks } = await sast({
      "notes.txt": "text\n",
      ".semgrep.yml": rule("no-word", "forbid $X now", "generic"),
    });
    expect(tasks).toMatchObject([{ status: "passed", examined: { count: 2, unit: "files" } }]);
  });

  it.each<[string, Files, string, string]>([
    [".semgrepignore hides every file", { "app.py": INJECTION, ".semgrepignore": "*.py\n" }, "", "skipped"],
    ["there is no source file", { "sums.py": undefined, "test_sums.py": undefined }, "", "skipped"],
    ["a rule is invalid", { ".semgrep.yml": "rules:\n  - id: half\n" }, "", "inconclusive"],
    ["the named rules are absent", {}, "--semgrep-rules absent.yml", "inconclusive"],
  ])("does not pass when %s", async (_, files, args, state) => {
    const { states, overall } = await sast(files, args);
    expect([states.sast, overall]).toEqual([state, "inconclusive"]);
  });
});
