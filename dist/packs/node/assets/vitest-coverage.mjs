// A coverage provider for vitest that needs no package. It leaves what NODE_V8_COVERAGE would, had vitest let it.
import { Buffer } from "node:buffer";
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { Session } from "node:inspector";
import path from "node:path";
import process from "node:process";
import { pathToFileURL, URL } from "node:url";

const { reports, files } = JSON.parse(readFileSync(process.env.ZERO_CHECK_VITEST, "utf8"));
const wanted = new Set(files.map((file) => pathToFileURL(file).href));
const MAP = "sourceMappingURL=data:application/json;";
// vitest may load this file anew for each call.
const SESSION = Symbol.for("zero-check coverage");

/** A session in the same thread answers at once. */
function ask(method, parameters) {
  let answer;
  process[SESSION].post(method, parameters, (_error, result) => (answer = result));
  return answer;
}

function mapOf(scriptId, url) {
  const source = ask("Debugger.getScriptSource", { scriptId })?.scriptSource ?? "";
  const at = source.lastIndexOf(MAP);
  if (at < 0) return undefined;
  const data = JSON.parse(Buffer.from(/base64,([\w+/=]*)/.exec(source.slice(at))?.[1] ?? "", "base64").toString());
  const sources =
    data.sources.length === 1 && wanted.has(url) ? [url] : data.sources.map((each) => new URL(each, url).href);
  return { data: { ...data, sources, sourceRoot: "" }, lineLengths: source.split("\n").map((line) => line.length) };
}

const nothing = () => undefined;

export default {
  getProvider() {
    let options;
    return {
      name: "zero-check",
      initialize: (vitest) => void (options = vitest.config.coverage),
      resolveOptions: () => options,
      ...{ clean: nothing, onAfterSuiteRun: nothing, generateCoverage: nothing, reportCoverage: nothing },
    };
  },

  startCoverage() {
    if (process[SESSION]) return;
    // For the programs that the tests start.
    process.env.NODE_V8_COVERAGE = reports;
    process[SESSION] = new Session();
    process[SESSION].connect();
    ask("Profiler.enable");
    ask("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  },

  takeCoverage() {
    const result = ask("Profiler.takePreciseCoverage")
      .result.map((script) => ({
        ...script,
        url: path.isAbsolute(script.url) ? pathToFileURL(script.url).href : script.url,
      }))
      .filter(({ url }) => url.startsWith("file:") && !url.includes("/node_modules/"));
    ask("Debugger.enable");
    const maps = Object.fromEntries(result.map(({ scriptId, url }) => [url, mapOf(scriptId, url)]));
    ask("Debugger.disable");
    const dump = { result, "source-map-cache": maps, isShared: process[SESSION].wasTaken };
    process[SESSION].wasTaken = true;
    writeFileSync(path.join(reports, `${randomUUID()}.json`), JSON.stringify(dump));
  },

  stopCoverage: nothing,
};
