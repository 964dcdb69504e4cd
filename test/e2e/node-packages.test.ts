import { execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { PACKAGE_MANAGERS } from "../../src/programs/pins.js";
import { check } from "../support/cli.js";
import { at, NODE, nodeTest, packageJson } from "../support/projects.js";
import { repository, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const member = (name: string, dependencies: object) => ({
  "package.json": packageJson({ name, scripts: { test: "node --test" }, dependencies }),
  "a.test.js": nodeTest('import isNumber from "is-number";\ntest("a", () => assert.ok(isNumber(1)));'),
});
const VULNERABLE = { "is-number": "6.0.0" };
const WORKSPACE = {
  "package.json": packageJson({ name: "root", private: true, workspaces: ["packages/*"] }),
  ".gitignore": "node_modules\n",
  ...at("packages/a", member("a", VULNERABLE)),
  ...at("packages/b", member("b", VULNERABLE)),
};

describe.skipIf(lacks("npm")).each([
  ["npm", "package-lock.json", "npm install", {}],
  [
    "pnpm",
    "pnpm-lock.yaml",
    `npx --yes pnpm@${PACKAGE_MANAGERS.pnpm} install`,
    { "pnpm-workspace.yaml": "packages:\n  - packages/*\n" },
  ],
  ["Yarn 1", "yarn.lock", `npx --yes yarn@${PACKAGE_MANAGERS.yarnClassic} install`, {}],
  [
    "Yarn 4",
    "yarn.lock",
    `npx --yes --package @yarnpkg/cli-dist@${PACKAGE_MANAGERS.yarn} yarn install`,
    { ".yarnrc.yml": "nodeLinker: node-modules\n" },
  ],
])("a workspace of %s", (_name, lock, install, files) => {
  function locked() {
    const folder = repository({ ...WORKSPACE, ...files });
    // Yarn 4's own default registry is an alias of npm's.
    execSync(install, {
      cwd: folder,
      stdio: "pipe",
      env: { ...process.env, ...registry(), CI: "", YARN_ENABLE_IMMUTABLE_INSTALLS: "false" },
    });
    execSync("rm -rf .yarn node_modules packages/*/node_modules", { cwd: folder });
    return folder;
  }
  const registry = () => {
    const url = execSync("npm config get registry", { encoding: "utf8" }).trim();
    return { YARN_NPM_REGISTRY_SERVER: url, ...(_name === "Yarn 1" ? { YARN_REGISTRY: url } : {}) };
  };

  it("installs once, tests each member, and finds a vulnerable package at its line", async () => {
    const { tasks, findings, folder, stderr } = await check(locked(), "--checks deps,tests", registry());
    expect(tasks.filter((task) => task.tests).map((task) => [task.project, task.status])).toEqual([
      ["packages/a", "passed"],
      ["packages/b", "passed"],
    ]);
    expect(stderr.match(/installing the dependencies/g)).toHaveLength(1);
    expect(findings).toMatchObject([
      { path: lock, rule: "MADE-UP-3", message: expect.stringContaining("Fixed in 7.0.0") },
    ]);
    expect(readFileSync(path.join(folder, lock), "utf8").split("\n")[findings[0].line - 1]).toContain("is-number");
  });

  it("reports a stale lock file, and leaves no half-made node_modules", async () => {
    const folder = write(locked(), at("packages/b", member("b", { "is-number": "7.0.0" })));
    const { states, findings } = await check(folder, "--checks deps,tests", registry());
    expect(states).toEqual({ deps: "failed", tests: "failed" });
    expect(findings.filter(({ rule }) => rule === "stale-lock")).toHaveLength(3);
    expect(existsSync(path.join(folder, "node_modules"))).toBe(false);
  });
});

describe.skipIf(lacks("npm"))("a project with no lock file", () => {
  it("is resolved and installed without writing one", async () => {
    const { states, findings } = await check({ ...NODE, ...member("a", { "is-odd": "3.0.1" }) }, "--checks deps,tests");
    expect(states).toEqual({ deps: "failed", tests: "passed" });
    expect(findings).toMatchObject([
      { path: "package.json", line: 9, message: expect.stringContaining("which is-odd brings in") },
    ]);
  });

  it("uses the node_modules that is there", async () => {
    const folder = write(repository(member("a", { "is-number": "7.0.0" })), {
      "node_modules/is-number/package.json": '{"version": "7.0.0"}',
      "node_modules/is-number/index.js": "module.exports = () => false;",
    });
    expect((await check(folder, "--checks tests")).states.tests).toBe("failed");
    rmSync(path.join(folder, "node_modules"), { recursive: true });
    expect((await check(folder, "--checks tests --install never")).states.tests).toBe("inconclusive");
  });

  it("fails on a package that does not exist in that version", async () => {
    const { findings } = await check(member("a", { "is-number": "99.0.0" }), "--checks deps");
    expect(findings).toMatchObject([{ rule: "unresolvable-dependencies", path: "package.json" }]);
  });
});
