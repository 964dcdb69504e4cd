import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { zipSync } from "fflate";
import { which } from "../../src/system/environment.js";
import { TOOL_CACHE } from "./toolchains.js";

export type Files = Record<string, string | Buffer | undefined>;

/** A new folder. The global setup removes them all when the tests end. */
export const temp = () =>
  realpathSync.native(mkdtempSync(path.join(process.env.ZERO_CHECK_TEST_TEMP ?? tmpdir(), "t-")));

/** An undefined file is left out, so that a test can drop one from a sample project. */
export function write(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    if (content === undefined) continue;
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content, { mode: String(content).startsWith("#!") ? 0o755 : 0o644 });
  }
  return folder;
}

export function git(folder: string, ...args: string[]) {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  return execFileSync("git", [...identity, ...args], { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim();
}

export function commit(folder: string, files: Files = {}) {
  git(write(folder, files), "add", "-A");
  git(folder, "commit", "-q", "--allow-empty", "-m", "change");
  return git(folder, "rev-parse", "HEAD");
}

/** A git repository with the files in its one commit. */
export function repository(files: Files) {
  const folder = temp();
  git(folder, "init", "-q", "-b", "main");
  commit(folder, files);
  return folder;
}

export const inventedToken = () => `ghp_${randomBytes(64).toString("base64").replace(/\W/g, "").slice(0, 36)}`;

export function advisory(id: string, ecosystem: string, name: string, fixed: string, more = {}, affected = {}) {
  const ranges = [
    { type: ["PyPI", "Maven"].includes(ecosystem) ? "ECOSYSTEM" : "SEMVER", events: [{ introduced: "0" }, { fixed }] },
  ];
  const summary = `Invented flaw in ${name}`;
  return {
    id,
    modified: "2026-01-01T00:00:00Z",
    summary,
    affected: [{ package: { ecosystem, name }, ranges, ...affected }],
    ...more,
  };
}

const INVENTED = [
  advisory("MADE-UP-1", "PyPI", "idna", "3.7"),
  advisory("MADE-UP-2", "Go", "golang.org/x/text", "0.3.8"),
  advisory("MADE-UP-3", "npm", "is-number", "7.0.0"),
  advisory("MADE-UP-4", "crates.io", "itoa", "1.0.0"),
  advisory("MADE-UP-5", "Maven", "org.apache.commons:commons-lang3", "3.18.0"),
];

/** A folder for the `advisories` setting. */
export function advisories(records = INVENTED) {
  const zips = INVENTED.map(({ affected }) => affected[0].package.ecosystem).map((ecosystem) => {
    const own = records.filter(({ affected }) => affected[0].package.ecosystem === ecosystem);
    const entries = own.map((record) => [`${record.id}.json`, Buffer.from(JSON.stringify(record))]);
    return [`${ecosystem}/all.zip`, Buffer.from(zipSync(Object.fromEntries(entries), { mtime: "2026-01-01" }))];
  });
  return write(temp(), Object.fromEntries(zips));
}

/** Where these are named, a tool that is built a second time need not be compiled again. */
let knownGoCaches: Record<string, string> | undefined;
const goCaches = () =>
  (knownGoCaches ??= which("go")
    ? JSON.parse(execFileSync("go", ["env", "-json", "GOCACHE", "GOMODCACHE"], { encoding: "utf8", cwd: tmpdir() }))
    : {});

/** Keeps a run to loopback and the package registries. */
export const sandboxEnv = () => ({
  ZERO_CHECK_INSTALL: "registries",
  ZERO_CHECK_ADVISORIES: advisories(),
  ZERO_CHECK_CACHE_DIR: TOOL_CACHE,
  ...goCaches(),
  // The samples' builds end before the JVM's second compiler would pay.
  JAVA_TOOL_OPTIONS: "-XX:TieredStopAtLevel=1",
});

/** A folder for PATH that has only these programs. */
export function pathWith(...programs: string[]) {
  const folder = temp();
  for (const program of programs) symlinkSync(which(program)!, path.join(folder, program));
  return folder;
}
