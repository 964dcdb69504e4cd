// Reports mocha's results as JSON lines, to a file of their own, since tests print to standard output too.
const { openSync, writeSync } = require("node:fs");
const path = require("node:path");
const process = require("node:process");

module.exports = function Reporter(runner, options) {
  const descriptor = openSync(path.join(process.env.ZERO_CHECK_TEST_REPORTS, `mocha-${process.pid}.jsonl`), "a");
  const emit = (fields) => writeSync(descriptor, `${JSON.stringify(fields)}\n`);
  const result = (status) => (test, error) =>
    emit({
      event: "test",
      file: test.file ?? test.parent?.file,
      name: test.fullTitle(),
      // A dry run reports every test as passed.
      status: options.dryRun ? "skipped" : status,
      message: error && String(error.message).slice(0, 4000),
      stack: error && String(error.stack).slice(-4000),
    });
  runner.on("pass", result("passed"));
  runner.on("fail", result("failed"));
  runner.on("pending", result("skipped"));
  runner.on("end", () => emit({ event: "end" }));
};
