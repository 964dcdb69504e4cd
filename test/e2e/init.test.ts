import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { parse as parseJsonc } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { type Agent, answerOf, FLAWED, LINTED, PROTOCOLS } from "../support/agents.js";
import { CLI, cli, spawned } from "../support/cli.js";
import { init, onlyAdds } from "../support/init.js";
import { at, GO, NODE, PYTHON, RUST } from "../support/projects.js";
import {
  commit,
  type Files,
  git,
  inventedToken,
  pathWith,
  repository,
  sandboxEnv,
  temp,
  write,
} from "../support/sandbox.js";
import { lacks, ROOT } from "../support/toolchains.js";

const WORKFLOW = ".github/workflows/zero-check.yml";
const stepsOf = (text: string) => parse(text).jobs["zero-check"].steps;
const HOOK_ONLY = ["--no-workflow", "--no-pytest", "--agent"];

function withRemote(url: string, files: Files = GO) {
  const folder = repository(files);
  git(folder, "remote", "add", "origin", url);
  return folder;
}

describe.concurrent("the workflow", () => {
  test.skipIf(lacks("actionlint"))("has the set-up steps that the projects need, and passes actionlint", async () => {
    const folder = withRemote("git@github.com:team/shop.git", {
      ...at("api", { ...PYTHON, ".python-version": "3.10\n" }),
      ...at("worker", GO),
      ...at("newer", { ...GO, "go.mod": "module example.test/newer\n\ngo 1.25.1\n" }),
      ...at("web", { ...NODE, ".nvmrc": "22\n" }),
      ...at("core", RUST),
    });
    git(folder, "branch", "-m", "trunk");
    const { read } = await init(folder, "--uses tools/zero-check@v2");
    expect(parse(read(WORKFLOW)).on.push.branches).toEqual(["trunk"]);
    expect(stepsOf(read(WORKFLOW))).toMatchObject([
      { uses: "actions/checkout@v5", with: { "persist-credentials": false } },
      { uses: "actions/setup-python@v6", with: { "python-version": "3.10" } },
      { uses: "actions/setup-go@v6", with: { "go-version-file": "newer/go.mod" } },
      { uses: "actions/setup-node@v6", with: { "node-version-file": "web/.nvmrc" } },
      { uses: "dtolnay/rust-toolchain@stable", with: { components: "clippy, llvm-tools" } },
      { uses: "tools/zero-check@v2" },
    ]);
    expect(await spawned("actionlint", [], folder)).toMatchObject({ code: 0, stdout: "" });
  });

  test.each([
    ["https://github.com/team/shop", {}, WORKFLOW, "team/zero-check@v1"],
    [
      "ssh://git@git.example.test:2222/team/shop.git",
      {},
      ".gitea/workflows/zero-check.yml",
      "https://git.example.test/team/zero-check@v1",
    ],
    [
      `http://me:${inventedToken()}@example.test:3000/git/team/shop`,
      { ".github/workflows/ci.yml": "on: push\n" },
      WORKFLOW,
      "http://example.test:3000/git/team/zero-check@v1",
    ],
  ])("follows the remote (%#)", async (url, files, file, uses) => {
    const run = await init(withRemote(url, { ...GO, ...files }));
    expect(run.changed).toEqual([file]);
    expect(stepsOf(run.read(file)).at(-1)).toEqual({ uses, with: { mutation: true } });
    expect(run.stdout).toContain(`expects your copy of the action at ${uses}`);
  });

  test("is not written for another forge, unless --forge says so", async () => {
    const folder = withRemote("git@gitlab.com:team/shop.git");
    expect(await init(folder)).toMatchObject({ changed: [], stdout: expect.stringContaining("--forge") });
    expect((await init(folder, "--forge github")).changed).toEqual([WORKFLOW]);
  });

  test("names a subfolder, from the top of the repository", async () => {
    const { read } = await init(at("svc/worker", GO), "svc --agent codex");
    expect(stepsOf(read(WORKFLOW)).slice(1)).toMatchObject([
      { with: { "go-version-file": "svc/worker/go.mod" } },
      { with: { path: "svc" } },
    ]);
    expect(read(".codex/hooks.json")).toContain('hook --agent codex svc"');
  });

  test("that is there keeps all but the value that --uses names", async () => {
    const own = "# ours\r\non: push\r\njobs:\r\n  a:\r\n    steps:\r\n    -   uses: old/zero-check@v1 # pinned\r\n";
    const run = await init({ ...GO, ".github/workflows/ci.yaml": own }, "--uses new/zero-check@v2");
    expect(run.changed).toEqual([".github/workflows/ci.yaml"]);
    expect(run.read(run.changed[0])).toBe(own.replace("old/zero-check@v1", "new/zero-check@v2"));
    expect(run.stdout).toContain("add actions/setup-go@v6");
  });
});

describe.concurrent("agents", () => {
  const STOPS = {
    claude: [".claude/settings.json", (hooks) => hooks.Stop[0].hooks[0].command],
    codex: [".codex/hooks.json", (hooks) => hooks.Stop[0].hooks[0].command],
    gemini: [".gemini/settings.json", (hooks) => hooks.AfterAgent[0].hooks[0].command],
    copilot: [".github/hooks/zero-check.json", (hooks) => hooks.agentStop[0].bash],
    cursor: [".cursor/hooks.json", (hooks) => hooks.stop[0].command],
  } as const;

  test.skipIf(lacks("python3"))(
    "each get a hook that sends a failure back, the skill and lines in AGENTS.md",
    async () => {
      const { folder, read } = await init({ ...LINTED, ...FLAWED, "AGENTS.md": "# Ours" }, [
        ...HOOK_ONLY,
        Object.keys(STOPS).join(),
      ]);
      for (const [agent, [file, commandOf]] of Object.entries(STOPS)) {
        const { hooks } = JSON.parse(read(file));
        const protocol = PROTOCOLS[agent as Agent];
        const run = spawned(
          "sh",
          ["-c", commandOf(hooks)],
          folder,
          sandboxEnv(),
          JSON.stringify(protocol.stop(folder + agent, folder, 0)),
        );
        expect(await answerOf(run)).toEqual(protocol.back(expect.stringContaining("F401")));
        expect(Object.keys(hooks)).toHaveLength(3);
      }
      expect(JSON.parse(read(".gemini/settings.json")).hooks.AfterAgent[0].hooks[0].timeout).toBe(600_000);
      expect(JSON.parse(read(".github/hooks/zero-check.json"))).toMatchObject({
        version: 1,
        hooks: { agentStop: [{ timeoutSec: 600 }] },
      });
      for (const skills of [".claude", ".agents"])
        expect(read(`${skills}/skills/zero-check/SKILL.md`)).toBe(
          readFileSync(path.join(ROOT, "src/assets/skills/zero-check/SKILL.md"), "utf8"),
        );
      expect(read("AGENTS.md")).toMatch(/^# Ours\n\n[^]*`inconclusive` is true, stop/);
    },
  );

  test.each([
    '\ufeff{\r\n\t// mine\r\n\t"model": "x", "hooks": {\r\n\t\t"Stop": [\r\n\t\t\t{"hooks": [{"command": "say done"}]} // last\r\n\t\t]\r\n\t}\r\n}',
    '{"hooks":{"Stop":[{"hooks":[{"command":"say done"}]}]},"model":"x"}',
    '{\n    "model": "x",\n    "hooks": {\n        "SessionStart": [ /* none */ ],\n        "Stop": [{ "hooks": [{ "command": "say done" }] },],\n    },\n}\n',
  ])("settings keep every character that they had (%#)", async (before) => {
    const after = (await init({ ".claude/settings.json": before }, [...HOOK_ONLY, "claude"])).read(
      ".claude/settings.json",
    );
    expect(onlyAdds(before, after), after).toBe(true);
    if (before.includes("\r")) expect(after).not.toMatch(/[^\r]\n|\n /);
    const errors = [];
    const ours = { hooks: [{ command: expect.stringContaining("hook --agent claude") }] };
    expect(
      parseJsonc(after.replace("\ufeff", ""), errors, { allowTrailingComma: before.includes(",]") }),
    ).toMatchObject({
      model: "x",
      hooks: { SessionStart: [ours], UserPromptSubmit: [ours], Stop: [{ hooks: [{ command: "say done" }] }, ours] },
    });
    expect(errors).toEqual([]);
  });

  test.each([
    ["no-such-program", "not found"],
    ["echo {}; true", "did not answer"],
  ])("get no hook whose command is %j", async (command, why) => {
    const run = await init(GO, [...HOOK_ONLY, "claude", "--command", command]);
    expect(run).toMatchObject({ code: 1, stdout: expect.stringContaining(why) });
    expect(run.changed).not.toContain(".claude/settings.json");
  });

  test("get the bare command only where their own PATH would have it", async () => {
    const [bin, local] = [
      pathWith("node", "git"),
      path.join(write(temp(), { "node_modules/.bin/x": "" }), "node_modules/.bin"),
    ];
    symlinkSync(CLI, path.join(local, "zero-check"));
    const first = await init(GO, [...HOOK_ONLY, "cursor"], { PATH: `${local}:${bin}` });
    expect(first.read(".cursor/hooks.json")).toContain(`${CLI} hook`);
    expect(first.stdout).toContain("names a path on this machine");
    symlinkSync(CLI, path.join(bin, "zero-check"));
    const second = await init(first.folder, [...HOOK_ONLY, "cursor", "--command", "zero-check"], { PATH: bin });
    expect(second.read(".cursor/hooks.json").match(/"command": .*/g)).toEqual(
      Array(3).fill('"command": "zero-check hook --agent cursor",'),
    );
  });
});

describe.concurrent("files", () => {
  test("are shown and not written by --dry-run", async () => {
    const run = await init(PYTHON, "--dry-run --agent claude");
    expect(run).toMatchObject({ code: 0, changed: [] });
    expect(run.stdout).toMatch(/create \.github[^]*update pyproject\.toml[^]*\+norecursedirs[^]*Would write 5 files/);
  });

  test("are followed by the steps of the old CI that zero-check does not run", async () => {
    const ci =
      "on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - run: pycodestyle .\n      - run: pytest\n";
    const { stdout } = await init({ ...PYTHON, ".github/workflows/ci.yml": ci });
    expect(stdout).toMatch(/Your CI also runs.*\n {2}\.github\/workflows\/ci\.yml: pycodestyle \.\n\n/);
  });

  test("that cannot be parsed are left, each with a message, and the rest are written", async () => {
    const broken = {
      [WORKFLOW]: "jobs: [",
      "a/pyproject.toml": "[project",
      "b/tox.ini": "[pytest]\nwhat\n",
      ".claude/settings.json": '{"model": }',
      ".codex/hooks.json": '{"hooks": []}',
      ".cursor/hooks.json": '{"hooks": {}, "hooks": {}}',
      "AGENTS.md": Buffer.from("\ufeff# Ours", "utf16le"),
    };
    const run = await init({ ...at("a", PYTHON), ...at("b", PYTHON), ...broken }, "--agent claude,codex,cursor,gemini");
    expect(run.code).toBe(1);
    for (const file of Object.keys(broken)) expect(run.stdout).toContain(`cannot edit ${file}\n  It`);
    expect(run.changed).toEqual([
      ".agents/skills/zero-check/SKILL.md",
      ".claude/skills/zero-check/SKILL.md",
      ".gemini/settings.json",
    ]);
  });

  test("keep their links and modes, and none outside the repository is written", async () => {
    const [folder, outside] = [repository({ "CLAUDE.md": "# Ours\n" }), temp()];
    symlinkSync("CLAUDE.md", path.join(folder, "AGENTS.md"));
    symlinkSync(outside, path.join(folder, ".codex"));
    chmodSync(path.join(folder, "CLAUDE.md"), 0o600);
    commit(folder);
    const run = await init(folder, [...HOOK_ONLY, "codex"]);
    expect(run.changed).toContain("CLAUDE.md");
    expect(lstatSync(path.join(folder, "AGENTS.md")).isSymbolicLink()).toBe(true);
    expect(statSync(path.join(folder, "CLAUDE.md")).mode & 0o777).toBe(0o600);
    expect(run.stdout).toMatch(/cannot edit \.codex\/hooks\.json\n.*outside the repository/);
  });

  test.each(["--agent clod", "--uses zero-check", "--command x", "gone"])("are not written after %s", async (args) => {
    expect(await cli(temp(), ["init", ...args.split(" ")])).toMatchObject({ code: 64, stdout: "" });
  });
});
