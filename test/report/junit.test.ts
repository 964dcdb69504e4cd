import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { describe, expect, test } from "vitest";
import { junit } from "../../src/report/junit.js";
import { everywhere, failed, HOSTILE, INCONCLUSIVE, inconclusive, passed, resultsOf } from "../support/results.js";

const inside = (parent: XmlElement) => parent.children.filter((child) => child instanceof XmlElement);

function parsed(results, prefix = ".") {
  const root = parseXml(junit(results, prefix)).root!;
  const cases = inside(root).flatMap(inside);
  return { totals: root.attributes, cases, kinds: cases.flatMap(inside).map(({ name }) => name) };
}

describe("JUnit XML", () => {
  test("has a case for each task or blocking finding, and totals that agree", () => {
    const lint = [failed([{ message: 'a < b && "c"' }, {}, { severity: "warning" }]), passed()];
    const { totals, cases, kinds } = parsed(resultsOf({ lint, deps: [], tests: [inconclusive()] }), "api");
    expect(kinds).toEqual(["failure", "failure", "system-out", "skipped", "error"]);
    expect(totals).toMatchObject({ tests: "5", failures: "2", errors: "1", skipped: "1" });
    expect(cases[0]).toMatchObject({ attributes: { file: "api/app.py", line: "1" }, text: 'a < b && "c"' });
  });

  test("is clean for a passed run", () => {
    expect(parsed(resultsOf({ lint: [passed()] })).totals).toMatchObject({ tests: "1", failures: "0", errors: "0" });
  });

  test.for(INCONCLUSIVE)("has an error when %s", ([, results]) => {
    const { totals, cases } = parsed(results);
    expect(Number(totals.errors)).toBeGreaterThan(0);
    expect(cases.find(({ attributes }) => attributes.name === "verdict")!.text).toContain(results.remedy);
  });

  test.for(HOSTILE)("parses, with no added element, when it holds %j", (text) => {
    const { cases, kinds } = parsed(everywhere(text));
    expect(kinds).toEqual(["failure", "failure", "error", "skipped", "skipped"]);
    expect(cases.flatMap(inside).flatMap(inside)).toEqual([]);
  });
});
