import { cpSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { answerOf, FIXED, FLAWED, LINTED, PROTOCOLS } from "../support/agents.js";
import { type Env, spawned } from "../support/cli.js";
import { NODE, PYTHON } from "../support/projects.js";
import { commit, git, repository, sandboxEnv, temp, write } from "../support/sandbox.js";
import { lacks, ROOT } from "../support/toolchains.js";

describe.skipIf(lacks("npm", "python3")).concurrent("installed outside the checkout", () => {
  const clone = temp();
  let revision: string;
  // Offline and with an empty cache, npm fails if it tries to fetch any package.
  const offline = () => ({ npm_config_cache: temp(), npm_config_offline: "true", npm_config_update_notifier: "false" });

  async function succeeds(command: string, folder: string, env: Env = {}) {
    const run = await spawned("sh", ["-c", command], folder, { ...sandboxEnv(), ...env });
    expect(run.code, run.stdout + run.stderr).toBe(0);
    return run.stdout;
  }

  async function hookSendsBack(folder: string, env: Env) {
    const { command } = JSON.parse(readFileSync(path.join(folder, ".claude/settings.json"), "utf8")).hooks.Stop[0]
      .hooks[0];
    const input = JSON.stringify(PROTOCOLS.claude.stop(folder, folder, 0));
    const run = spawned(
      "sh",
      ["-c", `${command} --checks lint`],
      path.join(write(folder, FLAWED), ".claude"),
      { ...sandboxEnv(), ...env },
      input,
    );
    expect(await answerOf(run)).toEqual({ decision: "block", reason: expect.stringContaining("F401") });
    return command;
  }

  beforeAll(() => {
    for (const file of git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"))
      if (file && file !== "node_modules" && existsSync(path.join(ROOT, file)))
        cpSync(path.join(ROOT, file), path.join(clone, file));
    git(clone, "init", "-q");
    revision = commit(clone);
  });

  test.each(["npm pack's tarball", "a git URL"])("from %s, it runs the gauntlet, init and the hook", async (source) => {
    const prefix = temp();
    const spec =
      source === "a git URL"
        ? `git+file://${clone}`
        : `./${(await succeeds(`npm pack --silent ${clone}`, prefix, offline())).trim()}`;
    await succeeds(`npm install --global --prefix ${prefix} ${spec}`, prefix, offline());
    const [folder, env] = [repository(PYTHON), { PATH: `${prefix}/bin:${process.env.PATH}` }];
    await succeeds("zero-check init --no-run --agent claude --uses team/zero-check@v1", folder, env);
    expect(readFileSync(path.join(folder, ".claude/skills/zero-check/SKILL.md"), "utf8")).toContain("name: zero-check");
    expect(await succeeds("zero-check", folder, env)).toContain("secrets, lint, sast, deps and tests passed");
    expect(await hookSendsBack(folder, env)).toBe("zero-check hook --agent claude");
  });

  test("as a project's dependency, it writes a hook that works in any clone and any folder of it", async () => {
    const folder = repository({ ...LINTED, "package.json": NODE["package.json"], ".gitignore": "node_modules\n" });
    await succeeds(
      `npm install --no-save git+file://${clone} && npm exec --no -- zero-check init --no-run --agent claude`,
      folder,
      offline(),
    );
    expect(await hookSendsBack(folder, {})).not.toContain(folder);
  });

  test.skipIf(lacks("pre-commit"))(
    "under pre-commit, it refuses a flawed commit and lets the fix through",
    async () => {
      const config = `repos:\n  - repo: ${clone}\n    rev: ${revision}\n    hooks:\n      - id: zero-check\n        language_version: system\n        args: [--base, HEAD]\n`;
      const folder = repository({ ...LINTED, ".pre-commit-config.yaml": config });
      const env = { ...sandboxEnv(), ...offline(), PRE_COMMIT_HOME: temp() };
      const commits =
        "git add -A && git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -m x";
      await succeeds("pre-commit install", folder, env);
      const refused = await spawned("sh", ["-c", commits], write(folder, FLAWED), env);
      expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/zero-check\.+Failed[^]*app\.py:1/) });
      await succeeds(commits, write(folder, FIXED), env);
      expect(git(folder, "rev-list", "--count", "HEAD")).toBe("2");
    },
  );
});
