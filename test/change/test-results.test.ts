import { expect, it } from "vitest";
import { TestResults } from "../../src/change/test-results.js";
import { fromTests } from "../../src/core/test-outcome.js";

const results = (tests, findings = []) =>
  new TestResults([{ check: "tests", folder: "api", tool: "any", outcome: fromTests(tests, findings) }]);
const loadError = (path: string) => ({ rule: "compile-error", severity: "error", message: `in ${path}`, path });

it("finds a Go test that moved to another file of its package, and no other test that moved", () => {
  const all = results([
    { id: "api: TestA", file: "api/b_test.go", status: "passed" },
    { id: "api/test_b.py::test_a", file: "api/test_b.py", status: "passed" },
  ]);
  expect(all.of({ id: "api: TestA", file: "api/a_test.go" }).status).toBe("passed");
  expect(all.of({ id: "api/test_a.py::test_a", file: "api/test_a.py" }).status).toBe("absent");
});

it.each([
  ["api/a_test.go", "api: TestA", "api: TestA/one"],
  ["api/a.test.js", "api/a.test.js > a", "api/a.test.js > a > one"],
])("gives a subtest in %s the failure of a parent that never started it", (file, parent, id) => {
  expect(results([{ id: parent, file, status: "failed" }]).of({ id, file }).status).toBe("failed");
});

it("gives a test the nearest error that kept it from loading", () => {
  const all = results([], [loadError("api/x/code.go"), loadError("api/y/code.go")]);
  expect(all.of({ id: "T", file: "api/x/a_test.go" })).toEqual({ status: "unloadable", message: "in api/x/code.go" });
  expect(all.of({ id: "T", file: "web/a_test.go" }).status).toBe("absent");
});
