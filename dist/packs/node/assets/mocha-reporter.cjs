// Reports mocha's results as JSON lines, to a file of their own, since tests print to standard output too.
const { openSync, writeSync } = require("node:fs");
const path = require("node:path");
const process = require("node:process");
const { types } = require("node:util");
const { messageOf } = require("./message.cjs");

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
      wasRetried: (status === "passed" && test.currentRetry?.() > 0) || undefined,
      message: error && messageOf(error).slice(0, 4000),
      stack: error && String(error.stack).slice(-4000),
    });
  // A plugin that drives generators has replaced the function by now.
  const undriven = new Error("It is a generator, so its body never ran. Make it a plain or an async function.");
  runner.on("pass", (test) =>
    types.isGeneratorFunction(test.fn) ? result("failed")(test, undriven) : result("passed")(test),
  );
  runner.on("fail", result("failed"));
  runner.on("pending", result("skipped"));
  // A suite with no test in it has asserted all the same, as it loaded.
  for (const suite of runner.suite.suites) if (suite.total() === 0) emit({ event: "suite", file: suite.file });
  let left = runner.total;
  runner.on("test end", () => (left -= 1));
  runner.on("end", () => {
    // --bail, or a hook that fails, keeps the rest from running.
    if (left > 0 && runner.failures > 0) emit({ event: "unfinished" });
    emit({ event: "end" });
  });
};
