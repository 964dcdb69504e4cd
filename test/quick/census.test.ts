// The census through the built CLI, on a project that needs only Node.
import { describe, expect, it } from "vitest";
import { census, saying } from "../support/census.js";
import { check, cli } from "../support/cli.js";
import { at, NODE, nodeTest, packageJson } from "../support/projects.js";
import { commit, repository, write } from "../support/sandbox.js";
import { runTo, sharded, timeless } from "../support/shards.js";

const FAILING = nodeTest('test("wrong", () => assert.equal(1, 2));');
const PASSING = nodeTest('test("right", () => assert.equal(1, 1));');
const scripts = (test: string, more = {}) => ({ "package.json": packageJson({ scripts: { test, ...more } }) });
const NARROW = { ...NODE, ...scripts("node --test sums.test.js") };
const FORGOTTEN = { ...NARROW, "lib/more.test.js": FAILING };

describe("a test file that the script does not take in", () => {
  it("makes tests inconclusive, with an entry that works when pasted and merged", async () => {
    const { overall, missed, tasks, folder } = await census({ ...FORGOTTEN, ".zero-check.toml": "" }, "tests");
    expect([overall, missed]).toEqual(["inconclusive", { "lib/more.test.js": saying("does not take it in") }]);
    const { remedy } = tasks.find(({ tool }) => tool === "census");
    expect(remedy).toMatch(/^Widen the script.*merged or approved/s);

    write(folder, { ".zero-check.toml": remedy.slice(remedy.indexOf("[[census")) });
    expect((await census(folder, "tests", "--base HEAD")).overall).toBe("inconclusive");
    commit(folder);
    const merged = await census(folder, "tests", "--base HEAD");
    expect([merged.overall, merged.leftOut]).toEqual(["passed", { "lib/more.test.js": saying("say why here") }]);
  });

  it("is run where only the shell's reading of ** dropped it", async () => {
    const files = {
      ...scripts("node --test test/**/*.test.js"),
      "test/a.test.js": FAILING,
      "test/b/b.test.js": PASSING,
    };
    expect((await census(files, "tests")).places).toEqual(["test/a.test.js:3"]);
  });

  it.each([
    [
      "has a script of its own",
      { ...scripts("node --test sums.test.js", { "test:slow": "node --test lib" }) },
      "test:slow",
    ],
    ["has a step in a workflow", { ".github/workflows/ci.yml": "      - run: node --test lib/\n" }, "ci.yml"],
    ["is in an excluded folder", { ".zero-check.toml": 'exclude = ["lib"]\n' }, "`exclude`"],
    ["is imported by one that ran", { "sums.test.js": `import "./lib/more.test.js";\n${PASSING}` }, "imported"],
  ])("is left out, and shown, when it %s", async (_, files, reason) => {
    const { overall, leftOut, examined, stdout } = await census(
      { ...NARROW, "lib/more.test.js": PASSING, ...files },
      "tests",
    );
    expect(overall).toBe("passed");
    // Some releases of Node name the imported file as the test's own.
    if (reason === "imported" && examined === 2) return;
    expect(leftOut).toEqual({ "lib/more.test.js": saying(reason) });
    expect(stdout).toContain("tests: 1 of 2 test files ran; 1 left out (");
  });

  it("is no test when it is a helper, a document, an example or test data", async () => {
    const files = {
      "test/helper.js": "export const make = () => 1;\n",
      "spec/format.md": "it('reads', () => {});\n",
      "examples/a.test.js": FAILING,
      "test/fixtures/b.test.js": FAILING,
    };
    const { overall, leftOut } = await census({ ...NARROW, ...files }, "tests");
    expect([overall, Object.keys(leftOut).sort()]).toEqual([
      "passed",
      ["examples/a.test.js", "test/fixtures/b.test.js"],
    ]);
  });

  it("is still missed from the cache, and after a merge of shards", async () => {
    const folder = repository({ ...at("a", FORGOTTEN), ...at("b", NODE) });
    const whole = await runTo(folder, ["--checks=tests"]);
    const again = await runTo(folder, ["--checks=tests"]);
    const { merged } = await sharded(folder, 2, ["--checks=tests"]);
    expect(whole.results.checks.tests.census).toMatchObject({ total: 3, examined: 2 });
    expect(again.tasks[0].cached).toBe(true);
    for (const each of [again, merged]) expect(timeless(each.results)).toEqual(timeless(whole.results));
  });
});

it("fails a test whose body never runs", async () => {
  const { findings } = await census(
    { ...NODE, "lazy.test.js": nodeTest('test("lazy", function* () { assert.fail(); });') },
    "tests",
  );
  expect(findings).toMatchObject([{ rule: "test-never-runs", path: "lazy.test.js", line: 3 }]);
});

describe("skips", () => {
  const SKIPPING = {
    ...NODE,
    "db.test.js": nodeTest(`const skip = !process.env.SHOP_DATABASE_URL && "SHOP_DATABASE_URL is not set";
test("a", { skip }, () => {});
test("b", { skip }, () => {});`),
    "other.test.js": nodeTest('test("c", { skip: "only on Windows" }, () => {});'),
  };

  it("are counted by reason, and name what is missing", async () => {
    const { overall, skips, stdout } = await census(SKIPPING, "tests");
    expect([overall, skips]).toEqual([
      "passed",
      [
        { reason: "SHOP_DATABASE_URL is not set", count: 2, missing: "SHOP_DATABASE_URL" },
        { reason: "only on Windows", count: 1 },
      ],
    ]);
    expect(stdout).toContain("2 tests skipped because something is missing here (SHOP_DATABASE_URL)");
  });

  it("are inconclusive under strict, until it is there", async () => {
    const { overall, folder } = await census(SKIPPING, "tests", "--strict");
    expect(overall).toBe("inconclusive");
    expect((await census(folder, "tests", "--strict", { SHOP_DATABASE_URL: "x" })).overall).toBe("passed");
  });
});

describe("explain", () => {
  const explained = async (folder: string, ...args: string[]) => {
    const { code, stdout } = await cli(folder, ["explain", ...args]);
    expect(code).toBe(0);
    return stdout;
  };

  it("says which tool examined a file, or why none did", async () => {
    const { folder } = await check(FORGOTTEN, "--checks tests");
    expect(await explained(folder, "sums.test.js")).toMatch(/tests +examined by node:test/);
    expect(await explained(`${folder}/lib`, "more.test.js")).toMatch(/not examined: .*Widen/);
    expect(await explained(folder, "absent.js")).toContain("there is no such file");
    expect(JSON.parse(await explained(folder, "lib", "--format=json")).checks).toMatchObject([
      { check: "tests", fate: "not_examined", count: 1 },
    ]);
  });

  it("does not speak for results that are of another run", async () => {
    const { folder } = await check(NODE, "--checks tests");
    write(folder, { ".zero-check/results.json": "{}" });
    expect(await explained(folder, "sums.test.js")).toContain("no finished run");
  });
});

it("does not take a commented import for a run", async () => {
  const files = { ...FORGOTTEN, "sums.test.js": `// import "./lib/more.test.js";\n${PASSING}` };
  expect((await census(files, "tests")).overall).toBe("inconclusive");
});

it("counts a file whose tests a helper declares", async () => {
  const helper = 'import { test } from "node:test";\nexport const declare = () => test("a", () => {});\n';
  const files = {
    ...NODE,
    "helper.js": helper,
    "b.test.js": nodeTest('import { declare } from "./helper.js";\ndescribe("b", () => { declare(); });'),
  };
  expect(await census(files, "tests")).toMatchObject({ overall: "passed", missed: {} });
});

it("fails on a step of a workspace's own script, whatever test files lie beside it", async () => {
  const root = packageJson({
    workspaces: ["a"],
    scripts: { test: "node absent.js && npm test --workspaces", e2e: "node --test e2e" },
  });
  expect(
    (await check({ "package.json": root, "e2e/a.test.js": PASSING, ...at("a", NODE) }, "--checks tests")).overall,
  ).toBe("failed");
});
