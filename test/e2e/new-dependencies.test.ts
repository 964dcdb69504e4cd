import { describe, expect, test } from "vitest";
import { judgedChange } from "../support/change.js";
import { check, cli, type Env } from "../support/cli.js";
import { freePort } from "../support/loopback.js";
import { cargoToml, packageJson } from "../support/projects.js";
import { registry } from "../support/registry.js";
import { type Files, repository, temp, write } from "../support/sandbox.js";

const pyproject = (names: string[], more = "") =>
  `[project]\nname = "sums"\nversion = "1"\ndependencies = [\n${names.map((name) => `  "${name}",\n`).join("")}]\n${more}`;
const goMod = (names: string[], more = "") =>
  `module example.test/sums\n\ngo 1.22\n\n${names.map((name) => `require example.test/${name} v1.0.0\n`).join("")}${more}`;
const needing = (names: string[], more = {}) =>
  packageJson({ dependencies: { ...Object.fromEntries(names.map((name) => [name, "^1.0.0"])), ...more } });

const MANIFESTS: Record<string, (names: string[]) => Files> = {
  python: (names) => ({ "pyproject.toml": pyproject(names) }),
  node: (names) => ({ "package.json": needing(names) }),
  go: (names) => ({ "go.mod": goMod(names) }),
  rust: (names) => ({
    "Cargo.toml": cargoToml("sums", `[dependencies]\n${names.map((name) => `${name} = "1"\n`).join("")}`),
  }),
};
const ages = (all: Record<string, number>) =>
  Object.fromEntries(
    Object.entries(all).flatMap(([name, days]) => [
      [name, days],
      [`example.test/${name}`, days],
    ]),
  );

/** The verdicts on dependencies, each as "rule: the packages that it names". */
async function asked(base: Files, change: Files, env: Env, args = "") {
  const run = await judgedChange(base, change, args, () => env);
  const own = run.findings.filter(({ rule }) => rule.startsWith("dependency-"));
  const names = (message: string) =>
    [...message.matchAll(/`(?:example\.test\/)?([^`]+)`/g)].map(([, name]) => name).join(" ");
  const verdicts = own.map(({ rule, message }) => `${rule.slice(11)}: ${names(message)}`).sort();
  return { ...run, own, verdicts, said: own.map(({ message }) => message).join("\n") };
}

describe.each(Object.keys(MANIFESTS))("%s", (language) => {
  const manifest = MANIFESTS[language];

  test("a missing package blocks, a young one and a lookalike warn, and an old one passes", async () => {
    const here = await registry(ages({ tables: 900, tabels: 900, sprout: 3, settled: 31 }));
    const run = await asked(
      manifest(["tables"]),
      manifest(["tables", "tabels", "sprout", "settled", "invented"]),
      here.env,
    );
    expect(run.verdicts).toEqual(["lookalike: tabels tables", "not-found: invented", "young: sprout"]);
    expect(run.overall).toBe("failed");
    const [[path, text]] = Object.entries(manifest(["tables", "tabels", "sprout", "settled", "invented"]));
    const line =
      String(text)
        .split("\n")
        .findIndex((each) => each.includes("invented")) + 1;
    expect(run.places).toEqual([`${path}:${line}`]);
    expect(here.heardOf("tables")).toBe(false);
  });

  test.each([
    [401, "refused"],
    [403, "refused"],
    [503, "did not answer"],
  ])("a registry that answers %i gives no verdict", async (status, why) => {
    const here = await registry({}, { status });
    const run = await asked(manifest([]), manifest(["first", "second"]), here.env);
    expect([run.verdicts, run.overall]).toEqual([["not-checked: first second"], "passed"]);
    expect(run.said).toContain(why);
  });

  test("a registry with no dates calls nothing young", async () => {
    const here = await registry(ages({ plain: 3 }), { undated: true });
    expect((await asked(manifest([]), manifest(["plain"]), here.env)).verdicts).toEqual([]);
    expect(here.heardOf("plain")).toBe(true);
  });
});

describe("the run", () => {
  const [base, change] = [MANIFESTS.node([]), MANIFESTS.node(["invented"])];

  test("approval waives a missing package", async () => {
    const run = await asked(base, change, (await registry({})).env, "--approved");
    expect([run.verdicts, run.overall]).toEqual([["not-found: invented"], "passed"]);
  });

  test("a registry that is not there gives no verdict", async () => {
    const run = await asked(base, change, { npm_config_registry: `http://127.0.0.1:${await freePort()}/` });
    expect(run.said).toContain("did not answer");
  });

  test("`install` with a base asks first, and installs nothing while a package is missing", async () => {
    const here = await registry({ sprout: 3 });
    const folder = write(repository(base), MANIFESTS.node(["invented", "sprout"]));
    const run = await cli(folder, ["install", "--base", "HEAD"], here.env);
    expect([run.code, here.requests.length]).toEqual([1, 2]);
    expect(run.stdout).toMatch(/Warning: .*`sprout`[^]*Not ready: [^]*`invented`/);
  });

  test("the registry is asked before a task starts, and by one shard", async () => {
    const here = await registry({});
    const command = `node -e \\"fetch('${here.url}/task')\\"`;
    const settings = `[[commands]]\nname = "first"\ncheck = "lint"\nrun = "${command}"\n`;
    const folder = write(repository({ ".zero-check.toml": settings }), { "app/package.json": change["package.json"] });
    await check(folder, "--base HEAD --checks lint,integrity --no-cache", here.env);
    expect(here.requests.map(({ path }) => path)).toEqual(["/npm/invented", "/task"]);

    const shards = [];
    for (const shard of ["1/2", "2/2"])
      shards.push(await check(folder, `--base HEAD --checks lint,integrity --shard ${shard}`, here.env));
    expect(shards.flatMap(({ findings }) => findings.map(({ rule }) => rule))).toContain("dependency-not-found");
    expect(here.requests.filter(({ path }) => path === "/npm/invented")).toHaveLength(2);
  });
});

describe("what comes from no registry, or is not new", () => {
  test("node", async () => {
    const here = await registry({ real: 900 });
    const others = { a: "file:../a", b: "workspace:*", c: "someone/c", d: `${here.url}/d.tgz`, member: "*" };
    const aliases = { e: "npm:real@^1", real2: "npm:@no/such@1", "--registry": "1" };
    const run = await asked(
      { "package.json": packageJson({ devDependencies: { moved: "1" } }) },
      {
        "package.json": needing([], { ...others, ...aliases }),
        "member/package.json": packageJson({ name: "member", dependencies: { moved: "1" } }),
      },
      here.env,
    );
    expect(run.verdicts).toEqual(["not-checked: --registry", "not-found: @no/such"]);
    expect(here.requests.map(({ path }) => path).sort()).toEqual(["/npm/@no/such", "/npm/real"]);
  });

  test("python", async () => {
    const here = await registry({});
    const sources = '[tool.uv.sources]\nlocal = { path = "../local" }\n';
    const run = await asked(
      { "requirements.txt": "Moved_Here\n" },
      {
        "requirements.txt": undefined,
        "pyproject.toml": pyproject(["moved-here", "local", `b @ ${here.url}/b.whl`, "sums[x]", "member"], sources),
        "member/setup.py":
          'from setuptools import setup\nNEEDS = ["invented>=1"]\nsetup(name="member", install_requires=NEEDS)\n',
        "other/setup.cfg": "[options]\ninstall_requires =\n    imagined\n",
      },
      here.env,
    );
    expect(run.verdicts).toEqual(["not-found: imagined", "not-found: invented"]);
  });

  test("go", async () => {
    const here = await registry(ages({ fork: 900 }));
    const more = [
      "require example.test/further v1.0.0 // indirect",
      "replace example.test/local => ../local",
      "replace example.test/upstream => example.test/fork v1.0.0\n",
    ];
    const run = await asked(MANIFESTS.go([]), { "go.mod": goMod(["local", "upstream"], more.join("\n")) }, here.env);
    expect([run.verdicts, here.heardOf("fork")]).toEqual([[], true]);
  });

  test("rust", async () => {
    const here = await registry({ real: 900 });
    const tables = [
      '[dependencies]\nlocal = { path = "../local", version = "1" }\nalias = { package = "real", version = "1" }',
      'patched = "1"\n[patch.crates-io]\npatched = { path = "../patched" }',
      "[target.'cfg(windows)'.dev-dependencies]\ninvented = \"1\"\n",
    ];
    const run = await asked(MANIFESTS.rust([]), { "Cargo.toml": cargoToml("sums", tables.join("\n")) }, here.env);
    expect(run.verdicts).toEqual(["not-found: invented"]);
  });
});

describe("a private name goes to its own registry alone", () => {
  const TOKEN = "Made-up-1234";
  const scoped = (settings: Files, more = {}): [Files, Files] => [
    { ...settings, "package.json": packageJson(more) },
    { "package.json": packageJson({ ...more, dependencies: { "@acme/hidden": "1", "@acme/absent": "1" } }) },
  ];
  const listed = (options: string): [Files, Files] => [
    { "requirements.txt": options },
    { "requirements.txt": `${options}hidden\nabsent\n` },
  ];
  const tabled = (file: string, text: string, entry: string): [Files, Files] => [
    { [file]: text },
    { [file]: `${text}hidden = ${entry}\nabsent = ${entry}\n` },
  ];
  const SETUPS: Record<string, (url: string) => [Files, Files]> = {
    ".npmrc": (url) =>
      scoped({ ".npmrc": `@acme:registry=${url}/npm/\n${url.slice(5)}/npm/:_authToken=\${ACME_KEY}\n` }),
    ".yarnrc.yml": (url) =>
      scoped(
        { ".yarnrc.yml": `npmScopes:\n  acme:\n    npmRegistryServer: ${url}/npm\n    npmAuthToken: \${ACME_KEY}\n` },
        { packageManager: "yarn@4.1.0" },
      ),
    ".yarnrc": (url) => scoped({ ".yarnrc": `"@acme:registry" "${url}/npm/"\n` }, { packageManager: "yarn@1.22.22" }),
    "bunfig.toml": (url) =>
      scoped(
        { "bunfig.toml": `[install.scopes]\nacme = { url = "${url}/npm/", token = "$ACME_KEY" }\n` },
        { packageManager: "bun@1.2.0" },
      ),
    "--index-url": (url) => listed(`--index-url ${url}/simple/\n`),
    "uv's index": (url) => {
      const index = `[[tool.uv.index]]\nname = "acme"\nurl = "${url}/simple/"\nexplicit = true\n`;
      const sources = '[tool.uv.sources]\nhidden = { index = "acme" }\nabsent = { index = "acme" }\n';
      return [
        { "pyproject.toml": pyproject([], index) },
        { "pyproject.toml": pyproject(["hidden", "absent"], index + sources) },
      ];
    },
    "Poetry's source": (url) =>
      tabled(
        "pyproject.toml",
        `[tool.poetry]\nname = "sums"\n[[tool.poetry.source]]\nname = "acme"\nurl = "${url}/simple/"\n[tool.poetry.dependencies]\n`,
        '"^1"',
      ),
    Pipfile: (url) => tabled("Pipfile", `[[source]]\nname = "acme"\nurl = "${url}/simple/"\n[packages]\n`, '"*"'),
    "Cargo's registry": (url) => {
      const [base, change] = tabled(
        "Cargo.toml",
        cargoToml("sums", "[dependencies]\n"),
        '{ version = "1", registry = "acme" }',
      );
      return [{ ...base, ".cargo/config.toml": `[registries.acme]\nindex = "sparse+${url}/cargo/"\n` }, change];
    },
  };

  test.each(Object.keys(SETUPS))("%s", async (name) => {
    const token = /npmrc|yml|bunfig/.test(name) ? TOKEN : undefined;
    const [open, own] = [await registry({}), await registry({ hidden: 900, "@acme/hidden": 900 }, { token })];
    const run = await asked(...SETUPS[name](own.url), { ...open.env, ACME_KEY: TOKEN });
    expect(run.verdicts.join().replace("@acme/", ""), run.said).toBe("not-found: absent");
    expect(open.requests).toEqual([]);
  });

  test("an extra index that has the name, or refuses, is the last to hear of it", async () => {
    const [open, own, closed] = [
      await registry({}),
      await registry({ hidden: 9 }),
      await registry({}, { status: 401 }),
    ];
    const found = await asked(...listed(`--extra-index-url ${own.url}/simple/\n`), open.env);
    expect(found.verdicts).toEqual(["not-found: absent", "young: hidden"]);
    const refused = await asked(...listed(`--extra-index-url ${closed.url}/simple/\n`), open.env);
    expect([refused.verdicts, open.heardOf("hidden")]).toEqual([["not-checked: hidden absent"], false]);
  });

  test("pip.conf", async () => {
    const own = await registry({ hidden: 900 });
    const home = write(temp(), { "pip.conf": `[global]\nindex-url = ${own.url}/simple/\n` });
    const run = await asked(...listed(""), { PIP_CONFIG_FILE: `${home}/pip.conf`, PIP_INDEX_URL: undefined });
    expect([run.verdicts, own.heardOf("hidden")]).toEqual([["not-found: absent"], true]);
  });

  test("GOPRIVATE, and a proxy that fails before another", async () => {
    const [open, down] = [await registry({}), await registry({}, { status: 500 })];
    const env = { GOPROXY: `${down.url}/go|${open.url}/go`, GOPRIVATE: "*.test/hid*" };
    const run = await asked(MANIFESTS.go([]), MANIFESTS.go(["hidden/pkg", "other"]), env);
    expect(run.verdicts).toEqual(["not-checked: hidden/pkg", "not-checked: other"]);
    expect([open.requests, down.heardOf("hidden")]).toEqual([[], false]);
  });

  test("a registry that only the lock file names", async () => {
    const [open, own] = [await registry({}), await registry({})];
    const entry = { version: "1.0.0", resolved: `${own.url}/@acme/hidden/-/hidden-1.0.0.tgz` };
    const [base, change] = scoped({});
    const lock = JSON.stringify({ lockfileVersion: 3, packages: { "node_modules/@acme/hidden": entry } });
    const run = await asked(base, { ...change, "package-lock.json": lock }, open.env);
    expect([run.verdicts, open.requests]).toEqual([["not-checked: @acme/hidden @acme/absent"], []]);
  });

  test("an index that only uv's lock file names", async () => {
    const [open, own] = [await registry({}), await registry({})];
    const lock = `version = 1\n[[package]]\nname = "hidden"\nversion = "1"\nsource = { registry = "${own.url}/simple" }\n`;
    const change = { ...MANIFESTS.python(["hidden"]), "uv.lock": lock };
    const run = await asked(MANIFESTS.python([]), change, { UV_DEFAULT_INDEX: open.env.PIP_INDEX_URL });
    expect([run.verdicts, open.requests]).toEqual([["not-checked: hidden"], []]);
  });

  test.each([".npmrc", ".yarnrc.yml", "--index-url", "uv's index", "Cargo's registry"])(
    "nobody is asked when the change itself names the host, in %s",
    async (name) => {
      const [open, old, other] = [await registry({}), await registry({}), await registry({})];
      const change = Object.assign({}, ...SETUPS[name](other.url));
      const run = await asked(SETUPS[name](old.url)[0], change, { ...open.env, ACME_KEY: TOKEN });
      expect(run.verdicts.join().replaceAll("@acme/", "")).toBe("not-checked: hidden absent");
      expect([...open.requests, ...old.requests, ...other.requests]).toEqual([]);
    },
  );
});
