// A language that zero-check has never heard of, with all that a pack must declare.
import path from "node:path";
import { fromEvidence, skipped } from "../../src/core/outcome.js";
import { folderOf, join, nameOf } from "../../src/core/paths.js";
import { projectsOf, type Repository } from "../../src/core/repository.js";
import { fromTests, testFailure } from "../../src/core/test-outcome.js";
import { lines, oneLine, wordsIn } from "../../src/core/text.js";
import { SEMVER } from "../../src/packs/common/semver.js";
import { NODE } from "../../src/packs/node/project/toolchain.js";
import type { Pack } from "../../src/packs/pack.js";
import { replace, textOf } from "../../src/packs/syntax.js";
import { configFiles, markers, type Tool } from "../../src/packs/tool.js";

const SOURCE = /\.toy$/;
const NO_RUN = { code: 0, stdout: "", stderr: "" };
const jobs = (repo: Repository, command: string) =>
  projectsOf(repo, "toy").map((project) => ({ project, command: [command], needs: [NODE] }));

const runner: Tool = {
  name: "toy-test",
  check: "tests",
  config: configFiles("skip.list"),
  suppression: "none",
  ruleHelp: "own",
  checksCode: true,
  unit: "tests",
  weight: 1,
  account: () => ({}),
  plan: (repo) => jobs(repo, "toy-test"),
  async execute({ project }, ctx) {
    const [{ root }, { path: program }] = [ctx.repo, await ctx.program(NODE)];
    const args = [path.join(import.meta.dirname, "run.js")];
    return { root, folder: project!.path, run: await ctx.run({ program, args, cwd: path.join(root, project!.path) }) };
  },
  read({ folder, run }) {
    const tests = JSON.parse(run.stdout).map((test) => {
      const file = join(folder, test.file);
      return { ...test, file, id: `${file} > ${test.name}` };
    });
    return fromTests(
      tests,
      tests.filter(({ status }) => status === "failed").map((test) => testFailure(test, test.message)),
    );
  },
};

/** It objects to the number 13, unless the line is `# lucky` or toy.rules says `brave`. */
const style: Tool = {
  name: "toy-style",
  check: "lint",
  config: configFiles("toy.rules"),
  suppression: markers(/lucky/g),
  ruleHelp: { docs: ["https://toy.invalid/rules"] },
  checksCode: false,
  unit: "files",
  weight: 1,
  account: ({ job }, { repo }) => ({ examined: repo.own(job.project!) }),
  plan: (repo) => jobs(repo, "toy-style"),
  async execute({ project }, { repo }) {
    const files = repo.own(project!).filter((file) => SOURCE.test(file));
    const isBrave = repo.text(join(project!.path, "toy.rules"))?.includes("brave");
    const places = (isBrave ? [] : files).flatMap((file) =>
      lines(repo.text(file)!).flatMap((text, at) =>
        /^(?!.*lucky).*13/.test(text) ? { path: file, line: at + 1 } : [],
      ),
    );
    return {
      root: repo.root,
      folder: project!.path,
      run: { ...NO_RUN, stdout: JSON.stringify([files.length, places]) },
    };
  },
  read({ run }) {
    const [count, places] = JSON.parse(run.stdout);
    return fromEvidence(
      { count, unit: "files" },
      places.map((place) => ({ ...place, rule: "thirteen", severity: "error", message: "13" })),
    );
  },
};

function outline(text: string) {
  const parts = [...text.matchAll(/^def (\w+)\(.*?\) = ([^#\n]*)/gm)].map(({ 0: whole, 1: key, 2: body, index }) => {
    const end = index + whole.length;
    return { kind: "expression" as const, key, code: body.trim(), head: index, start: end - body.length, end };
  });
  const code = oneLine(text.replace(/#.*/g, ""));
  return { code, names: [...wordsIn(code)], parts };
}

/** `def NAME(…) = …` is a function, and `test NAME: assert …` a test. */
function parse(text: string) {
  const leaves = (code: string, from: number) =>
    [...code.matchAll(/(\w+)\((.*?)\)|\w+|[^\w\s,]+/g)].map(({ 0: all, 1: callee, 2: inner, index }) => {
      const span = { start: from + index, end: from + index + all.length };
      if (!callee) return { kind: /^\d/.test(all) ? "number" : /^\w/.test(all) ? "name" : "other", text: all, ...span };
      const given = leaves(inner, span.start + callee.length + 1).map((each) => ({ ...each, role: "argument" }));
      return { kind: "call", ...span, parts: [{ ...leaves(callee, span.start)[0], role: "callee" }, ...given] };
    });
  const parts = [...text.matchAll(/^(def|test) (\w+).*?(?: = |: assert )([^#\n]*)/gm)].map((found) => {
    const [all, word, name, code] = found;
    const span = { start: found.index + all.length - code.length, end: found.index + all.length };
    const only = { kind: word === "test" ? "assert" : "return", ...span, parts: leaves(code, span.start) };
    const head = { ...leaves(name, found.index + word.length + 1)[0], role: "name" };
    const body = { kind: "block", role: "body", ...span, parts: [only] };
    return { kind: "function", text: word, start: found.index, end: span.end, parts: [head, body] };
  });
  return { kind: "block", start: 0, end: text.length, parts };
}

export const toyPack: Pack = {
  ecosystem: {
    name: "toy",
    toolchain: NODE,
    settingsFiles: [],
    manifestNames: ["Toyfile"],
    isManifest: (file) => nameOf(file) === "Toyfile",
    discover: (_tree, manifests) => ({
      projects: manifests.map((file) => ({ ecosystem: "toy", path: folderOf(file), manifests: [file], faults: [] })),
    }),
    planInventory: () => skipped("no dependencies"),
    inventory: async () => ({ dependencies: [], findings: [] }),
    registry: "none",
    imports: "none",
    activate: async () => ({}),
  },
  files: { source: SOURCE, test: /\.check\.toy$/, manifest: /(^|\/)Toyfile$/ },
  tools: [style, runner],
  advisories: { name: "Toys", canary: { name: "top", version: "1.0.0" }, ...SEMVER },
  syntax: {
    reads: SOURCE,
    comment: "#",
    outline: async (texts) => texts.map(({ text }) => outline(text)),
    hollow: (part) => [replace(part, "0")],
    restore: (part, _file, old, oldFile) => [replace(part, textOf(old, oldFile))],
  },
  grammar: {
    parse: async (texts) => texts.map(({ text }) => parse(text)),
    testTitle: (node) => (node.kind === "function" && node.text === "test" ? node.name : undefined),
    asserts: () => false,
    isRequired: () => false,
    withoutTell: () => undefined,
    withoutEquality: () => undefined,
  },
  idioms: {
    declaresTests: [/^test \w+:/m],
    harness: [],
    onlyExists: [/assert \w+$/],
    asksForNames: [],
    missingName: [/there is no (\w+)/g],
    crash: [],
  },
  mutation: {
    runsTopLevel: false,
    swaps: {},
    booleans: ["true", "false"],
    negated: (condition) => `!(${condition})`,
    noStatement: "",
    incidentalCalls: /^say$/,
    unbuilt: /Unexpected token/,
  },
  tests: {
    areDeclaredIn: (file, tree) => /^test \w+:/m.test(tree.text(file)!),
    unit: "file",
    separator: " > ",
    plant: (text, name, result) => `${text}\ntest ${name}: assert ${result === "passes"}\n`,
    prune: ({ text }) => text,
  },
  setupSteps: (repo) => (projectsOf(repo, "toy").length > 0 ? [{ uses: "toys/setup@v1" }] : []),
};
