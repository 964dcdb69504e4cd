// Whose fault a failure is, through the built CLI, on a project that needs only Node.
import { describe, expect, it } from "vitest";
import { saying } from "../support/census.js";
import { judgedChange } from "../support/change.js";
import { check } from "../support/cli.js";
import { NODE, nodeTest, packageJson } from "../support/projects.js";
import { write } from "../support/sandbox.js";

const TESTS = "--checks tests";
const withTests = (body: string) => ({ ...NODE, "more.test.js": nodeTest(body) });
const WRONG = 'test("wrong", () => assert.equal(1, 2));';
const quarantine = (test: string, expires: string) => ({
  ".zero-check.toml": `[[tests.quarantine]]\ntest = "${test}"\nreason = "ticket 7"\nexpires = ${expires}\n`,
});

describe("something that this machine lacks", () => {
  const NEEDY = {
    "url.js": 'export const url = () => { if (!process.env.SHOP_URL) throw new Error("SHOP_URL is not set"); };\n',
    ...withTests('import { url } from "./url.js";\nfor (const name of "abc") test(name, url);'),
  };

  it("is one inconclusive cause, with a remedy that works when pasted", async () => {
    const { tasks, findings, folder } = await check(NEEDY, TESTS);
    expect([tasks, findings]).toMatchObject([
      [{ inconclusive: true, reason: "3 tests could not run: SHOP_URL is not set" }],
      [],
    ]);
    write(folder, { ".zero-check.toml": tasks[0].remedy.slice(tasks[0].remedy.indexOf("[projects")) });
    expect((await check(folder, TESTS)).overall).toBe("passed");
  });

  it.each([
    ["site\n", "inconclusive"],
    ["", "failed"],
  ])("may be a folder that a build makes, if git ignores it: %j", async (ignored, overall) => {
    const files = {
      ...withTests('import fs from "node:fs";\nfs.readdirSync("site");\ntest("a", () => {});'),
      ".gitignore": ignored,
    };
    expect((await check(files, TESTS)).overall).toBe(overall);
  });

  it("is found on the failing line, and pasted beside a table that is there", async () => {
    const table = '[projects."."]\nenv = { OTHER = "1" }\n';
    const { results, folder } = await check(
      { ...withTests('test("a", () => process.env.SHOP_URL.trim());'), ".zero-check.toml": table },
      TESTS,
    );
    write(folder, { ".zero-check.toml": table + results.remedy.slice(results.remedy.indexOf("[projects")) });
    expect([results.inconclusive, (await check(folder, TESTS)).overall]).toEqual([true, "passed"]);
  });

  it("does not hide a failure of the code beside it", async () => {
    const { overall, findings } = await check({ ...NEEDY, "wrong.test.js": nodeTest(WRONG) }, TESTS);
    expect([overall, findings.map(({ rule }) => rule)]).toEqual(["failed", ["test-failed", "missing-here"]]);
  });

  it("is the code's fault where the test passes at the base", async () => {
    const base = { ...NEEDY, "url.js": "export const url = () => {};\n" };
    const { overall, findings } = await judgedChange(base, { "url.js": NEEDY["url.js"] }, TESTS);
    expect([overall, findings]).toMatchObject([
      "failed",
      [{ message: saying("It passes at the base on this machine") }],
    ]);
  });

  it("is the code's fault too where the file no longer loads", async () => {
    const base = { ...NEEDY, "url.js": "export const url = () => {};\n" };
    expect((await judgedChange(base, { "url.js": `${NEEDY["url.js"]}url();\n` }, TESTS)).overall).toBe("failed");
  });

  it("is the code's fault too where the test was renamed, or needs the one before it", async () => {
    const body = (name: string) =>
      withTests(
        `import { url } from "./url.js";\ntest("sets", () => { process.env.SHOP_URL = "x"; });\ntest("${name}", url);`,
      );
    const change = { "url.js": NEEDY["url.js"].replaceAll("SHOP_URL", "OTHER_URL") };
    expect((await judgedChange({ ...NEEDY, ...body("a") }, change, TESTS)).overall).toBe("failed");
    expect((await judgedChange({ ...NEEDY, ...body("a") }, { ...change, ...body("b") }, TESTS)).overall).toBe("failed");
  });

  it("stays inconclusive where the base lacks it too", async () => {
    expect((await judgedChange(NEEDY, { "notes.txt": "" }, TESTS)).overall).toBe("inconclusive");
  });
});

describe("a failing test", () => {
  it("that passes alone is called flaky, blocks, and comes with an entry that works when pasted", async () => {
    const files = withTests(
      'let used = false;\ntest("first", () => { used = true; });\ntest("second", () => assert.ok(!used));',
    );
    const { overall, findings, folder, stdout } = await check(files, TESTS);
    expect([overall, findings]).toMatchObject(["failed", [{ message: saying("It is flaky") }]]);
    expect(stdout).toMatch(/\[\[tests\.quarantine\]\]\n +test = "more.test.js > second"\n.*\n +expires = /);
    write(folder, { ".zero-check.toml": findings[0].message.slice(findings[0].message.indexOf("[[tests")) });
    const after = await check(folder, TESTS);
    expect([after.overall, after.findings]).toMatchObject([
      "passed",
      [{ severity: "warning", message: saying("quarantine until") }],
    ]);
  });

  it("that fails only while its reads are recorded says so, and passes with the setting that it names", async () => {
    const files = withTests('test("options", () => assert.doesNotMatch(process.env.NODE_OPTIONS ?? "", /reads/));');
    const { overall, findings, folder } = await check(files, TESTS, { NODE_OPTIONS: undefined });
    expect([overall, findings]).toMatchObject(["failed", [{ message: saying("Set `cache = false`") }]]);
    write(folder, { ".zero-check.toml": '[projects."."]\ncache = false\n' });
    expect((await check(folder, TESTS, { NODE_OPTIONS: undefined })).overall).toBe("passed");
  });

  it("is not called flaky when it fails again, and is said to fail at the base too", async () => {
    const { overall, findings } = await judgedChange(withTests(WRONG), { "notes.txt": "" }, TESTS);
    expect([overall, findings[0].message]).toEqual([
      "failed",
      expect.stringMatching(/fails at the base too.*\n\[\[tests.quarantine/),
    ]);
    expect(findings[0].message).not.toContain("flaky");
  });

  it.each([
    ["has expired", quarantine("wrong", "2020-01-01"), "expired on 2020-01-01"],
    [
      "names only the start of its title",
      { ...withTests(WRONG.replace("wrong", "wrong/more")), ...quarantine("wrong", "2099-01-01") },
      "wrong/more",
    ],
    ["names another test", quarantine("rong", "2099-01-01"), "wrong"],
    [
      "would hide the rest of the script",
      {
        ...quarantine("wrong", "2099-01-01"),
        "package.json": packageJson({ scripts: { test: "node --test && node other.js" } }),
      },
      "does not apply",
    ],
  ])("blocks where its quarantine %s", async (_, files, said) => {
    const { overall, findings } = await check({ ...withTests(WRONG), ...files }, TESTS);
    expect([overall, findings]).toMatchObject(["failed", [{ message: saying(said) }]]);
  });

  it("cannot be put in quarantine by the change that breaks it", async () => {
    const change = { "sums.js": "export const total = () => 0;\n", ...quarantine("total", "2099-01-01") };
    expect(
      (await judgedChange({ ...withTests('test("b", () => {});'), ".zero-check.toml": "" }, change, TESTS)).overall,
    ).toBe("failed");
  });

  it("is no evidence in quarantine", async () => {
    const files = { ...NODE, "sums.test.js": nodeTest(WRONG), ...quarantine("wrong", "2099-01-01") };
    expect((await check(files, TESTS)).overall).toBe("inconclusive");
  });

  it("shares one finding with others of the same cause", async () => {
    const files = Object.fromEntries(
      [..."abcd"].map((name) => [`${name}.test.js`, nodeTest(`test("${name}", () => JSON.parse("{"));`)]),
    );
    const { findings, tasks } = await check({ ...NODE, ...files }, TESTS);
    expect([tasks[0].tests.failed, findings]).toMatchObject([4, [{ message: saying("3 more fail in the same way") }]]);
  });
});

describe("a runner that zero-check does not know", () => {
  const printing = (text: string) => ({
    "package.json": packageJson({ scripts: { test: "node run.js" } }),
    "run.js": text,
  });

  it.each([
    ["ok 1 - a\\n1..1", "passed"],
    ["ok 1 - a\\nnot ok 2 - b\\n1..2", "failed"],
    ["1..2\\nok 1 - a", "inconclusive"],
    ["1..0", "inconclusive"],
    ["    1..3\\n    ok 1 - a\\nok 1 - parent\\n1..1", "inconclusive"],
  ])("is judged by the TAP that it prints: %s", async (tap, overall) => {
    expect((await check(printing(`console.log("${tap}");\n`), TESTS)).overall).toBe(overall);
  });

  it("is judged by the JUnit XML that it writes, and not by an old file", async () => {
    const report = '<testsuite><testcase name="a"/></testsuite>';
    const writes = `import fs from "node:fs";\nfs.writeFileSync("junit.xml", '${report}');\n`;
    expect((await check({ ...printing(writes), "junit.xml": report }, TESTS)).overall).toBe("passed");
    expect((await check({ ...printing(""), "junit.xml": report }, TESTS)).overall).toBe("inconclusive");
  });
});
