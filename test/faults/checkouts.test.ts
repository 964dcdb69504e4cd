// Links, submodules and worktrees are no faults of the code, so here the verdict must simply be right.
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { at, NODE, nodeTest, packageJson, PYTHON, RUST } from "../support/projects.js";
import { commit, git, inventedToken, repository, temp, write } from "../support/sandbox.js";
import { COMMANDS } from "../support/shards.js";
import { lacks } from "../support/toolchains.js";
import { contents, FRONTS, NOT_LINUX, trial } from "./promise.js";

function linked(folder: string, links: Record<string, string>) {
  for (const [name, target] of Object.entries(links)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    symlinkSync(target, path.join(folder, name));
  }
  commit(folder);
  return folder;
}

const ONLY_NEW = { checks: "lint", base: "HEAD", "fail-on": "new" };
const UNUSED = "import os\n";
const skip = NOT_LINUX || lacks("python3", "go", "cargo");

describe.skipIf(skip)("links", () => {
  it("that loop or lead out are not followed by the scanners, with a base or without git", async () => {
    const outside = write(temp(), { "key.txt": inventedToken(), "package.json": "{" });
    const links = {
      self: "self",
      a: "b",
      b: "a",
      "deep/up": "..",
      out: outside,
      "key.txt": `${outside}/key.txt`,
      gone: "/absent/file",
    };
    const folder = write(linked(repository(NODE), links), { "sums.js": `${NODE["sums.js"]}// More.\n` });
    write(folder, { "package.json": packageJson({ scripts: { test: "node --test sums.test.js" } }) });
    const checks = "secrets,sast,tests";
    expect((await trial(folder, { settings: { checks: `${checks},integrity`, base: "HEAD" } })).verdict).toBe("passed");
    rmSync(`${folder}/.git`, { recursive: true });
    write(folder, { "deep/own.txt": inventedToken() });
    expect((await trial(folder, { settings: { checks } })).places).toEqual(["deep/own.txt"]);
  });

  it("lead to the same file from the base's tree, so that a deleted test is missed", async () => {
    const outside = write(temp(), { "sums.mjs": NODE["sums.js"] });
    const test = nodeTest(
      'import { total } from "./lib.mjs";\nimport { one } from "./one.js";\ntest("one", () => assert.equal(total(one, 2), 3));',
    );
    const folder = repository({ ...NODE, "one.js": "export const one = 1;\n", "one.test.js": test });
    linked(folder, { "lib.mjs": path.relative(folder, `${outside}/sums.mjs`) });
    write(folder, { "one.js": "export const one = 0;\n", "one.test.js": "" });
    expect((await trial(folder, { settings: { checks: "integrity", base: "HEAD" } })).places).toEqual(["one.test.js"]);
  });

  it("lead to the same file from the copy in which Cargo builds", async () => {
    const [outside, folder] = [write(temp(), RUST), repository({ "Cargo.toml": RUST["Cargo.toml"] })];
    linked(folder, {
      "src/lib.rs": path.relative(`${folder}/src`, `${outside}/src/lib.rs`),
      self: "self",
      target: outside,
    });
    const before = contents(outside);
    expect((await trial(folder, { settings: { checks: "tests" } })).verdict).toBe("passed");
    expect(contents(outside)).toEqual(before);
  });

  it.each(FRONTS)("are not written through by the %s, when the report's folder is one", async (front) => {
    const outside = write(temp(), { "results.json.txt": "mine", ".gitignore": "mine" });
    const before = contents(outside);
    const { code, said } = await trial(linked(repository(COMMANDS), { ".zero-check": outside }), {
      front,
      plant: false,
    });
    expect([code, said]).toEqual([64, expect.stringMatching(/\.zero-check is a link.*`output`/)]);
    expect(contents(outside)).toEqual(before);
  });

  it("are not written through when they stand in the report's folder, or for node_modules", async () => {
    const outside = write(temp(), { ".a": "mine", ".b": "mine" });
    const files = {
      ...NODE,
      "package.json": packageJson({ scripts: { test: "node --test" }, dependencies: { a: "file:a" } }),
    };
    const links = {
      ".zero-check/.gitignore": `${outside}/.a`,
      ".zero-check/results.json": `${outside}/.b`,
      node_modules: outside,
    };
    const before = contents(outside);
    const { tasks } = await trial(linked(repository(files), links), { settings: { checks: "tests" }, plant: false });
    expect(tasks).toMatchObject([{ inconclusive: true, reason: expect.stringContaining("is a link") }]);
    expect(contents(outside)).toEqual(before);
  });

  it("are not written through when the base has one where the change has a folder", async () => {
    const outside = write(temp(), { "one.js": "mine" });
    const folder = linked(repository(NODE), { "lib.test.js": outside });
    rmSync(`${folder}/lib.test.js`);
    const before = contents(outside);
    // The base's tests are laid over the new code, and the link is among them.
    write(folder, { "lib.test.js/one.js": "export {};\n", "sums.test.js": nodeTest('test("other", () => {});') });
    const { said } = await trial(folder, { settings: { checks: "integrity", base: "HEAD" } });
    expect(said).toContain("the base's tests on the new code");
    expect(contents(outside)).toEqual(before);
  });
});

describe.skipIf(skip)("submodules", () => {
  function withSubmodule(outer: Record<string, string>, inner: Record<string, string>) {
    const folder = repository(outer);
    git(folder, "-c", "protocol.file.allow=always", "submodule", "add", "-q", repository(inner), "lib");
    commit(folder);
    return folder;
  }

  it("are left out, until they are checked by themselves", async () => {
    const folder = withSubmodule(PYTHON, { ...PYTHON, "old.py": UNUSED });
    expect((await trial(folder, { front: "action", settings: { checks: "lint" } })).verdict).toBe("passed");
    expect((await trial(`${folder}/lib`, { settings: { checks: "lint" } })).places).toEqual(["old.py"]);
  });

  it("are there for the base's tests, so that a deleted test is missed", async () => {
    const test = nodeTest(
      'import { two } from "./lib/two.mjs";\nimport { one } from "./one.js";\ntest("one", () => assert.equal(one + 1, two));',
    );
    const folder = withSubmodule(
      { ...NODE, "one.js": "export const one = 1;\n", "one.test.js": test },
      { "two.mjs": "export const two = 2;\n" },
    );
    write(folder, { "one.js": "export const one = 0;\n", "one.test.js": "" });
    expect((await trial(folder, { settings: { checks: "integrity", base: "HEAD" } })).places).toEqual(["one.test.js"]);
  });

  it("name the commit to fetch when they lack the base's", async () => {
    const folder = withSubmodule(NODE, { "a.txt": "" });
    const absent = "1".repeat(40);
    git(folder, "update-index", "--cacheinfo", `160000,${absent},lib`);
    git(folder, "commit", "-qm", "update");
    write(folder, { "sums.test.js": nodeTest('test("other", () => {});') });
    const { verdict, said } = await trial(folder, { settings: { checks: "integrity", base: "HEAD" } });
    expect([verdict, said]).toEqual(["inconclusive", expect.stringContaining(`fetch origin ${absent}`)]);
  });
});

describe.skipIf(skip)("worktrees", () => {
  it("are each judged by their own files, also when one is inside the other", async () => {
    const folder = repository(at("api", { ...PYTHON, "old.py": UNUSED }));
    git(folder, "worktree", "add", "-q", "trees/one");
    const tree = write(`${folder}/trees/one`, { "api/new.py": UNUSED });
    expect((await trial(tree, { settings: { ...ONLY_NEW, base: "main" } })).places).toEqual(["api/new.py"]);
    expect((await trial(folder, { settings: ONLY_NEW })).verdict).toBe("passed");
  });
});
