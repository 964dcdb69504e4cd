import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { flowsIn } from "../../src/packs/any/tools/semgrep/flows.js";
import { withFlows } from "../../src/packs/any/tools/semgrep/merge.js";
import { isOurs } from "../../src/packs/any/tools/semgrep/scope.js";
import { PACKS } from "../../src/packs/registry.js";
import { parsedChange } from "../support/parsed.js";
import { lacks } from "../support/toolchains.js";

type Texts = Record<string, string>;

function samplesIn(folder: string): Texts {
  const root = path.join(import.meta.dirname, folder);
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => statSync(path.join(root, file)).isFile());
  return Object.fromEntries(files.map((file) => [file.replaceAll(path.sep, "/"), readFileSync(path.join(root, file), "utf8")]));
}

async function flows(files: Texts) {
  const { ctx } = await parsedChange([], files);
  return flowsIn(Object.keys(files), ctx);
}
const places = async (files: Texts) => (await flows(files)).map((each) => `${each.path}:${each.line} ${each.severity} ${each.rule}`).sort();

/** A mark is about the next line. */
const marked = (files: Texts) =>
  Object.entries(files).flatMap(([file, text]) =>
    text.split("\n").flatMap((line, at) => {
      const [, kind, rule] = /(blocks|warns): (\S+)/.exec(line) ?? [];
      return kind ? `${file}:${at + 2} ${kind === "blocks" ? "error" : "warning"} ${rule}` : [];
    }),
  ).sort();

const handler = (body: string) => `const { exec } = require("child_process");\napp.get("/", (req, res) => {\n${body}\n});\n`;

describe.skipIf(lacks("python3", "go"))("following data", () => {
  const languages = PACKS.filter(({ rules }) => rules?.flow).map(({ ecosystem }) => ecosystem.name);

  it.for(languages)("finds exactly the lines that the %s samples mark", async (language) => {
    const files = samplesIn(`flow/${language}`);
    expect(marked(files).length).toBeGreaterThanOrEqual(8);
    expect(await places(files)).toEqual(marked(files));
  });

  it.for(languages)("reads the %s samples alike with a byte-order mark and CRLF", async (language) => {
    const files = samplesIn(`flow/${language}`);
    const saved = Object.entries(files).map(([file, text]) => [file, `\uFEFF${text.replaceAll("\n", "\r\n")}`]);
    expect(await places(Object.fromEntries(saved))).toEqual(marked(files));
  });

  it.for(["python", "go", "node"])("blocks no line that semgrep's %s samples leave unmarked", async (language) => {
    const files = samplesIn(language);
    const blocked = (await flows(files)).filter(({ severity }) => severity === "error");
    expect(blocked.length).toBeGreaterThan(20);
    expect(blocked.filter(({ path: file, line, rule }) => !files[file].split("\n")[line - 2].includes(`ruleid: ${rule}`))).toEqual([]);
  });

  it("says how the data gets there, and quotes no text", async () => {
    const [{ message }] = await flows({
      "routes.js": 'const { ping } = require("./net");\nconst host = (r) => r.query.hidden;\napp.get("/", (req, res) => ping(host(req)));\n',
      "net.js": 'const cp = require("child_process");\nexports.ping = (host) => cp.exec("hidden " + host);\n',
    });
    expect(message).toContain("It is read in host() at routes.js:2, then returned by host() at routes.js:3, then passed to ping() at routes.js:3.");
    expect(message).not.toContain("hidden");
  });

  it.for<[string, string, number]>([
    ["on its line", "exec(req.query.a); // nosemgrep", 0],
    ["on the line before", "// nosemgrep\nexec(req.query.a);", 0],
    ["on its argument's line", "exec(\n  req.query.a, // nosemgrep\n);", 0],
    ["that names its rule", "exec(req.query.a); // nosemgrep: other, js-command-injection", 0],
    ["that names another rule", "exec(req.query.a); // nosemgrep: js-ssrf", 1],
    ["after the code on the line before", "other(); // nosemgrep\nexec(req.query.a);", 1],
    ["in its callback", "exec(req.query.a, () => {\n  other(); // nosemgrep\n});", 1],
  ])("weighs a waiver %s as semgrep would", async ([, body, count]) => {
    expect(await flows({ "app.js": handler(body) })).toHaveLength(count);
  });

  it("only warns of a host that the user chooses where the project guards its connections", async () => {
    const files = { "app.js": handler("fetch(req.query.url);") };
    expect(await places(files)).toEqual(["app.js:3 error js-ssrf"]);
    expect(await places({ ...files, "agent.js": "exports.allow = (ip) => !isPrivate(ip);\n" })).toEqual(["app.js:3 warning js-ssrf"]);
  });

  it("leaves test code out", async () => {
    expect(await places({ "test/app.js": handler("exec(req.query.a);") })).toEqual([]);
  });

  it("warns of a file that it cannot follow, and goes on with the rest", async () => {
    const deep = handler(`exec(${"req.query.a +\n".repeat(50_000)}1);`);
    const found = await places({ "a.js": deep, "b.py": "def view(request:\n", "c.js": handler("exec(req.query.a);") });
    expect(found).toEqual(["a.js:undefined warning not-followed", "b.py:undefined warning not-followed", "c.js:3 error js-command-injection"]);
  });

  it("does not say of a file that is too deep for the stack that it does not parse", async () => {
    const [{ message }] = await flows({ "A.java": `@Controller class A { String a() { return ${'"a" +\n'.repeat(20_000)}"a"; } }` });
    expect(message).toContain("nested too deeply");
  });

  it.for<[number, string]>([
    [10, "app.js:4 error js-command-injection"],
    [26, "app.js:undefined warning not-followed"],
  ])("does not pass over a call inside %d callbacks", async ([depth, place]) => {
    const body = `const run = (command) => exec(command);\n${"rows.forEach(() => {".repeat(depth)}run("ping " + req.query.a);${"});".repeat(depth)}`;
    expect(await places({ "app.js": handler(body) })).toEqual([place]);
  });

  it("ends on recursion, circles of imports, and calls that double at each level", async () => {
    const levels = Array.from({ length: 22 }, (_, n) => `function f${n}(x) { f${n + 1}(x + "a"); f${n + 1}("b" + x); f${n}(x); }`);
    const found = await places({
      "a.js": `export * from "./b.js";\nimport { absent } from "./b.js";\n${handler("absent(req.query.a); f0(req.query.a);")}function f22(x) { exec("a" + x); }\n${levels.join("\n")}`,
      "b.js": 'export * from "./a.js";\n',
    });
    expect(found.length).toBeGreaterThan(0);
    expect(found.filter((each) => !each.endsWith("js-command-injection"))).toEqual([]);
  });

  it("follows a chain of more files than it makes passes", async () => {
    const chain = Array.from({ length: 15 }, (_, n) => [`m${n}.js`, `exports.go = (x) => require("./m${n + 1}").go(x);\n`]);
    const files = { ...Object.fromEntries(chain), "m15.js": "exports.go = (x) => eval(x);\n", "app.js": handler('require("./m0").go(req.query.a);') };
    expect(await places(files)).toEqual(["m15.js:1 warning js-code-injection"]);
  });
});

it("scans a project's own code about vendors, and not vendored code", async () => {
  const own = ["src/main/java/shop/vendor/V.java", "src/main/java/lib/vendor/V.java", "shop/vendor/views.py"];
  const others = ["vendor/a/a.go", "api/vendor/a/a.go", "shop/static/vendor/a.js", "tool/vendor/a/a.go", "tool/vendor/modules.txt"];
  const { repo } = await parsedChange([], Object.fromEntries([...own, ...others].map((file) => [file, "\n"])));
  expect([...own, ...others].filter(isOurs(repo, new Set([".", "api"])))).toEqual(own);
});

describe("a flaw that semgrep finds too", () => {
  const finding = (rule: string, severity: "error" | "warning", line: number, message = "semgrep") => ({ rule, severity, line, path: "a.py", message });
  const flow = (severity: "error" | "warning") => ({ ...finding("python-sql-injection", severity, 2, "flow"), last: 3 });

  it.for<[string, "error" | "warning", number, "error" | "warning", string[]]>([
    ["python-sql-injection", "error", 3, "error", ["semgrep"]],
    ["python-sql-built-statement", "warning", 2, "error", ["flow"]],
    ["python-sql-built-statement", "warning", 2, "warning", ["semgrep"]],
    ["python-sql-injection", "error", 4, "error", ["semgrep", "flow"]],
    ["python-weak-hash", "warning", 2, "error", ["semgrep", "flow"]],
  ])("is reported once: %s, %s on line %d, beside a flow's %s", ([rule, severity, line, own, kept]) => {
    expect(withFlows([finding(rule, severity, line)], [flow(own)]).map(({ message }) => message)).toEqual(kept);
  });
});
