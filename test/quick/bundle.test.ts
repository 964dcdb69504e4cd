// The built CLI from end to end, on a project that needs only Node.
import { expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { check } from "../support/cli.js";
import { NAMES_ONLY, oracle, provedBy } from "../support/oracle.js";
import { NODE, nodeTest } from "../support/projects.js";
import { write } from "../support/sandbox.js";

const BROKEN = { "sums.js": "export const total = () => 0;\n" };

it("passes on tests that ran, and reuses that until the code changes", async () => {
  const { folder, overall, tasks } = await check(NODE, "--checks tests");
  expect([overall, tasks]).toMatchObject(["passed", [{ examined: { count: 1, unit: "tests" }, cached: false }]]);
  expect((await check(folder, "--checks tests")).tasks).toMatchObject([{ status: "passed", cached: true }]);
  expect((await check(write(folder, BROKEN), "--checks tests")).overall).toBe("failed");
});

it("is inconclusive when there is nothing to check", async () => {
  expect((await check({ "notes.txt": "" }, "--checks lint,tests")).overall).toBe("inconclusive");
});

it("blocks a change that loosens the test that it breaks", async () => {
  const loosened = {
    ...BROKEN,
    "sums.test.js": String(NODE["sums.test.js"]).replace(/assert\.equal\(.*\)\)/, "assert.ok(total))"),
  };
  expect((await judgedChange(NODE, loosened, "--checks tests,integrity")).rules).toEqual(["error test-loosened"]);
});

it("takes a test for proof only if it fails without the change", async () => {
  const code = { "sums.js": `${NODE["sums.js"]}export const twice = (n) => 2 * n;\n` };
  const proof = (assertion: string) => {
    const test = nodeTest(`import * as sums from "./sums.js";\ntest("twice", () => assert.${assertion});`);
    return oracle(NODE, { ...code, "twice.test.js": test });
  };
  expect((await proof("equal(sums.twice(2), 4)")).said).toMatch(provedBy("twice"));
  expect((await proof('equal(typeof sums.twice, "function")')).said).toMatch(NAMES_ONLY);
});
