// Reports Playwright's results as JSON lines.
const { appendFileSync } = require("node:fs");
const path = require("node:path");
const process = require("node:process");

const file = path.join(process.env.ZERO_CHECK_TEST_REPORTS, `playwright-${process.pid}.jsonl`);
const emit = (fields) => appendFileSync(file, `${JSON.stringify(fields)}\n`);
const said = (error) => ({
  message: String(error?.message ?? error?.value ?? "").slice(0, 4000),
  stack: String(error?.stack ?? "").slice(-4000),
});

module.exports = class Reporter {
  onBegin(_, suite) {
    this.suite = suite;
  }

  onError(error) {
    if (!/^(Error: )?No tests found/.test(error.message ?? ""))
      emit({ event: "test", file: error.location?.file, name: "", status: "failed", ...said(error) });
  }

  onEnd() {
    for (const test of this.suite?.allTests() ?? []) {
      const [outcome, [, project, , ...titles]] = [test.outcome(), test.titlePath()];
      const skip = test.annotations.find(({ type }) => type === "skip" || type === "fixme");
      // It also counts as skipped what never started, after a failure elsewhere.
      if (outcome === "skipped" && test.expectedStatus !== "skipped")
        emit({ event: "unfinished", file: test.location.file });
      else
        emit({
          event: "test",
          file: test.location.file,
          line: test.location.line,
          name: [project, ...titles].filter(Boolean).join(" > "),
          status: outcome === "unexpected" ? "failed" : test.expectedStatus === "passed" ? "passed" : "skipped",
          wasRetried: outcome === "flaky" || undefined,
          skip: skip && { reason: skip.description },
          ...(outcome === "unexpected" ? said(test.results.at(-1)?.error) : {}),
        });
    }
    emit({ event: "end" });
  }
};
