// Every rule that zero-check can report has an explanation, and every report leads to it.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import { annotate } from "../../src/action/annotate.js";
import { rulesPage } from "../../src/action/rules-page.js";
import { failure } from "../../src/agents/wording.js";
import { resultsSchema } from "../../src/core/results.js";
import { interpret } from "../../src/packs/tool.js";
import { sarif } from "../../src/report/sarif.js";
import { GROUPS, OWN_RULES, ownRule } from "../../src/rules/catalogue.js";
import { rulesNamed } from "../../src/rules/lookup.js";
import { helpOf } from "../../src/rules/outside.js";
import { withRules } from "../../src/rules/results.js";
import { check, cli } from "../support/cli.js";
import { NODE } from "../support/projects.js";
import { RECORDED } from "../support/recordings.js";
import { failed, HOSTILE, markdown, resultsOf } from "../support/results.js";
import { rulesInCode, sastRules } from "../support/rules-in-source.js";
import { temp, write } from "../support/sandbox.js";
import { ROOT } from "../support/toolchains.js";

describe("the catalogue", () => {
  const sources = readdirSync(path.join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(path.join(ROOT, "src", file), "utf8"));
  /** What a finding is called when its tool names no rule. It leads to that tool's docs. */
  const UNNAMED = ["error", "finding", "eslint", "biome", "astro", "checkstyle", "pmd", "spotbugs"];
  const reported = [...rulesInCode(sources), ...sastRules()].filter((rule) => !UNNAMED.includes(rule));

  it("explains every rule in the source", () => {
    expect(reported.filter((rule) => !ownRule(rule))).toEqual([]);
  });

  it("explains no other, and none twice", () => {
    const names = GROUPS.flatMap(({ rules }) =>
      Object.entries(rules).flatMap(([name, { also = [] }]) => [name, ...also]),
    );
    const used = new Set(reported.map((rule) => ownRule(rule)));
    expect(names.filter((name) => !used.has(OWN_RULES.get(name)))).toEqual([]);
    expect(names).toHaveLength(OWN_RULES.size);
  });

  it("would notice a new rule, however it is passed", () => {
    const added = `const NAME = "c"; const made = (text, rule) => ({ rule });
      f({ rule: x ? "a" : (y ?? "b") }, { rule: NAME }, made("no", "d")); const { rule = "e" } = z;`;
    expect(rulesInCode([added]).sort()).toEqual(["a", "b", "c", "d", "e"]);
  });
});

it.for(RECORDED)("what $name really reports is explained", ({ tool, flawed }) => {
  const { findings } = interpret(tool, flawed);
  const task = failed([...findings], { tool: tool.jobNames?.[0] ?? tool.name });
  const rules = Object.entries(withRules(resultsOf({ [tool.check ?? "tests"]: [task] })).rules!);
  expect(rules).not.toEqual([]);
  for (const [name, { url, meaning }] of rules) {
    expect(rulesNamed(name)).toMatchObject([{ rule: name }]);
    if (name.includes("/")) expect(url ?? meaning).toContain("https://");
    if (!helpOf(tool)) expect(OWN_RULES.has(name)).toBe(true);
  }
});

it.for([
  ["mypy/arg-type", "https://mypy.readthedocs.io/en/stable/_refs.html#code-arg-type"],
  ["eslint/no-debugger", "https://eslint.org/docs/latest/rules/no-debugger"],
  ["eslint/react/jsx-key", "https://eslint.org/docs/latest/rules/"],
  ["@typescript-eslint/no-explicit-any", "https://typescript-eslint.io/rules/no-explicit-any"],
  ["lint/a11y/useHtmlLang", "https://biomejs.dev/linter/rules/use-html-lang/"],
  ["clippy::needless_return", "https://rust-lang.github.io/rust-clippy/master/index.html#needless_return"],
  ["E0308", "https://doc.rust-lang.org/error_codes/E0308.html"],
  ["SC2086", "https://www.shellcheck.net/wiki/SC2086"],
  ["DL3011", "https://github.com/hadolint/hadolint/wiki/DL3011"],
  ["zizmor/template-injection", "https://docs.zizmor.sh/audits/#template-injection"],
  ["GHSA-aaaa-bbbb-cccc", "https://osv.dev/GHSA-aaaa-bbbb-cccc"],
])("%s leads to %s", ([name, url]) => {
  expect(rulesNamed(name!)).toMatchObject([{ url }]);
});

describe("the reports", () => {
  const PAGE = "https://github.com/owner/zero-check/blob/v1/docs/rules.md";
  const red = resultsOf({
    lint: [failed([{ rule: "assignment" }], { tool: "mypy" })],
    sast: [failed([{ rule: "go-sql-built-statement" }], { tool: "semgrep" })],
  });

  it("link to the action's own version of the page, where its address is known", () => {
    const env = { GITHUB_ACTION_REPOSITORY: "owner/zero-check", GITHUB_ACTION_REF: "v1" };
    const github = { kind: "github", serverUrl: "https://github.com" } as const;
    expect([rulesPage(github, env), rulesPage(github, {}), rulesPage({ ...github, kind: "gitea" }, env)]).toEqual([
      PAGE,
      undefined,
      undefined,
    ]);
    const results = resultsSchema.parse(withRules(red, PAGE));
    expect(markdown(results)).toContain(`[go-sql-built-statement](${PAGE}#sql-injection)`);
    expect(markdown(results)).not.toContain("What these rules mean");
    expect(JSON.parse(sarif(results, ".")).runs[0].tool.driver.rules).toMatchObject([
      { helpUri: expect.stringContaining("#code-assignment"), help: { text: expect.stringContaining("[assignment]") } },
      { helpUri: `${PAGE}#sql-injection`, help: { text: expect.stringContaining("Is the finding wrong") } },
    ]);
    expect(readFileSync(path.join(ROOT, "docs/rules.md"), "utf8")).toContain("\n### sql-injection\n");
  });

  it("hold the explanation where it is not", () => {
    expect(markdown(withRules(red))).toMatch(/What these rules mean.*\n\n- \*\*go-sql-built-statement\*\*: A value/);
  });

  it("end an annotation with the page, or else the command", () => {
    const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
    annotate(withRules(red), ".");
    const said = write.mock.calls.map(([text]) => String(text).trim().split("%0A").at(-1));
    write.mockRestore();
    expect(said.slice(1)).toEqual([
      "About this rule: https://mypy.readthedocs.io/en/stable/_refs.html#code-assignment",
      "About this rule: zero-check explain go-sql-built-statement",
    ]);
  });

  it("tell an agent the command, as it can start it", () => {
    const context = { root: ".", resultsPath: "r", rerun: "again", program: "npx zero-check", dirty: [] };
    expect(failure(withRules(red), context).forAgent).toContain("npx zero-check explain go-sql-built-statement\n");
  });

  it.for([...HOSTILE, "x)(https://example.invalid", "__proto__"])("link nowhere that a project chose: %s", (rule) => {
    const findings = [{ rule }, { rule: "F401", url: "https://example.invalid/" }];
    const tasks = ["ruff", "mypy", "my-command"].map((tool, at) =>
      failed(
        findings.map((each) => ({ ...each, line: at + 1 })),
        { tool },
      ),
    );
    const links = markdown(withRules(resultsOf({ lint: tasks })))
      .replace(/`[^`\n]+`/g, "")
      .match(/\]\([^)]*/g);
    expect(links!.filter((link) => !/^\]\(https:\/\/(docs\.astral\.sh|mypy\.readthedocs\.io)\//.test(link))).toEqual(
      [],
    );
  });
});

describe("explain RULE", () => {
  it("needs no run, and a path of the same name comes first", async () => {
    const folder = write(temp(), { "stub/a.txt": "" });
    const said = (...args: string[]) => cli(folder, ["explain", ...args]);
    expect(await said("test-lost")).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^test-lost\n[^]+What it means[^]+What to do[^]+Is the finding wrong/),
    });
    expect(await said("stub")).toMatchObject({
      stdout: expect.stringContaining("no finished run"),
      stderr: expect.stringContaining("explain zero-check/stub"),
    });
    expect(JSON.parse((await said("zero-check/stub", "--format=json")).stdout).rules).toMatchObject([{ rule: "stub" }]);
    expect((await said("test-lots")).stderr).toContain("explain test-lost");
  });

  it("is named by a red run, and knows that run's rules", async () => {
    const report = {
      version: "2.1.0",
      runs: [{ tool: { driver: { name: "x" } }, results: [{ ruleId: "no-tabs", message: { text: "A tab." } }] }],
    };
    const { folder, stdout, results } = await check(
      {
        ...NODE,
        "made.json": JSON.stringify(report),
        ".zero-check.toml":
          '[[commands]]\nname = "tabs"\ncheck = "lint"\nrun = "mkdir -p target && cp made.json target/a"\nreport = "target/a"\n',
      },
      "--checks lint",
    );
    expect(stdout).toContain("zero-check explain tabs/no-tabs\n");
    expect(Object.keys(results.rules)).toEqual(["tabs/no-tabs"]);
    expect((await cli(folder, ["explain", "no-tabs"])).stdout).toContain("The command tabs reported it");
  });
});
