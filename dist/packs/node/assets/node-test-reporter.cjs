// Reports node:test's results as JSON lines. Its own reporters count a file with no test as one passing test.
const { writeFileSync } = require("node:fs");
const path = require("node:path");
const process = require("node:process");
const { fileURLToPath } = require("node:url");
const { messageOf } = require("./message.cjs");

/** node:test has no flag to stop at a failure. What is yielded would not reach its file before the exit. */
function stopWith(result) {
  writeFileSync(path.join(process.env.ZERO_CHECK_TEST_REPORTS, "first-failure.json"), result);
  process.exit(1);
}

module.exports = async function* report(events) {
  const titles = new Map();
  const waiting = new Map();
  const line = (fields) => `${JSON.stringify(fields)}\n`;
  for await (const { type, data } of events) {
    const file = data?.file && (data.file.startsWith("file:") ? fileURLToPath(data.file) : path.resolve(data.file));
    const isFile = data?.nesting === 0 && file !== undefined && path.resolve(data.name ?? "") === file;
    if (type === "test:stderr") yield line({ event: "stderr", file, text: data.message.slice(0, 2000) });
    // Coverage below a floor fails the run, and this is all that says so.
    if (type === "test:diagnostic" && /does not meet threshold/.test(data.message))
      process.stderr.write(`${data.message}\n`);
    if (type === "test:enqueue" && !isFile) waiting.set(file, (waiting.get(file) ?? 0) + 1);
    if (type === "test:start") titles.set(file, [...(titles.get(file) ?? []).slice(0, data.nesting), data.name]);
    if (type !== "test:pass" && type !== "test:fail") continue;

    if (!isFile) waiting.set(file, (waiting.get(file) ?? 0) - 1);
    const { error, type: kind } = data.details ?? {};
    const failed = type === "test:fail" && !data.todo;
    // Its tests may be declared by a helper, and are then reported as that file's.
    if (kind === "suite" && !data.skip) yield line({ event: "suite", file });
    if (isFile && !failed) yield line({ event: "silent", file });
    if (failed ? error?.failureType === "subtestsFailed" : isFile || (kind === "suite" && !data.skip)) continue;
    const cause = error?.cause ?? error;
    const result = line({
      event: "test",
      file,
      line: isFile ? undefined : data.line,
      name: isFile ? "" : [...(titles.get(file) ?? []).slice(0, data.nesting), data.name].join(" > "),
      status: failed ? "failed" : data.skip || data.todo ? "skipped" : "passed",
      skip: data.todo
        ? { reason: "to do", isUnconditional: true }
        : data.skip
          ? { reason: typeof data.skip === "string" ? data.skip : undefined }
          : undefined,
      message: failed ? messageOf(cause).slice(0, 4000) : undefined,
      stack: failed ? String(cause?.stack ?? "").slice(-4000) : undefined,
    });
    if (failed && process.env.ZERO_CHECK_FIRST_FAILURE) stopWith(result);
    yield result;
  }
  for (const [file, count] of waiting) if (count > 0) yield line({ event: "unfinished", file });
  yield line({ event: "end" });
};
