import { jsonLines, reads } from "../../support/recordings.js";

const own = { package_id: "path+file:///repo#a@1", target: { src_path: "/repo/src/lib.rs" } };
const span = (file_name: string, is_primary = true) => ({ file_name, line_start: 4, is_primary });
const message = (level: string, code: string | null, spans: object[], from: object = own) => ({
  reason: "compiler-message",
  ...from,
  message: { level, message: "m", code: code && { code }, spans },
});
const finished = (success: boolean) => ({ reason: "build-finished", success });
const built = (...messages: object[]) =>
  jsonLines({ reason: "compiler-artifact", ...own }, ...messages, finished(true));
const lint = message("warning", "clippy::x", [span("b.rs", false), span("a.rs")]);
const stopped = (stderr: string) => ({ code: 101, stdout: "", stderr });

reads("clippy", {
  "a lint in two targets is one finding": [
    { stdout: built(lint, lint, message("warning", null, [])) },
    "passed: no problems in 1 crate, 1 warning",
    "warning clippy::x a.rs:4 m",
  ],
  "a warning blocks where the project denies warnings": [
    { stdout: built(lint), denies: "everywhere" },
    "failed",
    "error",
  ],
  "an error needs a code or a place": [
    { stdout: built(message("error", "E1", []), message("error", null, [span("/lib/a.rs")])) },
    "failed",
    "error E1 : m",
    "error compile-error : m",
  ],
  "notes and dependencies' lints pass": [
    {
      stdout: built(message("note", "x", []), message("warning", "x", [], { package_id: "registry+x" })),
      stderr: "requires rustc",
    },
    "passed",
  ],
  "the build does not end": [
    { stdout: jsonLines({ reason: "compiler-artifact", ...own, success: true }), stderr: "" },
    "inconclusive: clippy did not finish",
    { output: undefined },
  ],
  "a compile error fails, though the build does not end": [
    { code: 101, stdout: jsonLines(message("error", "E1", [span("a.rs")])) },
    "failed",
    "error E1",
  ],
  "the build fails in silence": [
    { stdout: jsonLines({ reason: "compiler-artifact", ...own }, finished(false)) },
    "inconclusive: clippy did not finish",
  ],
  "only dependencies were built": [
    { stdout: jsonLines({ reason: "x", package_id: own.package_id }, finished(true)) },
    "inconclusive: no crates were examined",
  ],
  "clippy is absent": [
    stopped("error: 'cargo-clippy' is not installed"),
    "inconclusive: clippy is not installed",
    { output: "error: 'cargo-clippy' is not installed" },
  ],
  ...Object.fromEntries(
    ["toolchain 'nightly' is not installed", "feature `edition-9` is required", "lock file version 99 requires"].map(
      (said) => [said, [stopped(said), "inconclusive: the project needs another Rust toolchain"]],
    ),
  ),
  ...Object.fromEntries(
    ["linker `cc` not found", "failed to run custom build command for `z-sys v1.0`"].map((said) => [
      said,
      [stopped(said), "inconclusive: the project cannot be built on this machine"],
    ]),
  ),
});

const suite = (body: string, passed: number, failed = 0, ignored = 0) =>
  `\nrunning ${passed + failed + ignored} tests\n${body}\n\ntest result: ok. ${passed} passed; ${failed} failed; ${ignored} ignored; 0 measured\n`;
const RUNNING = "     Running unittests src/lib.rs (target/debug/deps/sums-ecd9)\n";
const DOCS = "   Doc-tests sums\n";
const tests = (text: string, more = {}) => ({ stdout: built() + text, stderr: RUNNING, ...more });
const failing = (name: string, output: string) =>
  tests(
    suite(
      `test ${name} ... FAILED\n\nfailures:\n\n---- ${name} stdout ----\n${output}\n---- z stdout ----\ntest z ... FAILED`,
      0,
      1,
    ),
    { code: 101 },
  );
const ONE = suite("test a ... ok", 1);

reads("cargo-test", {
  "tests are named by their program": [
    tests(suite("test a - should panic ... ok\ntest b ... ignored", 1, 0, 1) + ONE, { stderr: RUNNING + DOCS }),
    "passed: 2 tests passed, 1 skipped",
    { tests: [{ id: "sums: a" }, { id: "sums: b" }, { id: "doc: a" }] },
  ],
  "the closing line has the true counts": [
    tests(suite("test a ... noise\n".repeat(36), 12, 0, 11)),
    "passed: 12 tests passed, 11 skipped",
  ],
  "a garbled failure still fails": [
    tests(suite("test a ... noise", 1, 1)),
    "failed: 1 of 2 tests failed",
    "error test-failed : sums: failed test 1",
  ],
  "counts that no run could have": [
    tests(suite("", 99_999_999_999)),
    "inconclusive: cargo-test exited with code 0, and its report counts more",
  ],
  "a panic gives the place": [
    failing("a", "thread 'a' panicked at src/a.rs:12:10:\nleft\nright\nnote: run with X"),
    "failed",
    "error test-failed src/a.rs:12 sums: a: left\nright\n",
  ],
  "a panic in a library gives none": [
    failing("a", "panicked at /lib/a.rs:1:1:\nboom"),
    "failed",
    "error test-failed : sums: a: boom\n",
  ],
  "a test did not panic": [
    failing("a", "did not panic as expected at src/a.rs:17:4"),
    "failed",
    "error test-failed src/a.rs:17",
  ],
  "an example in the docs fails": [
    failing("src/a.rs - total (line 13)", "no"),
    "failed",
    "error test-failed src/a.rs:13",
  ],
  "a test's output that quotes cargo is no suite": [
    tests(suite("test a ... ok\nsaw running 2 tests\nrunning 2 tests at once", 1)),
    "passed: 1 test passed\n",
  ],
  "a failure's output names no test": [
    tests("running 2 tests\ntest a ... FAILED\nfailures:\n\ntest z ... ok\n", { code: 101 }),
    "failed: 1 of 1 test failed",
    "error",
  ],
  "a program dies after a failure": [
    tests("running 2 tests\ntest a ... FAILED\n", { code: 101 }),
    "failed",
    "error test-failed",
  ],
  "a program exits midway": [
    tests(`${ONE}running 12 tests\ntest b ... ok\n`),
    "inconclusive: a test program ended before its last test",
    { tests: [{}, {}] },
  ],
  "a program prints no suite": [
    tests(ONE, { stderr: RUNNING + DOCS }),
    "inconclusive: a test program ended before its last test",
  ],
  "a harness of its own need print none": [
    tests(ONE, { stderr: RUNNING + DOCS, hasOwnHarness: true }),
    "passed",
    { tests: [{ id: "suite 1: a" }] },
  ],
  "a harness of its own fails": [
    tests("", { code: 101, stderr: `${RUNNING}boom`, hasOwnHarness: true }),
    "failed",
    "error test-failed",
  ],
  "no program prints a suite": [tests("", { hasOwnHarness: true }), "inconclusive: a test program ended"],
  "an example that is only compiled": [
    tests(suite("test a.rs - f (line 1) - compile ... ok\ntest b ... ignored", 1, 0, 1)),
    "inconclusive: no test ran: 1 skipped",
  ],
  "there are no tests": [tests("", { hasTests: false, stderr: "" }), "skipped"],
  "the tests do not compile": [
    { code: 101, stdout: jsonLines(lint, message("error", "E1", [span("a.rs")]), finished(false)) },
    "failed",
    "error E1 a.rs:4",
  ],
  "the build fails in silence": [
    { stdout: jsonLines(finished(false)) + ONE, stderr: "" },
    "inconclusive: cargo test could not build the tests",
    { output: undefined },
  ],
  "the build blames the toolchain": [
    stopped("requires rustc 9"),
    "inconclusive: the project needs another Rust toolchain",
  ],
  "a test's words do not blame it": [{ ...failing("a", "no"), stderr: "requires rustc 9" }, "failed", "error"],
});
