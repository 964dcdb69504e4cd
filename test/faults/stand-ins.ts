// One repository with a project for every tool, and for each a script that replays its recording or shows a fault.
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { CHECKS } from "../../src/core/checks.js";
import { allTools } from "../../src/packs/all-tools.js";
import { PINS } from "../../src/programs/pins.js";
import { at } from "../support/projects.js";
import { type Files, pathWith, repository, temp, write } from "../support/sandbox.js";
import { ROOT } from "../support/toolchains.js";
import { SAMPLES } from "../tools/samples.js";

interface Program {
  /** The file's name, where it is not the tool's. */
  name?: string;
  place: "path" | "toolchain" | "modules" | "virtualenv";
  /** The first argument that selects the tool, where a program has several. */
  verb?: string;
  /** It reads the whole repository, and has no project. */
  isWhole?: boolean;
}

export const PROGRAMS: Record<string, Program> = {
  gitleaks: { place: "path", isWhole: true },
  ruff: { place: "path", verb: "check" },
  flake8: { place: "path" },
  pylint: { place: "path" },
  mypy: { place: "path" },
  pyright: { place: "path" },
  ty: { place: "path" },
  "ruff-format": { name: "ruff", place: "path", verb: "format" },
  black: { place: "path" },
  prettier: { place: "modules" },
  gofmt: { place: "path" },
  rustfmt: { name: "cargo", place: "toolchain", verb: "fmt" },
  shellcheck: { place: "path", isWhole: true },
  hadolint: { place: "path", isWhole: true },
  actionlint: { place: "path", isWhole: true },
  zizmor: { place: "path", isWhole: true },
  "go-vet": { name: "go", place: "toolchain", verb: "vet" },
  "golangci-lint": { place: "path" },
  eslint: { place: "modules" },
  biome: { place: "modules" },
  oxlint: { place: "modules" },
  tsc: { place: "modules" },
  "svelte-check": { place: "modules" },
  "astro-check": { name: "astro", place: "modules" },
  clippy: { name: "cargo", place: "toolchain", verb: "clippy" },
  semgrep: { place: "path", isWhole: true },
  "osv-scanner": { place: "path" },
  pytest: { name: "python", place: "virtualenv" },
  "go-test": { name: "go", place: "toolchain", verb: "test" },
  vitest: { place: "modules" },
  jest: { place: "modules" },
  mocha: { place: "modules" },
  "node:test": { name: "node", place: "toolchain" },
  "cargo-test": { name: "cargo", place: "toolchain", verb: "test" },
  "maven-lint": { name: "mvn", place: "toolchain", verb: "test-compile" },
  "maven-test": { name: "mvn", place: "toolchain", verb: "test" },
  "gradle-lint": { name: "gradle", place: "toolchain", verb: "zeroCheckLint" },
  "gradle-test": { name: "gradle", place: "toolchain", verb: "zeroCheckTests" },
  fixtures: { place: "path", isWhole: true },
  custom: { place: "path" },
};

/** Each tool of the registry. One that stands for several programs is tried as each of those that have a stand-in. */
export const SUBJECTS = allTools().flatMap((tool) => {
  const names = tool.jobNames?.filter((name) => name in PROGRAMS) ?? [];
  return (names.length > 0 ? names : [tool.name]).map((name) => ({ name, tool }));
});

// Each is shell text. `answer` prints the recorded streams and leaves its standard input as the report.
export const FAULTS = {
  killed: "answer < $saved/report; kill -KILL $$",
  hanging: "answer < $saved/report; setsid sleep 600 & wait",
  "leaving a child behind": "sleep 600 & setsid sleep 600 & exit 0",
  "exiting 0 in silence": "exit 0",
  "flooding its output": 'yes "$DEPLOY_TOKEN $DEPLOY_TOKEN $DEPLOY_TOKEN" | head -c 110000000; exit 0',
  "writing an empty report": "answer < /dev/null",
  "writing a report that is cut off": "answer < $saved/half",
  // The project holds an earlier run's report, and this run says that all went well without writing one.
  "leaving a stale report": "cat $saved/stderr >&2",
  "writing a report of another shape": `echo '{"ok": true}' | answer`,
};
export type Fault = keyof typeof FAULTS | "absent" | "not executable" | "none";

const REPORT_FLAGS =
  "--output-file=*|--report-path=*|--output.json.path=*|--outputFile*=*|--test-reporter-destination=*";
const PRELUDE = `#!/bin/sh
file=\${ZERO_CHECK_PYTEST_REPORT:-\${ZERO_CHECK_TEST_REPORTS:+$ZERO_CHECK_TEST_REPORTS/report}}
for word; do case $word in ${REPORT_FLAGS}) file=\${word#*=} ;; esac; done
here() { sed "s|/repo|$PWD|g; s|zero-check-canary-[0-9a-f.tx]*|$canary|"; }
for canary in zero-check-canary-*; do :; done
answer() {
  here < $saved/stderr >&2
  echo "# using $DEPLOY_TOKEN" >&2
  if [ -n "$file" ]; then here > "$file"; else here; fi
}
`;

const leavingClass = (folder: string) => `mkdir -p ${folder}/com/example; : > ${folder}/com/example/Sums.class`;

/** What a program answers besides the call that is under test. */
const ASIDES: Record<string, string> = {
  go: `version) echo go1.26.0; exit ;;
    env*) echo '{"GOFLAGS":"","GOWORK":"","CGO_ENABLED":"1"}'; exit ;;
    list*) echo '{"ImportPath":"example.test/sums","Dir":"'$PWD'","GoFiles":["sums.go"],"TestGoFiles":["sums_test.go"]}'; exit ;;`,
  cargo: `fetch*) exit ;; metadata*) echo '{"target_directory":"'$PWD'/target"}'; exit ;;`,
  // Their evidence of compiling is the classes that they leave.
  mvn: `*effective-pom*) for word; do case $word in -Doutput=*) echo '<project/>' > "\${word#*=}" ;; esac; done; exit ;;
    test-compile*) ${leavingClass("target/classes")} ;;
    *) mkdir -p target/surefire-reports; file=target/surefire-reports/TEST-a.xml ;;`,
  gradle: `*) ${leavingClass("build/classes/java/main")}; file=$ZERO_CHECK_GRADLE_REPORT ;;`,
  // The second pass, over what the log does not name as read, has no canary.
  gitleaks: `dir*) [ -e "$canary" ] || { echo [] > "$file"; echo "scanned ~0 bytes" >&2; exit; } ;;`,
  // Its evidence is the files that it is seen to read.
  "svelte-check": `*) printf 'read +%s\\0' "$PWD/src/a.svelte" >> "$ZERO_CHECK_READS" ;;`,
  ruff: "*--show-settings*) printf 'linter.rules.enabled = [\\n io-error\\n'; exit ;;",
  biome: `*--verbose*) printf "Files processed:\\n  - a.js\\n"; exit ;;`,
  eslint: `*--print-config*) echo '{"rules":{"no-debugger":2}}'; exit ;;`,
  uv: "*find*) echo /python; exit ;; *compile*) echo six==1.17.0; exit ;;",
};

/** What the checkers that print their report are to say of their file with planted faults. */
const CANARY = `*zero_check_canary.py|*" -"|-|*--stdin-filepath*|"--offline /"*) printf '%s\\n' ${[
  "'zero_check_canary.py:1: error[x]: - error: would reformat SC1000 DL1000 [expression]'",
  "stdin:1 @@ '* Module zero_check' 'let a = 1'",
].join(" ")}; exit 1 ;;`;

const script = (program: string, cases: string[]) => `${PRELUDE}
case "$*" in
  --version) echo ${PINS[program]?.version ?? "20.0.0"}; exit ;;
  ${ASIDES[program] ?? ""}
  ${CANARY}
esac
case "$*" in
  ${cases.join("\n")}
esac
`;

function recording(tool: string, name: string) {
  // A fixture's command has no report but its output.
  if (tool === "fixtures") return { code: 0, report: "total 5\n", stderr: "", half: "tot" };
  const folder = path.join(ROOT, "test/recordings", tool);
  const file = readdirSync(folder).find((each) => each.startsWith(name.replace(":", "-")) && each.includes("-clean"));
  const { code, stdout, stderr, report = stdout } = JSON.parse(readFileSync(path.join(folder, file!), "utf8")).run;
  // Surefire's report is recorded after its module's folder.
  const own = name === "maven-test" ? report.slice(report.indexOf("<")) : report;
  return { code, report: own, stderr, half: own.slice(0, own.length / 2) };
}

const folderOf = (name: string) => (PROGRAMS[name].isWhole ? "." : name.replace(":", "-"));

/** Whether a task of the results is the subject's. */
export const isTaskOf = (name: string) => (task) => task.tool === name && task.project === folderOf(name);

export function arena(faultOf: (name: string) => Fault) {
  const [outside, files, tables] = [temp(), { ".gitignore": "node_modules\nout.xml\n" } as Files, [] as string[]];
  const programs = new Map<string, { cases: string[]; fault: Fault }>();
  const root = repository({});
  for (const { name, tool } of SUBJECTS) {
    const [{ name: program = name, place, verb = "", isWhole }, fault] = [PROGRAMS[name], faultOf(name)];
    const [folder, saved] = [folderOf(name), temp()];
    const { code, ...texts } = recording(tool.name, name);
    write(saved, texts);
    const { clean } = SAMPLES.find((sample) => (sample.name ?? sample.tool) === name)!;
    if (!isWhole) Object.assign(files, at(folder, { ...clean, ".zero-check.toml": undefined! }));
    else if (tool.unit === "files" && !tool.checksCode) Object.assign(files, clean);
    if (fault === "leaving a stale report")
      files[path.join(folder, name === "custom" ? "out.xml" : `${program}.json`)] = texts.report;
    const { devDependencies = {} } = place === "modules" ? JSON.parse(String(clean["package.json"])) : {};
    for (const [dependency, range] of Object.entries<string>(devDependencies))
      files[`${folder}/node_modules/${dependency}/package.json`] = JSON.stringify({
        version: `${range}.0.0`.split(".", 3).join("."),
      });

    const off = isWhole ? [] : CHECKS.filter((check) => check !== tool.check);
    // A project's other linter would meet that one's fault.
    const others = isWhole ? [] : ["ruff", "go-vet", "clippy"].filter((other) => other !== name);
    if (!isWhole || fault === "hanging")
      tables.push(
        `[projects."${folder}"]\noff = ${JSON.stringify(off)}\n${others.map((other) => `tools.${other} = false\n`).join("")}${fault === "hanging" ? "timeout = 2" : ""}`,
      );

    const home = { modules: `${root}/${folder}/node_modules/.bin`, virtualenv: `${outside}/venv/bin` }[place];
    const file = path.join(home ?? `${outside}/bin`, program);
    const acts = `${name === "custom" ? "file=out.xml; " : ""}${FAULTS[fault] ?? "answer < $saved/report"}`;
    const cases = [...(programs.get(file)?.cases ?? []), `${verb}*) saved=${saved}; ${acts}; exit ${code} ;;`];
    programs.set(file, { cases, fault });
  }

  const command = `[[commands]]\nname = "custom"\ncheck = "tests"\nproject = "custom"\nrun = "${outside}/bin/custom"\nreport = "out.xml"`;
  write(root, {
    ...files,
    "use.md": `\`\`\`console\n$ ${outside}/bin/fixtures\n...\ntotal 5\n\`\`\`\n`,
    ".zero-check.toml": [...new Set(tables), command, '[intent]\nfixtures = ["use.md"]'].join("\n"),
  });
  write(outside, { "bin/uv": script("uv", []), "venv/lib/python3/site-packages/pytest-9.0.dist-info/RECORD": "" });
  write(outside, { "bin/java": script("java", []) });
  for (const [file, { cases, fault }] of programs) {
    if (fault !== "absent") write("/", { [file]: script(path.basename(file), cases) });
    if (fault === "not executable") chmodSync(file, 0o644);
  }
  const PATH = `${outside}/bin:${pathWith("git", "sed", "cat", "sleep", "setsid", "yes", "head", "mkdir")}`;
  return { root, env: { PATH, VIRTUAL_ENV: `${outside}/venv`, ZERO_CHECK_CACHE_DIR: temp() } };
}
