import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { UNUSED_IMPORT, WEAKENED, workflowIn } from "../support/action.js";
import { cli } from "../support/cli.js";
import { at, GO, NODE, packageJson, PYTHON, RUST } from "../support/projects.js";
import { type Files, inventedToken, repository, temp, write } from "../support/sandbox.js";
import { COMMANDS, runTo, sharded, timeless } from "../support/shards.js";
import { lacks } from "../support/toolchains.js";

async function tasksIn(folder: string, ...args: string[]): Promise<string[]> {
  const { tasks } = JSON.parse((await cli(folder, ["plan", "--format=json", ...args])).stdout);
  return tasks.map(({ tool, project }) => `${tool} ${project}`);
}

const planned = (folder: string, count: number, ...args: string[]) =>
  Promise.all(Array.from({ length: count }, (_, at) => tasksIn(folder, `--shard=${at + 1}/${count}`, ...args)));

async function expectEqualToOneRun(folder: string, count: number, args: string[]) {
  const [run, whole] = [await sharded(folder, count, args), await runTo(folder, args)];
  expect(timeless(run.merged.results)).toEqual(timeless(whole.results));
  expect(run.merged.code).toBe(whole.code);
  return { ...run, whole };
}

describe("the split", () => {
  const members = (files: Record<string, string>) => ({ ...at("a", files), ...at("b", files), ...at("c", files) });

  test("deals each task out once, by weight, and the same in another checkout", async () => {
    const files = { ...members(PYTHON), ...at("rust", RUST) };
    const folder = repository(files);
    expect(await planned(folder, 2, "--checks=tests")).toEqual([
      ["cargo-test rust"],
      ["pytest a", "pytest b", "pytest c"],
    ]);
    const shards = await planned(folder, 3);
    expect(shards.flat().sort()).toEqual((await tasksIn(folder)).sort());
    expect(await planned(write(temp(), files), 3, "--jobs=7", "--base=HEAD")).toEqual(shards);
  });

  test.for<[string, Files, number[]]>([
    ["a Python root", { ...PYTHON, ...members(PYTHON) }, [2, 2]],
    ["a Go root", { ...GO, ...members(GO) }, [2, 2]],
    ["a Node root over Python", { ...NODE, ...members(PYTHON) }, [2, 2]],
    ["a Node root that runs tests", { ...NODE, ...members(NODE) }, [4, 0]],
    [
      "a Node root that hands over",
      {
        "package.json": packageJson({ workspaces: ["*"], scripts: { test: "npm test --workspaces" } }),
        ...members(NODE),
      },
      [2, 2],
    ],
  ])("keeps together only tests that can overlap: %s", async ([, files, sizes]) => {
    expect((await planned(repository(files), 2, "--checks=tests")).map((tasks) => tasks.length)).toEqual(sizes);
  });

  test("install asks only for the shard's tools, and for the scan that clears its reports", async () => {
    const folder = repository({ ...PYTHON, "requirements-dev.txt": "ruff==0.14.0\n" });
    const install = async (shard: string) => {
      const args = ["install", "--checks=secrets,lint,sast", "--install=never", `--shard=${shard}`];
      const { stdout } = await cli(folder, args, { ZERO_CHECK_CACHE_DIR: temp() });
      return ["gitleaks", "ruff", "semgrep"].filter((tool) => stdout.includes(tool));
    };
    expect(await Promise.all(["1/4", "3/4", "4/4"].map(install))).toEqual([
      ["gitleaks", "semgrep"],
      ["gitleaks", "ruff"],
      [],
    ]);
  });

  test.for(["0/2", "3/2", "2", "1/1001"])("%s is a usage error", async (shard) => {
    const run = await cli(temp(), ["--shard", shard]);
    expect(run).toMatchObject({ code: 64, stderr: expect.stringContaining("--shard: write it as I/N") });
  });

  test("the file cannot name a shard", async () => {
    const run = await cli(write(temp(), { ".zero-check.toml": 'shard = "1/9"\n' }));
    expect(run).toMatchObject({ code: 64, stderr: expect.stringContaining("shard: unknown key") });
  });
});

describe("a shard", () => {
  test("with nothing to do passes, and every report says that it is no verdict", async () => {
    const [sarif, junit] = ["r.sarif", "r.xml"].map((name) => path.join(temp(), name));
    const run = await runTo(repository(COMMANDS), ["--shard=5/5", "--strict", `--sarif=${sarif}`, `--junit=${junit}`]);
    expect(run).toMatchObject({ code: 0, tasks: [], results: { shard: { index: 5, count: 5 } } });
    expect(run.results.checks.tests).toMatchObject({ status: "skipped", reason: "left to other shards" });
    for (const report of [run.stdout, ...[run.file, sarif, junit].map((file) => readFileSync(file, "utf8"))])
      expect(report).toContain("shard 5/5 is one part of the run, and no verdict");
    expect(run.stdout).not.toContain("zero-check passed");
  });

  test("is inconclusive when its own task is", async () => {
    const broken = '[[commands]]\nname = "x"\ncheck = "tests"\nrun = "exit 127"\n';
    const { shards } = await expectEqualToOneRun(repository({ ".zero-check.toml": broken }), 2, ["--checks=tests"]);
    expect(shards.map(({ code, results }) => [code, results.inconclusive])).toEqual([
      [1, true],
      [0, false],
    ]);
  });

  test("may follow another in one folder, whatever reports that one left there", async () => {
    const folder = repository(COMMANDS);
    for (const at of [1, 2])
      await cli(folder, [`--shard=${at}/2`, `--output=parts/${at}.json`, `--sarif=${at}.sarif`, `--junit=${at}.xml`]);
    expect(await cli(folder, ["merge", "parts"])).toMatchObject({ code: 0 });
  });
});

describe("merged results equal those of one run", () => {
  test.for([
    [["--checks=lint,deps", "--require=deps"], "deps may not skip"],
    [["--checks=lint", "--strict"], "nothing checks old/build.sbt"],
    [["--checks=deps"], "nothing was checked"],
  ] as const)("with %j, which no shard can judge", async ([args, reason]) => {
    const folder = repository({ ...COMMANDS, "old/build.sbt": "" });
    const { shards, merged } = await expectEqualToOneRun(folder, 2, [...args]);
    expect(shards.map(({ code }) => code)).toEqual([0, 0]);
    expect(merged.results).toMatchObject({ inconclusive: true, reason: expect.stringContaining(reason) });
  });

  test("when a workspace's runner also finds its members' tests", async () => {
    const unscripted = { ...NODE, "package.json": packageJson() };
    const folder = repository({ ...NODE, ...at("a", NODE), ...at("b", unscripted) });
    const { merged } = await expectEqualToOneRun(folder, 2, ["--checks=tests"]);
    expect(merged.results.checks.tests.reason).toBe("3 tests passed");
  });

  test("when a test prints a secret that another shard finds", async () => {
    const secret = inventedToken().slice(4);
    const leak = `api_key = "${secret}"\n`;
    const folder = repository({
      "settings.ini": leak,
      ".zero-check.toml": '[[commands]]\nname = "x"\ncheck = "tests"\nrun = "cat settings.ini; exit 1"\n',
    });
    const { shards } = await expectEqualToOneRun(folder, 2, ["--checks=secrets,tests"]);
    expect(shards.map(({ tasks }) => tasks.map((task) => `${task.tool} ${task.status}`))).toEqual([
      ["x failed"],
      ["gitleaks failed"],
    ]);
    expect(shards[0].stdout).toContain("[redacted]");
    expect(shards[0].stdout + readFileSync(shards[0].file, "utf8")).not.toContain(secret);
  });

  describe.skipIf(lacks("python3"))("in Python projects", () => {
    test("with the same text, SARIF and JUnit, from a folder below the top", async () => {
      const top = repository(
        at("sub", {
          ...at("a", UNUSED_IMPORT),
          ...at("b", PYTHON),
          ...at("c", UNUSED_IMPORT),
          ".zero-check.toml": "cache = false\n",
        }),
      );
      const [folder, out] = [path.join(top, "sub"), temp()];
      const { shards } = await sharded(folder, 2, ["--checks=lint"]);
      expect(shards[0].stdout).toContain("Then run: zero-check --checks lint\n");
      const reports = async (...args: string[]) => {
        const run = await runTo(
          folder,
          [...args, `--sarif=${out}/s.sarif`, `--junit=${out}/j.xml`],
          {},
          `${out}/r.json`,
        );
        const [sarif, junit] = ["s.sarif", "j.xml"].map((name) => readFileSync(path.join(out, name), "utf8"));
        return [run.code, run.stdout, sarif, junit.replace(/time="[^"]*"/g, "")];
      };
      const merged = await reports("merge", ...shards.map(({ file }) => file));
      expect(merged).toEqual(await reports("--checks=lint"));
      expect(merged[2]).toContain("sub/c/app.py");
    });

    test("with integrity, which one shard runs", async () => {
      const folder = write(repository({ ...at("a", WEAKENED.before), ...at("b", PYTHON) }), at("a", WEAKENED.after));
      const { shards, merged } = await expectEqualToOneRun(folder, 3, ["--base=HEAD", "--checks=tests,integrity"]);
      expect(shards.map(({ tasks }) => tasks.map((task) => task.check))).toEqual([["tests"], ["tests"], ["integrity"]]);
      expect(merged.results.checks.integrity.status).toBe("failed");
    });

    test("with fail-on: new, when a flaw of a removed project is copied to two shards", async () => {
      const flaw = (name: string) => ({ [`${name}/app.py`]: `"""The ${name.repeat(80)}."""\nimport os\n` });
      const folder = repository({ ...at("a", PYTHON), ...at("b", PYTHON), ...at("gone", PYTHON), ...flaw("gone") });
      rmSync(path.join(write(folder, { ...flaw("a"), ...flaw("b") }), "gone"), { recursive: true });
      const { shards } = await expectEqualToOneRun(folder, 2, ["--base=HEAD", "--checks=lint", "--fail-on=new"]);
      expect(shards.map(({ tasks }) => tasks.flatMap((task) => task.findings.map((each) => each.severity)))).toEqual([
        ["warning"],
        ["error"],
      ]);
    });
  });
});

describe("a change to the workflow", () => {
  const FILE = ".github/workflows/zero-check.yml";
  const [plain, split] = [workflowIn("README.md"), workflowIn("docs/action.md#shards")];
  const unmerged = split.replace(/ {2}zero-check:\n[^]*/, "");

  test.for<[string, string, string, number]>([
    ["may take up the documented one", plain, split, 0],
    ["may not keep one shard alone", plain, `${plain}        with: { shard: 2/2 }\n`, 1],
    ["may not drop the merge", split, unmerged, 1],
    ["may not narrow the shards behind the merge", split, split.replace(/( +)shard: \$.*/, "$&\n$1checks: lint"), 1],
  ])("%s", async ([, before, after, code]) => {
    const folder = write(repository({ ...COMMANDS, [FILE]: before }), { [FILE]: after });
    const { shards, merged } = await sharded(folder, 2, ["--base=HEAD", "--checks=tests,integrity"]);
    expect([...shards, merged].map((run) => run.code)).toEqual([code, code, code]);
    expect(merged.results.checks.integrity.tasks).toMatchObject([
      { findings: [{ rule: code ? "inputs-narrowed" : "gate-edited" }] },
    ]);
  });
});
