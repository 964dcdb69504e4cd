import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { packaged } from "../support/action.js";
import { cached } from "../support/cached.js";
import type { cli } from "../support/cli.js";
import { at, NODE, nodeTest, packageJson, PYPROJECT, PYTHON, RUST } from "../support/projects.js";
import { commit, git, inventedToken, pathWith, repository, temp, write } from "../support/sandbox.js";
import { COMMANDS } from "../support/shards.js";
import { lacks } from "../support/toolchains.js";
import { contents, FRONTS, NOT_LINUX, plantPass, RESULTS, SEED, shuffled, trial } from "./promise.js";

const first = (programs: Record<string, string>) => ({ PATH: `${write(temp(), programs)}:${process.env.PATH}` });
const command = (run: string) => ({
  ".zero-check.toml": `[[commands]]\nname = "mine"\ncheck = "tests"\nrun = '''${run}'''\nreport = "out.xml"\n`,
});
const PASS = `echo '<testsuite><testcase name="a"/></testsuite>' > out.xml`;
const WITH_DEPENDENCY = {
  ...NODE,
  "package.json": packageJson({ scripts: { test: "node --test" }, dependencies: { a: "1" } }),
};
const TESTS = { checks: "tests" };

describe.skipIf(NOT_LINUX)(`a full disk (ZERO_CHECK_TEST_SEED=${SEED})`, () => {
  const NODE_OPTIONS = `--require "${path.join(import.meta.dirname, "full-disk.cjs")}"`;

  it.each(FRONTS)("is named by the %s, whichever write is the first to fail", async (front) => {
    const attempt = (env: object) => {
      const folder = write(repository(command(PASS)), { "a.txt": "# noqa\n" });
      const settings = { checks: "secrets,tests,integrity", base: "HEAD", sarif: path.join(temp(), "a.sarif") };
      const own = { PATH: `${path.dirname(cached("gitleaks"))}:${process.env.PATH}`, ZERO_CHECK_CACHE_DIR: temp() };
      return trial(folder, { front, settings, env: { NODE_OPTIONS, ...own, ...env } });
    };
    const FULL_COUNT = path.join(temp(), "count");
    expect((await attempt({ FULL_COUNT })).verdict).toBe("passed");
    const writes = [...Array(Number(readFileSync(FULL_COUNT, "utf8"))).keys()];
    for (const after of [0, writes.length - 1, ...shuffled(writes).slice(0, 3)]) {
      const { code, said } = await attempt({ FULL_AFTER: String(after) });
      expect([code === 0, said], `after ${after} writes`).toEqual([false, expect.stringContaining("no space left")]);
    }
  });

  it("is not taken for a failure of the code when a tool meets it", async () => {
    const FULL_WHEN = path.join(temp(), "full");
    const folder = repository(command(`touch ${FULL_WHEN}; exit 1`));
    const { said } = await trial(folder, { settings: TESTS, env: { NODE_OPTIONS, FULL_WHEN } });
    expect(said).toMatch(/tests: mine.* inconclusive[^]*no space left/);
  });
});

describe.skipIf(NOT_LINUX).each(["SIGINT", "SIGTERM"])("%s", (signal) => {
  // zero-check is the parent of the script that sends it.
  const interrupt = `sleep 600 & setsid sleep 600 & mkdir "$TMPDIR/left"; kill -${signal.slice(3)} $PPID; wait`;
  const stopped = {
    code: signal === "SIGINT" ? 130 : 143,
    results: undefined,
    said: expect.stringContaining(`stopped by ${signal}`),
  };

  it.each(FRONTS)("stops the %s midway through a task", async (front) => {
    expect(await trial(repository(command(`${PASS}; ${interrupt}`)), { front, settings: TESTS })).toMatchObject(
      stopped,
    );
  });

  it("leaves no half of a node_modules", async () => {
    const env = first({ npm: `#!/bin/sh\nmkdir -p node_modules/a; ${interrupt}` });
    expect(await trial(repository(WITH_DEPENDENCY), { settings: TESTS, env })).toMatchObject(stopped);
  });

  it("leaves no half of a virtualenv, and no build output in the project", async () => {
    const uv = `#!/bin/sh\ncase $1 in --version) echo 0.13.0 ;; python) echo /python ;; pip) python3 -c 'import os; os.mkdir("sums.egg-info")'; ${interrupt} ;; esac`;
    const pyproject = `${PYPROJECT}[build-system]\nrequires = ["setuptools"]\nbuild-backend = "setuptools.build_meta"\n`;
    const env = { ...first({ uv }), ZERO_CHECK_CACHE_DIR: temp() };
    expect(await trial(repository({ ...PYTHON, "pyproject.toml": pyproject }), { settings: TESTS, env })).toMatchObject(
      stopped,
    );
    expect(readdirSync(`${env.ZERO_CHECK_CACHE_DIR}/environments`)).toEqual([]);
  });
});

describe.skipIf(NOT_LINUX)("a tool that passes and leaves a child behind", () => {
  it("still passes", async () => {
    const folder = repository(command(`setsid sleep 600 & ${PASS}`));
    expect((await trial(folder, { settings: TESTS })).verdict).toBe("passed");
  });
});

describe.skipIf(NOT_LINUX)("a flag that is not known", () => {
  it("does not let an earlier pass stand", async () => {
    expect(await trial(repository(COMMANDS), { settings: { colour: "true" } })).toMatchObject({
      code: 64,
      results: undefined,
    });
  });
});

describe.skipIf(NOT_LINUX)("two runs at once", () => {
  it("each get their own verdict", async () => {
    const folder = repository({
      ...at("good", NODE),
      ...at("bad", { ...NODE, "sums.js": "export const total = () => 0;" }),
    });
    const runs = await Promise.all(
      ["good", "bad"].map((exclude) =>
        trial(folder, { settings: { ...TESTS, exclude, output: path.join(temp(), "r.json") } }),
      ),
    );
    expect(runs.map((run) => run.verdict)).toEqual(["failed", "passed"]);
  });

  it("install node_modules once, and neither uses half of it", async () => {
    const log = path.join(temp(), "log");
    const npm = `#!/bin/sh\necho once >> ${log}; mkdir -p node_modules/a; sleep 3; cd node_modules/a; echo > index.js; echo '{"version":"1.0.0"}' > package.json`;
    const folder = repository({ ...WITH_DEPENDENCY, "sums.js": `import "a";\n${NODE["sums.js"]}` });
    const given = { settings: TESTS, env: first({ npm }), adds: /^node_modules/, plant: false };
    const runs = await Promise.all(FRONTS.map((front) => trial(folder, { ...given, front })));
    expect([...runs.map((run) => run.verdict), readFileSync(log, "utf8")]).toEqual(["passed", "passed", "once\n"]);
  });
});

describe.skipIf(NOT_LINUX || lacks("python3", "go"))("a checkout that is read-only, or another user's", () => {
  const NOBODY = 65534;
  const isRoot = process.getuid?.() === 0;
  const chmod = (mode: string, ...folders: string[]) => execFileSync("chmod", ["-R", mode, ...folders]);
  const open = (folder = temp()) => (chmod("a+rwX", folder), folder);

  /** Root may write anywhere, so it hands the run to a user who owns nothing here. */
  function guest(programs: Record<string, string> = {}) {
    const [built, home] = [open(packaged()), open()];
    const bin = write(temp(), programs);
    for (const file of [process.execPath, cached("gitleaks"), cached("ruff")])
      copyFileSync(file, path.join(bin, path.basename(file)));
    const PATH = `${open(bin)}:${open(pathWith("git", "cat", "mkdir", "chmod"))}`;
    const start = (async (cwd, args, own) => {
      const env = { PATH, HOME: home, ZERO_CHECK_INSTALL: "registries", ...own };
      const user = isRoot ? { uid: NOBODY, gid: NOBODY } : {};
      const child = spawn(path.join(bin, path.basename(process.execPath)), [`${built}/dist/cli/index.js`, ...args!], {
        cwd,
        env,
        ...user,
      });
      const [stdout, stderr, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "close"),
      ]);
      return { code, stdout, stderr };
    }) as typeof cli;
    return { start, env: { TMPDIR: open() }, plant: false };
  }

  function readOnly(folder: string) {
    chmod("a+rX,a-w", folder);
    onTestFinished(() => void chmod("u+w", folder));
    return folder;
  }
  const elsewhere = (checks: string) => ({ checks, install: "never", output: path.join(open(), "results.json") });

  it("is checked and compared with its base when `output` is elsewhere, and otherwise names that setting", async () => {
    const folder = repository({
      ...at("api", { ...PYTHON, "old.py": "import os\n" }),
      ...at("web", NODE),
      ".zero-check.toml": '[projects.api]\noff = ["tests"]\n',
    });
    // Only git can tell that an ignored file is tracked.
    git(
      write(folder, { ".gitignore": "key.txt\n", "key.txt": inventedToken(), "api/new.py": "import re\n" }),
      "add",
      "-f",
      "key.txt",
    );
    commit(folder);
    const as = guest();
    const settings = { ...elsewhere("secrets,lint,tests,integrity"), base: "HEAD~", "fail-on": "new" };
    const { places, results } = await trial(readOnly(folder), { ...as, settings });
    expect(places).toEqual(["key.txt", "api/new.py"]);
    expect([results.checks.tests.status, results.checks.integrity.status]).toEqual(["passed", "passed"]);
    expect(await trial(folder, as)).toMatchObject({
      code: 64,
      said: expect.stringMatching(/cannot be written.*`output`/),
    });
  });

  it("has its edited tests, settings and comments compared with the base's", async () => {
    const folder = repository({
      ...at("web", NODE),
      ...at("api", PYTHON),
      ".zero-check.toml": '[projects.api]\noff = ["tests"]\n',
    });
    commit(folder, {
      "web/sums.js": "export const total = () => 0;\n",
      "web/sums.test.js": nodeTest('test("total", () => assert.ok(true));'),
      "api/new.py": "import os  # noqa\n",
    });
    write(folder, { "web/untracked/more.js": "" });
    const { places, said } = await trial(readOnly(folder), {
      ...guest(),
      settings: { ...elsewhere("integrity"), base: "HEAD~" },
    });
    expect([places, said]).toEqual([["web/sums.test.js"], expect.stringContaining("suppressed-finding")]);
  });

  it("says so when an earlier pass cannot be removed", async () => {
    const folder = readOnly(plantPass(repository(COMMANDS)));
    const { start, env } = guest();
    const { code, stderr } = await start(folder, [], env);
    expect([code, stderr]).toEqual([
      64,
      expect.stringMatching(`${RESULTS} is from an earlier run, and cannot be removed.*\`output\``),
    ]);
  });

  it("says that node_modules cannot be made", async () => {
    const settings = { ...elsewhere("tests"), install: "registries" };
    const { tasks } = await trial(readOnly(repository(WITH_DEPENDENCY)), { ...guest(), settings });
    expect(tasks).toMatchObject([{ inconclusive: true, reason: expect.stringContaining("cannot be written to") }]);
  });

  it("gives Cargo places that it can write to, and removes what a tool left read-only", async () => {
    const cargo = `#!/bin/sh -e
      [ $1 != --version ] || { echo 1.90.0; exit; }
      [ $1 != metadata ] || { echo '{"target_directory":"'"$CARGO_TARGET_DIR"'"}'; exit; }
      [ $1 != fetch ] || { echo >> Cargo.toml; mkdir -p "$CARGO_TARGET_DIR" "$TMPDIR/a/b"; exec chmod -R a-w "$TMPDIR/a"; }
      echo '{"reason":"compiler-artifact","package_id":"path+file://","target":{"name":"a","kind":["lib"],"src_path":"src/lib.rs"},"profile":{"test":true},"filenames":[]}'
      echo '{"reason":"build-finished","success":true}'
      printf 'running 1 test\\ntest adds ... ok\\ntest result: ok. 1 passed; 0 failed; 0 ignored\\n'`;
    const folder = readOnly(repository(RUST));
    const before = contents(folder);
    const { verdict, said } = await trial(folder, { ...guest({ cargo }), settings: elsewhere("tests") });
    expect(verdict, said).toBe("passed");
    expect([contents(folder), existsSync(`${folder}/target`)]).toEqual([before, false]);
  });
});
