import { jsonLines, reads } from "../../support/recordings.js";

const NEWER = "go: go.mod requires go >= 1.99.1 (running go 1.26)";
const event = (Test: string, Action: string, Output?: string) => ({
  Package: "p",
  Test: Test || undefined,
  Action,
  Output,
});
const prints = (test: string, text: string) => event(test, "output", text);
const PASS = [prints("", "PASS\n"), event("", "pass")];
const FAIL = event("", "fail");
const tested = (more = {}) => ({
  importPath: "p",
  folder: "p",
  label: "p",
  files: ["p/a.go", "p/a_test.go"],
  tests: [{ name: "TestA", file: "p/a_test.go", line: 5 }],
  ...more,
});
const run = (code: number, ...events: object[]) => ({ code, stdout: jsonLines(...events), packages: [tested()] });
const PANIC = "x\npanic: boom\n\t/go/src/x_test.go:1 +0x1\n\t/repo/p/a.go:2 +0x1\n\t/repo/p/a_test.go:31 +0x1f\n";

reads("go-test", {
  "subtests count, and their parent does not": [
    run(0, event("TestA/x", "pass"), event("TestA/y", "skip"), event("TestA", "pass"), ...PASS),
    "passed: 1 test passed, 1 skipped",
  ],
  "every subtest skipped": [
    run(0, event("TestA/x", "skip"), event("TestA", "pass"), ...PASS),
    "inconclusive: no test ran: 1 skipped",
  ],
  "a subtest fails for its parent": [
    run(
      1,
      prints("TestA/x", "=== RUN x\n    a_test.go:7: one\n    a_test.go:18: two\n    lib.go:9: far\n    --- FAIL: x\n"),
      event("TestA/x", "fail"),
      event("TestA", "fail"),
      FAIL,
    ),
    "failed: 1 of 1 test failed",
    "error test-failed p/a_test.go:18 p: TestA/x: a_test.go:7: one\na_test.go:18: two\nlib.go:9: far\n",
    { tests: [{ id: "p: TestA/x" }] },
  ],
  "a parent fails by itself": [
    run(1, event("TestA/x", "pass"), event("TestA", "fail"), FAIL),
    "failed: 1 of 2 tests failed",
    "error test-failed p/a_test.go:5 p: TestA: failed",
  ],
  "a test that a passing test runs, and means to fail, does not count": [
    run(0, event("TestA/inner", "fail"), event("TestA", "pass"), ...PASS),
    "passed: 1 test passed",
  ],
  "a later pass does not undo a failure": [
    run(0, event("TestA", "fail"), event("TestA", "pass"), ...PASS),
    "failed",
    "error",
  ],
  "a subtest panics": [
    run(1, event("TestA/x", "run"), prints("TestA", PANIC), FAIL),
    "failed",
    "error test-failed p/a_test.go:31 p: TestA/x: panic: boom\n",
  ],
  "a test dies with the package": [
    run(1, event("TestB/x", "run"), prints("", "killed\n"), FAIL),
    "failed",
    "error test-failed : p: TestB/x: killed",
  ],
  "the package fails with no test to blame": [
    run(0, event("TestA", "pass"), prints("", PANIC), FAIL),
    "failed: 1 problem; 1 test passed",
    "error test-failed p/a_test.go:31 p: x",
  ],
  "the tests do not compile": [
    run(
      1,
      { Action: "build-output", Output: "p/a.go:3:1: bad\n" },
      prints("", "p/a.go:4:1: said\nFAIL p [build failed]\n"),
      FAIL,
    ),
    "failed",
    "error compile-error p/a.go:3 bad",
  ],
  "a compiler's warning is no failure": [
    { ...run(0, event("TestA", "pass"), ...PASS), stderr: `a.c:1:1: warning\n${NEWER}` },
    "passed",
  ],
  "Go is too old": [{ code: 1, stdout: "\n", stderr: NEWER }, "inconclusive: the module needs Go"],
  "the build blames the toolchain": [
    run(1, { Action: "build-output", Output: NEWER }),
    "inconclusive: the module needs Go",
  ],
  "a package prints PASS and does not end": [
    run(0, event("TestA", "pass"), prints("", "PASS\n")),
    "inconclusive: the tests of p did not run",
  ],
  "a test with no result is no failure, and no evidence": [
    run(0, event("TestA", "run"), ...PASS),
    "inconclusive: no test ran",
  ],
  "a failed build with no place is shown": [
    run(1, { Action: "build-output", Output: "boom" }),
    "inconclusive: go test exited with code 1",
    { output: "boom" },
  ],
  "a test fails before its package says anything": [run(1, event("TestA", "fail")), "failed", "error"],
  "the last of three reports places a failure": [
    run(1, prints("TestA", "a.go:1: x\na.go:2: y\na.go:3: z\n"), event("TestA", "fail"), FAIL),
    "failed",
    "error test-failed p/a.go:3",
  ],
  "TestMain runs nothing": [run(0, event("", "pass")), "inconclusive: the tests of p did not run to their end"],
  "a test exits midway": [
    run(0, prints("TestA", "--- PASS\nPASSED\n"), event("TestA", "pass"), event("", "pass")),
    "inconclusive: the tests of p did not run",
    { tests: [{ status: "passed" }] },
  ],
  "a package is missing from the report": [
    { ...run(0, event("TestA", "pass"), ...PASS), packages: [tested(), tested({ importPath: "q" })] },
    "inconclusive: the tests of q did not run",
  ],
  "a filter leaves no test": [
    { ...run(0, ...PASS), packages: [tested(), tested({ importPath: "q", tests: [] })] },
    "inconclusive: tests exist, but none ran",
  ],
  "no test is declared": [{ ...run(0, event("", "skip")), packages: [tested({ tests: [] })] }, "skipped"],
  "an undeclared test counts": [
    { ...run(0, event("TestA", "pass"), ...PASS), packages: [tested({ tests: [] })] },
    "passed",
  ],
});
