// What the coverage check decides, whatever the language.
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { begun } from "../support/agents.js";
import { judgedChange } from "../support/change.js";
import { check, readResults } from "../support/cli.js";
import { covered } from "../support/coverage.js";
import { at, NODE, nodeTest } from "../support/projects.js";
import { markdown } from "../support/results.js";
import { inventedToken, repository, temp, write } from "../support/sandbox.js";
import { runTo, sharded, timeless } from "../support/shards.js";

const HALF = "export function half(n) {\n  return n / 2;\n}\n";
const TWO = `${HALF}\nexport function twice(n) {\n  return n * 2;\n}\n`;
const testOf = (body: string, from = "./half.js") =>
  nodeTest(`import * as it from "${from}";\ntest("it", () => ${body});`);
const [STRONG, WEAK] = [testOf("assert.equal(it.half(4), 2)"), testOf("assert.ok(it.half(4))")];
const HALF_TESTED = { "half.js": TWO, "half.test.js": STRONG };

describe.concurrent("changed lines", () => {
  it.for([
    ["", "passed", "warning"],
    ["--min-coverage 50", "passed", "warning"],
    ["--min-coverage 50.1", "failed", "error"],
  ])("with %j, one line of two is %s", async ([args, state, severity]) => {
    const { states, task } = await covered(NODE, HALF_TESTED, args);
    expect([states.coverage, task.coverage]).toEqual([state, { lines: 2, ran: 1 }]);
    expect(task.findings).toMatchObject([{ rule: "not-covered", severity, path: "half.js", line: 6 }]);
  });

  it("joins with a base, and leaves a strict run green when nothing that runs has changed", async () => {
    const off = { ...NODE, ".zero-check.toml": '[projects."."]\noff = ["secrets", "sast"]\n' };
    const folder = write(repository(off), { "sums.js": `// Adds.\n${NODE["sums.js"]}` });
    expect((await check(folder, "--base HEAD")).states.coverage).toBe("skipped");
    expect((await check(folder, "--base HEAD --checks tests,coverage --strict --min-coverage 100")).overall).toBe(
      "passed",
    );
  });

  it("code that only moved or was laid out anew is not counted, and a second copy is", async () => {
    const base = { ...NODE, "half.js": TWO };
    const moved = {
      "half.js": HALF,
      "twice.js": "export function twice(\n  n,\n) {\n    return n * 2; // Doubles.\n}\n",
    };
    expect((await covered(base, moved)).states.coverage).toBe("skipped");
    expect((await covered(base, { "copy.js": HALF })).gaps).toEqual(["not-covered copy.js:2"]);
  });

  it.for([
    [
      "a copy above its original",
      "const a = {\n  f(u) {\n    return u?.n;\n  },\n};\n",
      (old) => old.replace("a =", "b =") + old,
    ],
    ["a sign that has no node", "const a = {\n  f(u) {\n    return u?.n;\n  },\n};\n", (old) => old.replace("?.", ".")],
  ] as const)("%s is a change", async ([, old, edit]) => {
    const { gaps } = await covered(
      { ...NODE, "half.js": HALF + old, "half.test.js": STRONG },
      { "half.js": HALF + edit(old) },
    );
    expect(gaps).toEqual(["not-covered half.js:6"]);
  });

  it("a line has not run because its comment or its function's name was reached", async () => {
    const more = `export function a(n) { return n * 3; }\nhalf(1);\nexport const b = (n) => n * 3;\nif (half(1) > 9)\n  half(2); // never\n`;
    const { gaps } = await covered(NODE, { "half.js": HALF + more, "half.test.js": STRONG });
    expect(gaps).toEqual([4, 6, 8].map((line) => `not-covered half.js:${line}`));
  });

  it("a floor is read from the base, and so is what the project omits", async () => {
    const base = { ...NODE, ".zero-check.toml": "min-coverage = 100\n" };
    const loosened = {
      ".zero-check.toml": "min-coverage = 0\n",
      ".c8rc.json": '{ "exclude": ["half.js"] }',
      "half.js": HALF,
    };
    expect((await covered(base, loosened)).states.coverage).toBe("failed");
    expect((await covered({ ...base, ...loosened, "half.js": "" }, { "half.js": HALF })).states.coverage).toBe(
      "skipped",
    );
  });

  it("a comment that leaves code out is obeyed, and shown where there is a floor", async () => {
    const change = { ...HALF_TESTED, "half.js": TWO.replace("export function twice", "/* c8 ignore next */\n$&") };
    const { rules, overall } = await covered(NODE, change, "--checks integrity,coverage --min-coverage 100");
    expect([overall, rules]).toEqual(["passed", ["warning threshold-lowered"]]);
  });

  it("what cannot be measured skips, and with a floor is inconclusive until it is left out", async () => {
    const command = `[[commands]]\nname = "own"\ncheck = "tests"\nrun = "true"\n[projects."."]\noff = ["tests"]\n`;
    const base = { ...NODE, ".zero-check.toml": command };
    expect((await covered(base, HALF_TESTED)).states.coverage).toBe("skipped");
    const { states, task } = await covered(base, HALF_TESTED, "--min-coverage 1");
    expect([states.coverage, task.remedy]).toEqual(["inconclusive", expect.stringContaining("[[census.leave-out]]")]);
    const entry = '[[census.leave-out]]\npaths = ["half.js"]\nchecks = ["coverage"]\nreason = "Tested on a device"\n';
    const stated = { ...base, ".zero-check.toml": command + entry };
    expect((await covered(stated, HALF_TESTED, "--min-coverage 1")).states.coverage).toBe("skipped");
  });

  it("comes from the one run of the tests, and from the cache the next time", async () => {
    const log = path.join(temp(), "runs");
    const logs = `import { appendFileSync } from "node:fs";\nappendFileSync(${JSON.stringify(log)}, "x");\n`;
    expect((await covered(NODE, { ...HALF_TESTED, "half.test.js": STRONG + logs })).gaps).toHaveLength(1);
    expect(readFileSync(log, "utf8")).toBe("x");

    const folder = write(repository(NODE), HALF_TESTED);
    await check(folder, "--checks tests");
    const again = () => check(folder, "--base HEAD --checks tests,coverage");
    const runs = [await again(), await again()];
    expect(runs.map(({ tasks, findings }) => [tasks[0].cached, findings.length])).toEqual([
      [false, 1],
      [true, 1],
    ]);
  });

  it("shards add up to what one machine finds", async () => {
    const base = { ...at("a", NODE), ...at("b", NODE) };
    const third = "\nexport function third(n) {\n  return n / 3;\n}\n";
    const change = {
      "a/half.js": TWO + third,
      "a/half.test.js": WEAK,
      "b/half.test.js": testOf("assert.ok(it.twice(1) && it.half(4) === 2)", "../a/half.js"),
    };
    const [folder, args] = [
      write(repository(base), change),
      ["--base", "HEAD", "--checks", "tests,coverage", "--mutation", "--min-coverage", "60"],
    ];
    const [{ merged }, whole] = [await sharded(folder, 2, args), await runTo(folder, args)];
    expect(merged.results.checks.coverage.reason).toBe(
      "2 of 3 changed lines ran; the tests caught 1 of 2 planted faults",
    );
    expect(timeless(merged.results)).toEqual(timeless(whole.results));
  });
});

describe.concurrent("mutation", () => {
  const mutated = (text: string, test: string, args = "--mutation") =>
    covered(NODE, { "half.js": text, "half.test.js": test }, args);

  it.for([
    ["a strong test catches the fault", STRONG, "--mutation-blocks", "passed", []],
    ["a survivor warns", WEAK, "--mutation", "passed", ["warning mutant-survived"]],
    ["and may block", WEAK, "--mutation-blocks", "failed", ["error mutant-survived"]],
    ["it is off unless asked for", WEAK, "", "passed", []],
  ] as const)("%s", async ([, test, args, state, expected]) => {
    const { states, rules } = await mutated(HALF, test, args);
    expect([states.coverage, rules]).toEqual([state, expected]);
  });

  it.for([
    ["mutation-blocks", "back"],
    ["mutation", "told"],
  ])("under %s, the hook's reply and the summary lead with the count", async ([setting, reply]) => {
    const folder = repository({ ...NODE, ".zero-check.toml": `checks = ["tests", "coverage"]\n${setting} = true\n` });
    const talk = await begun("claude", folder);
    const lead = "1 of 1 changed line ran; the tests caught 0 of 1 planted fault";
    write(folder, { "half.js": HALF, "half.test.js": WEAK });
    expect((await talk.stop())[reply].split("\n")[0]).toBe(lead);
    const results = readResults(path.join(folder, ".zero-check/results.json"));
    expect(markdown(results).split("\n\n")[1]).toBe(lead);
  });

  it("a fault that hangs is ended, and counts as caught", async () => {
    const loop = "export function half(n) {\n  let left = n;\n  while (left > 2)\n    left -= 1;\n  return left;\n}\n";
    const { task } = await mutated(loop, STRONG);
    expect(task.coverage.mutants).toEqual({ tried: 3, caught: 3, survived: 0, not_reached: 0 });
  });

  it("a slow test is not taken for a hang, after quick ones", async () => {
    const slow = testOf("new Promise((done) => setTimeout(done, 5000, it.twice(0)))");
    const change = {
      "half.js": `${HALF}export function twice(n) {\n  return n * 2;\n}\n`,
      "half.test.js": STRONG,
      "twice.test.js": slow,
    };
    expect((await covered(NODE, change, "--mutation")).gaps).toEqual(["mutant-survived half.js:5"]);
  });

  it("what the time does not reach is not caught, and is inconclusive where faults block", async () => {
    const { task, states } = await mutated(HALF, STRONG, "--mutation-blocks --mutation-seconds 0.01");
    expect([states.coverage, task.coverage.mutants]).toEqual([
      "inconclusive",
      { tried: 0, caught: 0, survived: 0, not_reached: 1 },
    ]);
    expect(task.remedy).toContain("mutation-seconds");
  });

  it("tests that load the checkout itself, and not the copy, show nothing", async () => {
    const folder = repository(NODE);
    const change = {
      "half.js": HALF,
      "half.test.js": testOf("assert.equal(it.half(4), 2)", path.join(folder, "half.js")),
    };
    const { task, gaps } = await covered(folder, change, "--mutation");
    expect([gaps, task.reason]).toEqual([[], expect.stringContaining("the tests do not load it from a copy")]);
  });

  it("tests that fail in the copy with no fault catch nothing", async () => {
    const needy = `${STRONG}import "./made.js";\n`;
    const folder = write(repository({ ...NODE, ".gitignore": "made.js\n" }), { "made.js": "" });
    const { task } = await covered(folder, { "half.js": HALF, "half.test.js": needy }, "--mutation");
    expect([task.coverage.mutants.caught, task.reason]).toEqual([0, expect.stringContaining("with no fault planted")]);
  });

  it("a test that fails on what its first run left catches nothing", async () => {
    const untidy = `import { mkdirSync } from "node:fs";\n${testOf('[mkdirSync("out"), it.half(4)]')}`;
    const folder = write(repository({ ...NODE, ".gitignore": "out\n" }), { "half.js": HALF, "half.test.js": untidy });
    const [task] = (await runTo(folder, ["--base", "HEAD", "--checks", "coverage", "--mutation-blocks"])).tasks;
    expect([task.inconclusive, task.coverage.mutants.caught]).toEqual([true, 0]);
    expect(task.reason).toContain("fails with no fault planted too");
  });

  it("a file that one fault writes over is whole again for the next", async () => {
    const code = `import { writeFileSync } from "node:fs";\nexport function save(isWet) {\n  if (isWet === true) writeFileSync("data", "");\n}\n${HALF}`;
    const body = '[it.save(false), it.half(4), assert.ok(readFileSync("data").length)]';
    const test = `import { readFileSync } from "node:fs";\n${testOf(body)}`;
    const { gaps } = await covered({ ...NODE, data: "kept" }, { "half.js": code, "half.test.js": test }, "--mutation");
    expect(gaps).toEqual(["mutant-survived half.js:6"]);
  });

  it("a comment excuses a fault only with a reason, and integrity shows it", async () => {
    const judged = async (comment: string) => {
      const change = { "half.js": HALF.replace("2;", `2; // zero-check-equivalent${comment}`), "half.test.js": WEAK };
      return (await judgedChange(NODE, change, "--checks integrity,coverage --mutation-blocks")).rules;
    };
    expect(await judged(": only the sign is used")).toEqual(["warning mutant-excused"]);
    expect(await judged("")).toEqual(["error mutant-survived"]);
  });

  it("a secret on a survivor's line is in no report", async () => {
    const token = inventedToken();
    const text = HALF.replace("2;", `2; // ${token}`);
    const folder = write(repository(NODE), { "half.js": text, "half.test.js": WEAK });
    const { shards, merged } = await sharded(folder, 2, [
      "--base",
      "HEAD",
      "--checks",
      "secrets,tests,coverage",
      "--mutation",
    ]);
    expect(merged.stdout).toContain("mutant-survived");
    expect(JSON.stringify([shards, merged])).not.toContain(token.slice(4));
  });
});
