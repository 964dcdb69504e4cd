// The steps of a release, on the repository in the working folder. It imports only Node's own modules, so the job that
// may push tags installs no package.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

class Refusal extends Error {}

const USAGE = "Usage: npm run release -- version X.Y.Z | check | pack FOLDER | tag [REMOTE]";
const VERSION = /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)$/;

/** Each place that states the version. */
const STATED: [file: string, version: RegExp][] = [
  ["package.json", /(?<=^ {2}"version": ")[^"]*/m],
  ["package-lock.json", /(?<=^ {2}"version": ")[^"]*/m],
  ["package-lock.json", /(?<=^ {4}"": \{\s+"name": "[^"]*",\s+"version": ")[^"]*/m],
  ["src/core/version.ts", /(?<=VERSION = ")[^"]*/],
  ["src/plugin/.claude-plugin/plugin.json", /(?<=^ {2}"version": ")[^"]*/m],
];

const read = (file: string): string => readFileSync(file, "utf8");
const majorOf = (version: string): string => `v${version.split(".")[0]}`;

function run(program: string, args: string[], cwd = ".", expected = 0): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: "utf8", maxBuffer: 1e8 });
  if (status === expected) return stdout.trim();
  const said = error?.message ?? `${stdout}${stderr}`.trim();
  throw new Refusal(`\`${[program, ...args].join(" ")}\` exited with ${status}, not ${expected}:\n${said}`);
}

const git = (...args: string[]): string => run("git", args);

function agreedVersion(): string {
  const found = STATED.map(([file, pattern]) => [file, pattern.exec(read(file))?.[0] ?? "none"] as const);
  const version = found[0]![1];
  if (!VERSION.test(version) || found.some(([, each]) => each !== version)) {
    const list = found.map(([file, each]) => `  ${file}: ${each}`).join("\n");
    throw new Refusal(`These must all be one X.Y.Z. Run \`npm run release -- version X.Y.Z\`.\n${list}`);
  }
  const shown = read("README.md").match(/(?<=uses: \S{1,200}\/zero-check@)\S+/g) ?? [];
  if (shown.length === 0 || shown.some((tag) => tag !== majorOf(version)))
    throw new Refusal(`README.md must show \`uses: OWNER/zero-check@${majorOf(version)}\`, which this release makes.`);
  return version;
}

/** An ignored file in dist/ would work here, and be missing where a runner fetches the tag. */
function requireClean(remedy: string): void {
  const changed = [
    git("status", "--porcelain"),
    git("ls-files", "--others", "--ignored", "--exclude-standard", "dist"),
  ];
  if (changed.some(Boolean)) throw new Refusal(`${remedy}\n${changed.join("\n").trim()}`);
}

function setVersion(version = ""): void {
  if (!VERSION.test(version)) throw new Refusal(USAGE);
  for (const [file, pattern] of STATED) writeFileSync(file, read(file).replace(pattern, version));
  writeFileSync("CHANGELOG.md", read("CHANGELOG.md").replace(/^## Unreleased$/m, `## ${version}`));
  console.log(`The version is ${version}. Run \`npm run bundle\`, and commit the result.`);
}

function check(): void {
  const version = agreedVersion();
  requireClean("A release is made from a commit. Commit or remove these:");
  run("npm", ["run", "bundle"]);
  requireClean("These differed from a fresh build, and now hold it. Commit them:");
  console.log(`${version} is ready: dist/ equals a fresh build.`);
}

/** Runs an installed copy on a project whose one test passes, and then fails. */
function tryOut(program: string, folder: string): void {
  mkdirSync(folder);
  const manifest = { name: "trial", version: "1.0.0", type: "module", scripts: { test: "node --test" } };
  writeFileSync(path.join(folder, "package.json"), JSON.stringify(manifest));
  const trials = [
    ["", 0, "1 test passed"],
    ['throw new Error("planted");', 1, "planted"],
  ] as const;
  for (const [body, code, words] of trials) {
    const test = `import { test } from "node:test";\ntest("trial", () => {${body}});\n`;
    writeFileSync(path.join(folder, "trial.test.js"), test);
    const said = run(program, ["--checks", "tests", "--no-cache", "--install", "never"], folder, code);
    if (!said.includes(words)) throw new Refusal(`The installed package did not report "${words}":\n${said}`);
  }
}

function pack(folder?: string): void {
  if (!folder) throw new Refusal(USAGE);
  const version = agreedVersion();
  mkdirSync(folder, { recursive: true });
  const [{ filename, files }] = JSON.parse(run("npm", ["pack", "--json", "--pack-destination", folder])) as [
    { filename: string; files: { path: string }[] },
  ];
  // npm leaves some names out of any package.
  const packed = new Set(files.map((file) => file.path));
  const lost = git("ls-files", "-z", "dist")
    .split("\0")
    .filter((file) => file && !packed.has(file));
  if (lost.length > 0) throw new Refusal(`npm left these out of the package. Rename them:\n${lost.join("\n")}`);

  const [tarball, prefix] = [path.resolve(folder, filename), mkdtempSync(path.join(tmpdir(), "zero-check-release-"))];
  try {
    run("npm", ["install", "--global", "--offline", "--prefix", prefix, tarball], prefix);
    const program = path.join(prefix, "bin", "zero-check");
    const reported = run(program, ["--version"], prefix);
    if (reported !== version)
      throw new Refusal(`The package says ${reported}, not ${version}. Run \`npm run bundle\`.`);
    tryOut(program, path.join(prefix, "trial"));
  } finally {
    rmSync(prefix, { recursive: true, force: true });
  }
  console.log(tarball);
}

/** Prints the version's tag. */
function tag(remote = "origin"): void {
  const version = agreedVersion();
  requireClean("A release is made from a commit. Commit or remove these:");
  const [name, major, commit] = [`v${version}`, majorOf(version), git("rev-parse", "HEAD")];
  const listed = git("ls-remote", "--tags", "--", remote).matchAll(/^(\w+)\trefs\/tags\/(.+)$/gm);
  const tags = new Map([...listed].map(([, id, ref]) => [ref!, id!]));
  const tagged = tags.get(`${name}^{}`) ?? tags.get(name);
  if (tagged && tagged !== commit)
    throw new Refusal(`${name} is released already, as ${tagged}. Run \`npm run release -- version X.Y.Z\`.`);
  const later = [...tags.keys()].find(
    (each) =>
      each.startsWith(`${major}.`) &&
      VERSION.test(each.slice(1)) &&
      each.localeCompare(name, "en", { numeric: true }) > 0,
  );
  const refs = [...(tagged ? [] : [name]), ...(later ? [] : [major])];
  // The lease fails the push if another release has moved the major tag since it was listed.
  const lease = `--force-with-lease=refs/tags/${major}:${tags.get(major) ?? ""}`;
  if (refs.length > 0) git("push", "--atomic", lease, "--", remote, ...refs.map((ref) => `${commit}:refs/tags/${ref}`));
  console.error(later ? `${major} stays where it is, since ${later} is later.` : `${major} is now ${name}.`);
  console.log(name);
}

const STEPS = new Map<string, (argument?: string) => void>(Object.entries({ version: setVersion, check, pack, tag }));
const [name = "", argument, ...extra] = process.argv.slice(2);
try {
  const step = STEPS.get(name);
  if (!step || extra.length > 0) throw new Refusal(USAGE);
  step(argument);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
