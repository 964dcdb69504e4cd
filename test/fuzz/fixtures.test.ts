import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { defaults } from "../../src/config/settings.js";
import { fixtures } from "../../src/packs/any/tools/fixtures.js";
import { interpret } from "../../src/packs/tool.js";
import { damaged, runs } from "./damage.js";
import { readsInLinearTime } from "./growth.js";
import { treeOf } from "./projects.js";

const PAGE = `# Sums

\`\`\`console
$ sums 2 \\
> 3
total: [..]
...
done
\`\`\`

> 1. Without numbers:
>    ~~~console
>    $ sums
>    ? 2
>    usage
>    ~~~
`;
const DID = [
  { code: 0, output: "total: 5\nin 1 ms\ndone\n" },
  { code: 2, output: "usage\n" },
];

function check(page: string, did = DID) {
  const [{ examples, settled }] = fixtures.plan(treeOf({ "a.md": page }), { ...defaults(), fixtures: ["a.md"] });
  const run = { code: 0, stdout: "", stderr: "", report: JSON.stringify(did) };
  return { examples, outcome: settled ?? interpret(fixtures, { root: "/repo", folder: ".", run, examples }) };
}

describe("a Markdown fixture", () => {
  it("passes only on commands that are on the page, each with the exit code that it states", () => {
    expect(check(PAGE).outcome).toMatchObject({ state: "passed", examined: { count: 2 } });
    const property = fc.property(damaged(PAGE), (page) => {
      const { examples, outcome } = check(page);
      for (const { line } of examples) expect(page.split(/\r\n?|\n/)[line - 1]).toContain("$");
      const isEarned = examples.length > 0 && examples.every(({ code }, at) => code === DID[at]?.code);
      expect(outcome.state).toMatch(isEarned ? /passed|failed/ : /failed|inconclusive/);
    });
    fc.assert(property, runs(500));
  });

  it("is read in linear time", () => readsInLinearTime(PAGE, check, 60));
});
