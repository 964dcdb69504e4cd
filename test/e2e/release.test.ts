// scripts/release.ts on a small repository that has this one's version strings, with a bare repository for its remote.
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { VERSION } from "../../src/core/version.js";
import { spawned } from "../support/cli.js";
import { commit, git, repository, temp, write } from "../support/sandbox.js";
import { ROOT } from "../support/toolchains.js";

const STATING = ["package-lock.json", "README.md", "src/core/version.ts", "src/plugin/.claude-plugin/plugin.json"];
const own = (file: string) => readFileSync(path.join(ROOT, file), "utf8");
const MAJOR = VERSION.split(".")[0];

function project() {
  const manifest = { ...JSON.parse(own("package.json")), scripts: { bundle: "cp src/core/version.ts dist/built" } };
  const folder = repository({
    ...Object.fromEntries(STATING.map((file) => [file, own(file)])),
    "package.json": JSON.stringify(manifest, undefined, 2),
    "CHANGELOG.md": "## Unreleased\n",
    "dist/built": own("src/core/version.ts"),
  });
  const remote = temp();
  git(remote, "init", "-q", "--bare");
  git(folder, "remote", "add", "origin", remote);
  const release = (...args: string[]) =>
    spawned(path.join(ROOT, "node_modules/.bin/tsx"), [path.join(ROOT, "scripts/release.ts"), ...args], folder);
  const tags = () =>
    Object.fromEntries(
      git(remote, "for-each-ref", "--format=%(refname:short) %(objectname)")
        .split("\n")
        .map((line) => line.split(" ")),
    );
  return { folder, release, tags };
}

const refusal = (words: string) => ({ code: 1, stderr: expect.stringContaining(words) });

describe.concurrent("a release", () => {
  test("needs version strings that agree, the README's tag, and a fresh dist/", async () => {
    const { folder, release } = project();
    expect(await release("check")).toMatchObject({ code: 0, stderr: "" });
    commit(folder, { "src/core/version.ts": 'export const VERSION = "0.0.1";\n' });
    expect(await release("check")).toMatchObject(refusal("src/core/version.ts: 0.0.1"));
    await release("version", "99.0.0");
    expect(await release("tag")).toMatchObject(refusal("zero-check@v99"));
    commit(folder, { "README.md": "uses: team/zero-check@v99\n" });
    expect(await release("check")).toMatchObject(refusal("M dist/built"));
    expect(readFileSync(path.join(folder, "CHANGELOG.md"), "utf8")).toBe("## 99.0.0\n");
  });

  test("tags a version once, and moves the major tag only forwards", async () => {
    const { folder, release, tags } = project();
    const released = async (version: string) => {
      await release("version", version);
      const sha = commit(folder);
      expect(await release("tag")).toMatchObject({ code: 0, stdout: `v${version}\n` });
      return sha;
    };
    const [ninth, tenth, patch] = [`${MAJOR}.9.0`, `${MAJOR}.10.0`, `${MAJOR}.9.1`];
    const commits = [await released(ninth), await released(tenth), await released(patch)];
    expect((await release("tag")).code).toBe(0);
    write(folder, { more: "" });
    expect(await release("tag")).toMatchObject(refusal("?? more"));
    commit(folder);
    expect(await release("tag")).toMatchObject(refusal("released already"));
    expect(tags()).toEqual({
      [`v${ninth}`]: commits[0],
      [`v${tenth}`]: commits[1],
      [`v${patch}`]: commits[2],
      [`v${MAJOR}`]: commits[1],
    });
  });
});
