import { symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { loadSettings, makePlan } from "../../src/engine/run.js";
import { at, cargoToml, GO, NODE, packageJson, PYTHON, RUST } from "../support/projects.js";
import { commit, git, repository, temp, write } from "../support/sandbox.js";

const found = async (root: string) => (await makePlan(root, loadSettings(root, {}))).repo;
const folders = (repo) => repo.projects.filter((each) => !each.listOnly).map((each) => each.path);

describe.each([
  ["in git", repository],
  ["outside git", (files) => write(temp(), files)],
])("%s", (_name, make) => {
  it("finds projects at any depth", async () => {
    const repo = await found(make({ ...PYTHON, ...at("a/b c/é", GO), ...at("web", NODE), ...at("web/native", RUST) }));
    expect(repo.projects.map((each) => `${each.path} ${each.ecosystem}`)).toEqual([
      ". python",
      "a/b c/é go",
      "web node",
      "web/native rust",
    ]);
  });

  it("finds none in ignored folders or among installed packages", async () => {
    const files = { ...PYTHON, ".gitignore": "out*/\n!outer/\n", "odd/pyvenv.cfg": "" };
    const hidden = ["out", "odd/lib/x", "node_modules/x", "vendor/x", "a/testdata/x"].map((folder) => at(folder, GO));
    expect(folders(await found(make(Object.assign(files, ...hidden, at("outer", GO)))))).toEqual([".", "outer"]);
  });

  it("does not follow a link that loops", async () => {
    const root = make(GO);
    symlinkSync(root, path.join(root, "loop"));
    expect(folders(await found(root))).toEqual(["."]);
  });
});

it("gives the reason for each manifest that it passes over", async () => {
  const repo = await found(
    repository({
      ...NODE,
      ".zero-check.toml": 'exclude = ["old/**"]',
      "old/package.json": packageJson(),
      "esm/package.json": '{"type":"module"}',
      "gen/package.json": '{"name": {{ name }} }',
      "templates/app/package.json": packageJson(),
      "test/fixtures/a/package.json": packageJson(),
      "test/sample/package.json": packageJson(),
      "docs/requirements.txt": "sphinx\n",
      ...at("test/e2e", NODE),
    }),
  );
  expect(folders(repo)).toEqual([".", "test/e2e"]);
  expect(Object.fromEntries(repo.passedOver.map((note) => [path.dirname(note.path), note.reason]))).toEqual({
    docs: expect.stringContaining("list of dependencies"),
    esm: expect.stringContaining("module type"),
    gen: expect.stringContaining("template"),
    old: expect.stringContaining("exclude"),
    "templates/app": "a template",
    "test/fixtures/a": "a test fixture",
    "test/sample": "a test fixture",
  });
});

it("lists what has no adapter, and a submodule that is not checked out", async () => {
  const root = repository({
    "a/build.sbt": "",
    "b/App.csproj": "",
    "c/CMakeLists.txt": "",
    "c/d/CMakeLists.txt": "",
    "testdata/Gemfile": "",
  });
  git(root, "update-index", "--add", "--cacheinfo", `160000,${commit(root)},lib`);
  expect((await found(root)).unchecked.map((note) => note.path)).toEqual([
    "a/build.sbt",
    "b/App.csproj",
    "c/CMakeLists.txt",
    "lib",
  ]);
});

it("tells a Cargo workspace's members from the crates that it leaves out", async () => {
  const root = repository({
    "Cargo.toml": cargoToml(
      "top",
      '[dependencies]\nb = { path = "b" }\n[workspace]\nmembers = ["crates/*"]\nexclude = ["fuzz"]\n',
    ),
    ...Object.assign({}, ...["crates/a", "b", "fuzz"].map((folder) => at(folder, RUST))),
  });
  const { tasks } = await makePlan(root, loadSettings(root, { checks: ["tests"] }));
  expect(tasks.map((task) => task.folder)).toEqual([".", "fuzz"]);
});

it("keeps a workspace's members whatever they are called, and a broken manifest that only looks like a template", async () => {
  const root = repository({
    "package.json": packageJson({ workspaces: ["apps/*"] }),
    ...at("apps/vendor", NODE),
    ...at("apps/templates", NODE),
    "web/package.json": '{\n"scripts": { "a": "echo {{.Id}}" },\n"name": "a",\n}',
  });
  expect(folders(await found(root))).toEqual([".", "apps/templates", "apps/vendor", "web"]);
});

it("takes a folder back out of `exclude` with an exclamation mark", async () => {
  const files = {
    ".zero-check.toml": 'exclude = ["old/*", "!old/kept"]',
    ...at("old/a", GO),
    ...at("old/kept", GO),
    ...GO,
  };
  expect(folders(await found(repository(files)))).toEqual([".", "old/kept"]);
});
