// Source files and locked packages that a tool would pass over.
import { execSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { census, saying } from "../support/census.js";
import { check } from "../support/cli.js";
import { withPackages } from "../support/node-modules.js";
import { at, GO, packageJson, PYTHON } from "../support/projects.js";
import { advisories, advisory, commit, git, repository, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

describe.skipIf(lacks("python3")).concurrent("ruff", () => {
  const BROKEN = "print(absent)\n";

  it("reads a tracked file that .gitignore matches", async () => {
    const folder = repository({ ...PYTHON, ".gitignore": "lib/\n", "shelf/lib/a.py": BROKEN });
    git(folder, "add", "-f", "shelf/lib");
    commit(folder);
    expect((await census(folder, "lint")).places).toEqual(["shelf/lib/a.py:1"]);
  });

  it("leaves out what the project excludes, and says so", async () => {
    const { overall, leftOut } = await census(
      { ...PYTHON, "ruff.toml": 'exclude = ["old"]\n', "old/a.py": BROKEN },
      "lint",
    );
    expect([overall, leftOut]).toEqual(["passed", { "old/a.py": saying("ruff's configuration") }]);
  });
});

describe.skipIf(lacks("npm"))("tsc", () => {
  const installed = withPackages("typescript@5");
  const TSCONFIG = '{ "compilerOptions": { "noEmit": true, "types": [], "lib": ["es5"] } }';
  const project = (typecheck: string, files: object) =>
    installed({
      "package.json": packageJson({ scripts: { typecheck }, devDependencies: { typescript: "5" } }),
      ...files,
    });
  const part = (value: string) => ({ "tsconfig.json": TSCONFIG, "a.ts": `export const n: number = ${value};\n` });

  it.each(["tsc -b a b", "tsc -p a && tsc -p b/tsconfig.json"])("checks each project of `%s`", async (script) => {
    const folder = project(script, { ...at("a", part("1")), ...at("b", part('""')) });
    expect((await census(folder, "lint")).places).toEqual(["b/a.ts:1"]);
  });

  it("lists a component that no checker reads as unchecked, which strict refuses", async () => {
    const folder = project("tsc", { ...part("1"), "A.svelte": "<b>a</b>\n" });
    const { overall, results } = await census(folder, "lint");
    expect([overall, results.unchecked]).toEqual(["passed", [{ path: "A.svelte", reason: saying("svelte-check") }]]);
    expect((await census(folder, "lint", "--strict")).overall).toBe("inconclusive");
  });
});

describe.skipIf(lacks("go")).concurrent("deps on Go", () => {
  const workspace = (required: string, built: string) => {
    const folder = repository({
      "go.work": `go 1.22\n\nuse ./a\n\nreplace golang.org/x/text => golang.org/x/text ${built}\n`,
      "a/go.mod": `${GO["go.mod"]}\nrequire golang.org/x/text ${required}\n`,
      "a/a.go": 'package a\n\nimport _ "golang.org/x/text/width"\n',
    });
    execSync("GOWORK=off go mod tidy && go build ./...", { cwd: `${folder}/a`, stdio: "pipe" });
    return folder;
  };

  it("audits the module that go.work swaps in, and not the one that it swaps out", async () => {
    expect((await census(workspace("v0.3.8", "v0.3.7"), "deps")).places).toEqual(["go.work:5"]);
    expect((await census(workspace("v0.3.7", "v0.3.8"), "deps")).overall).toBe("passed");
  });

  it.each([
    ["toolchain go1.22.1\n", ["go.mod:4"]],
    ["", []],
  ])("audits the standard library only at a toolchain line: %j", async (line, places) => {
    const records = [
      advisory("MADE-UP-5", "Go", "stdlib", "1.22.5"),
      advisory("MADE-UP-2", "Go", "golang.org/x/text", "0.3.8"),
    ];
    const files = { ...GO, "go.mod": GO["go.mod"] + line };
    expect((await check(files, "--checks deps", { ZERO_CHECK_ADVISORIES: advisories(records) })).places).toEqual(
      places,
    );
  });
});

describe.skipIf(lacks("npm", "go")).concurrent("deps on npm", () => {
  const lock = (cwd: string) =>
    execSync("npm install --package-lock-only --no-audit --workspaces=false", { cwd, stdio: "pipe" });
  const needing = (dependencies: object, more = {}) => ({ "package.json": packageJson({ dependencies, ...more }) });

  it("audits a member's own lock file", async () => {
    const folder = repository(at("a", needing({ "is-number": "6.0.0" }, { name: "a" })));
    lock(`${folder}/a`);
    lock(write(folder, needing({ "is-even": "0.1.2" })));
    write(folder, needing({ "is-even": "0.1.2" }, { workspaces: ["a"] }));
    const { findings } = await census(folder, "deps");
    expect(findings).toContainEqual(expect.objectContaining({ rule: "MADE-UP-3", path: "a/package-lock.json" }));
  });

  it("does not miss a package that the project's own settings ignore", async () => {
    const folder = repository({
      ...needing({ "is-number": "6.0.0", ms: "2.1.3" }),
      "osv-scanner.toml": '[[PackageOverrides]]\nname = "is-number"\necosystem = "npm"\nignore = true\n',
    });
    lock(folder);
    expect((await census(folder, "deps")).overall).toBe("passed");
  });
});
