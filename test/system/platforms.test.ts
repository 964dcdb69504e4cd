// What zero-check would do on macOS and Windows, as far as a stubbed process.platform shows it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { afterEach, describe, expect, it, vi } from "vitest";
import { fromTool } from "../../src/core/paths.js";
import { type Pin, PINS } from "../../src/programs/pins.js";
import { candidates, childEnvironment, executableName } from "../../src/system/environment.js";
import { killTree } from "../../src/system/kill.js";
import { quoted, shellCommand } from "../../src/system/shell.js";
import { check } from "../support/cli.js";
import { serving } from "../support/releases.js";
import { pathWith, temp, write } from "../support/sandbox.js";

const REAL = process.platform;
const on = (value: string) => Object.defineProperty(process, "platform", { value });
afterEach(() => {
  on(REAL);
  vi.unstubAllEnvs();
});

describe("on Windows", () => {
  it.each([
    ["src\\a.py", "api/src/a.py"],
    ["c:\\Work\\Repo\\api\\a.py", "api/a.py"],
    ["C:/work/repo/b.ts", "b.ts"],
    ["..\\..\\other\\a.py", "../other/a.py"],
  ])("a tool's path %s is %s", (printed, file) => {
    expect(fromTool("C:\\work\\repo", "api", printed)).toBe(file);
  });

  it("programs are looked for by their endings, and never in the working folder", () => {
    on("win32");
    vi.stubEnv("PATHEXT", ".EXE;.CMD;");
    expect(candidates("npm", '"C:\\Program Files\\nodejs";.;;tools')).toEqual([
      "C:\\Program Files\\nodejs\\npm.exe",
      "C:\\Program Files\\nodejs\\npm.cmd",
    ]);
    expect(candidates(executableName("go"), "D:\\go")).toEqual(["D:\\go\\go.exe"]);
  });

  it("a variable is changed or withheld however it is spelt", () => {
    on("win32");
    vi.stubEnv("Path", "old");
    vi.stubEnv("Github_Token", "kept-from-children");
    vi.stubEnv("NPM_CONFIG_YES", "true");
    const env = Object.entries(childEnvironment({ PATH: "new", npm_config_yes: "false" }));
    const own = env.filter(([name]) => /^(path|github_token|npm_config_yes)$/i.test(name));
    expect(Object.fromEntries(own)).toEqual({ PATH: "new", NPM_CONFIG_YES: "false" });
  });

  it("cmd.exe is given its line as typed", () => {
    on("win32");
    const { args, verbatim } = shellCommand(["a b", 'c"d', "e\\", "%F%"].map(quoted).join(" "));
    expect([verbatim, ...args.slice(-3)]).toEqual([true, "/s", "/c", '""a b" "c""d" "e\\\\" "%%cd:~,%F%%cd:~,%""']);
  });

  it("taskkill ends a tree, but is not aimed at an id that is free again", () => {
    const root = write(temp(), { "System32/taskkill.exe": '#!/bin/sh\necho "$@" >> "$0.log"\n' });
    on("win32");
    vi.stubEnv("SystemRoot", root);
    killTree(41, "mark", true);
    killTree(42, "mark", false);
    expect(readFileSync(`${root}/System32/taskkill.exe.log`, "utf8")).toBe("/T /F /PID 42\n");
  });
});

it("on macOS, a descendant that left the process group is found with ps", async () => {
  const [child, stray, other] = [1, 2, 3].map(() => spawn("sleep", ["300"], { detached: true }));
  const listing = `  ${stray.pid} sleep 300 HOME=/a MARK=1\n  ${other.pid} sleep 300 HOME=/a\n`;
  vi.stubEnv("PATH", write(temp(), { ps: `#!/bin/sh\nprintf '${listing}'\n` }));
  on("darwin");
  killTree(child.pid!, "MARK", false);
  other.kill("SIGTERM");
  const ends = await Promise.all([child, stray, other].map((each) => once(each, "exit")));
  expect(ends.map(([, signal]) => signal)).toEqual(["SIGKILL", "SIGKILL", "SIGTERM"]);
});

describe.each([
  ["darwin", "arm64", /(darwin|macos).(arm|aarch)64(\.tar\.gz)?$/],
  ["darwin", "x64", /(darwin|macos).(x|amd|x86_)64(\.tar\.gz)?$/],
  ["win32", "x64", /windows.(x|amd|x86_)64\.(zip|exe)$|^shellcheck-v[\d.]+\.zip$/],
])("releases for %s on %s", (platform, arch, name) => {
  it("are pinned for every tool that has any, each with a checksum of its own", () => {
    const releases = Object.values<Pin>(PINS).flatMap((pin) => pin.release ?? []);
    const sums = releases.flatMap(({ files }) => Object.values(files).map((file) => file![1]));
    for (const { files } of releases)
      expect(files[`${platform}-${arch}`]).toEqual([
        expect.stringMatching(name),
        expect.stringMatching(/^[0-9a-f]{64}$/),
      ]);
    expect(new Set(sums).size).toBe(sums.length);
  });

  it("are the ones that the CLI asks for, and holds against that checksum", async () => {
    const stub = `Object.defineProperties(process, { platform: { value: "${platform}" }, arch: { value: "${arch}" } });`;
    const [file, sha256] = PINS.gitleaks.release.files[`${platform}-${arch}`];
    const { tasks } = await serving(
      (_, response) => response.end("other"),
      (url) =>
        check({ "a.txt": "a\n" }, "--checks secrets --install auto", {
          NODE_OPTIONS: `--require ${write(temp(), { "stub.cjs": stub })}/stub.cjs`,
          ZERO_CHECK_RELEASE_MIRROR: url,
          ZERO_CHECK_CACHE_DIR: temp(),
          PATH: pathWith("git"),
          TEMP: temp(),
        }),
    );
    expect(tasks[0].output).toMatch(new RegExp(`/${file} has the checksum \\w+, not the pinned ${sha256}`));
  });
});
