// What `init --agent` tells an agent, and gives Copilot, holds for that repository.
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, cli, readResults, spawned } from "../support/cli.js";
import { init } from "../support/init.js";
import { at, NODE } from "../support/projects.js";
import { git, pathWith, sandboxEnv, temp, write } from "../support/sandbox.js";

const COPILOT = ".github/hooks/zero-check.json";

describe.concurrent("the note in AGENTS.md", () => {
  test("has a command that runs, the file that it writes, and the checks that have work", async () => {
    const files = at("my api", { ...NODE, ".zero-check.toml": 'checks = ["lint", "tests"]\noutput = "out/r.json"\n' });
    const env = { PATH: pathWith("node", "git", "npm", "sh") };
    const { folder, read } = await init(files, ["my api", "--agent", "codex"], env);
    const [, command, results] = /run `(.+?)` at the top[^]*Read `(.+?)`/.exec(read("AGENTS.md"))!;
    expect((await spawned("/bin/sh", ["-c", command], folder, { ...sandboxEnv(), ...env })).code).toBe(0);
    expect(readResults(path.join(folder, results)).checks).toMatchObject({
      lint: { status: "skipped" },
      tests: { status: "passed" },
    });
    expect(read("AGENTS.md")).toContain("Here it checks tests.");
  });

  test("names no base before the first commit", async () => {
    const folder = write(temp(), NODE);
    git(folder, "init", "-q");
    await cli(folder, ["init", "--no-run", "--agent", "codex"]);
    expect(readFileSync(path.join(folder, "AGENTS.md"), "utf8")).toMatch(/^(?![^]*HEAD)[^]*Before you say/);
  });

  test("names only hooks that will run, and follows the repository until a person edits it", async () => {
    const files = { ...NODE, "AGENTS.md": "# Ours\r\n", ".claude/settings.json": '{"disableAllHooks": true}' };
    const { folder, read } = await init(files, "--agent claude");
    expect(read("AGENTS.md")).not.toContain("a hook");
    await init(write(folder, { "AGENTS.md": `${read("AGENTS.md")}\r\nOur last word.\r\n` }), "--agent gemini");
    await init(folder, "--agent cursor");
    expect(read("AGENTS.md")).toMatch(/^# Ours\r\n[^]*In Gemini CLI and Cursor, a hook[^]*Our last word\.\r\n$/);
    expect(read("AGENTS.md")).not.toMatch(/[^\r]\n/);

    const edited = read("AGENTS.md").replace("three times", "twice");
    const { stdout } = await init(write(folder, { "AGENTS.md": edited }), "--agent codex");
    expect([read("AGENTS.md"), stdout]).toEqual([edited, expect.stringContaining("may be out of date")]);
  });

  test("is not written when no command works", async () => {
    expect((await init(NODE, "--agent codex --command no-such-program")).changed).not.toContain("AGENTS.md");
  });
});

test("Copilot gets a command for Windows, in a hook that was there too", async () => {
  const bash = "zero-check hook --agent copilot --fail-on new";
  const files = { ...at("it's", NODE), [COPILOT]: JSON.stringify({ version: 1, hooks: { agentStop: [{ bash }] } }) };
  const { folder, read } = await init(files, ["it's", "--agent", "copilot"]);
  expect(JSON.parse(read(COPILOT)).hooks).toMatchObject({
    agentStop: [{ bash, powershell: bash }],
    sessionStart: [{ powershell: expect.stringMatching(/ hook --agent copilot 'it''s'$/) }],
  });
  await init(folder, ["--agent", "copilot", "--command", `node ${CLI}`]);
  const replaced = bash.replace("zero-check", `node ${CLI}`);
  expect(JSON.parse(read(COPILOT)).hooks.agentStop).toEqual([{ bash: replaced, powershell: replaced }]);
});
