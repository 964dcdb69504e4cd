import { describe, expect, it } from "vitest";
import { check } from "../support/cli.js";
import { at, NODE } from "../support/projects.js";
import { commit, type Files, git, inventedToken, repository, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const token = inventedToken();
const LEAK = `# Deployment\ntoken = "${token}"\n`;
const README = { "README.md": "# Nothing to hide\n" };
const DEFAULT_RULES = "[extend]\nuseDefault = true\n";
const ONE_RULE = '[[rules]]\nid = "ours"\ndescription = "Ours."\nregex = "ours_[0-9]{12}"\n';
const secrets = (files: Files, env = {}) => check({ ...README, ...files }, "--checks secrets", env);

describe.skipIf(lacks("go")).concurrent("gitleaks", () => {
  it("counts the repository's bytes and not the planted secret's", async () => {
    expect((await secrets({})).tasks).toMatchObject([{ status: "passed", examined: { count: 18, unit: "bytes" } }]);
  });

  it.each<[string, Files, object?]>([
    ["no settings", {}],
    ["GITLEAKS_CONFIG", { "none.toml": ONE_RULE }, { GITLEAKS_CONFIG: "none.toml" }],
    ["GITLEAKS_CONFIG_TOML", {}, { GITLEAKS_CONFIG_TOML: ONE_RULE }],
    ["a file that git does not diff", { ".gitattributes": "* -diff\n" }],
    ["UTF-16", { "ops/deploy.cfg": Buffer.from(`\ufeff${LEAK}`, "utf16le") }],
    ["a configuration with a byte-order mark", { ".gitleaks.toml": `\ufeff${DEFAULT_RULES}` }],
    [
      "a configuration that extends a file",
      { ".gitleaks.toml": '[extend]\npath = "ci/base.toml"\n', "ci/base.toml": DEFAULT_RULES },
    ],
  ])("reports a secret at its line, and never its value, with %s", async (_, files, env = {}) => {
    const { places, stdout, stderr, results } = await secrets({ "ops/deploy.cfg": LEAK, ...files }, env);
    expect(places).toEqual(["ops/deploy.cfg:2"]);
    expect(stdout + stderr + JSON.stringify(results)).not.toContain(token.slice(4));
  });

  it("reads untracked files and not ignored ones, with git or without", async () => {
    const files = { ".gitignore": ".env\n", ".env": LEAK, "new.cfg": LEAK };
    for (const folder of [repository(README), temp()])
      expect((await check(write(folder, files), "--checks secrets")).places).toEqual(["new.cfg:2"]);
  });

  it.each<[string, Files]>([
    ["a comment", { "a.cfg": `token = "${token}" # gitleaks:allow\n` }],
    [".gitleaksignore", { "a.cfg": LEAK, ".gitleaksignore": "a.cfg:github-pat:2\r\n" }],
    ["an allowlist", { "a.cfg": LEAK, ".gitleaks.toml": `${DEFAULT_RULES}[allowlist]\npaths = ['^a\\.cfg$']\n` }],
    [
      "an allowlist of text files",
      { "a.txt": LEAK, ".gitleaks.toml": `${DEFAULT_RULES}[allowlist]\npaths = ['\\.txt$']\n` },
    ],
  ])("keeps an exception made by %s", async (_, files) => {
    expect((await secrets(files)).states.secrets).toBe("passed");
  });

  it.each([
    ["has no rules", 'title = "ours"\n'],
    ["replaces the rules", ONE_RULE],
    ["allows every path", `${DEFAULT_RULES}[allowlist]\npaths = ['.*']\n`],
    ["allows every value", `${DEFAULT_RULES}[allowlist]\nregexes = ['.*']\n`],
    ["does not parse", "[extend\n"],
  ])("is inconclusive when the configuration %s", async (_, text) => {
    expect((await secrets({ "a.cfg": LEAK, ".gitleaks.toml": text })).states.secrets).toBe("inconclusive");
  });

  it("skips when there is nothing to read", async () => {
    expect((await check({ "empty.txt": "" }, "--checks secrets")).states.secrets).toBe("skipped");
  });
});

describe.skipIf(lacks("go")).concurrent("no secret is missed", () => {
  const utf16 = (text: string) => Buffer.from(text, "utf16le");
  const FORMS: [string, string, string | Buffer][] = [
    ["plain text", "a.cfg", LEAK],
    ["UTF-16", "a.cfg", utf16(`\ufeff${LEAK}`)],
    [
      "UTF-16 that was appended to UTF-8",
      "a.cfg",
      Buffer.concat([Buffer.from("# é\n"), utf16(`token = ${token}\r\n`)]),
    ],
    ["large UTF-16", "a.cfg", utf16(`\ufeff${LEAK}${"#\n".repeat(1_200_000)}`)],
    ["a lock file", "web/yarn.lock", `a@1:\n  resolved "https://${token}@packages.example.invalid/a.tgz"\n`],
    [
      "an address's parameter in a lock file",
      "poetry.lock",
      `#\nurl = "https://example.invalid/a?token=${token.slice(4)}"\n`,
    ],
    ["a picture's text", "logo.svg", `<svg>\n<!-- ${token} -->\n</svg>`],
  ];

  it.for(FORMS)("in %s, on the disk or only in a commit", async ([, file, content]) => {
    const folder = repository(README);
    const leaked = commit(folder, { [file]: content });
    expect((await check(folder, "--checks secrets")).places).toEqual([`${file}:2`]);
    commit(folder, { [file]: "" });
    expect((await check(folder, "--checks secrets --base HEAD~2")).findings).toMatchObject([
      { path: file, line: 2, message: expect.stringContaining(leaked.slice(0, 7)) },
    ]);
  });

  it("whatever git's settings are", async () => {
    const folder = repository({ ...README, ".gitattributes": "* diff=hide\n" });
    const leaked = commit(folder, { "a.cfg": LEAK });
    commit(folder, { "a.cfg": "" });
    const settings = {
      "color.ui": "always",
      "diff.noprefix": "true",
      "diff.hide.textconv": "true",
      "diff.external": "true",
      "format.pretty": "oneline",
      "log.showRoot": "false",
      "i18n.logOutputEncoding": "UTF-16",
    };
    const base = git(folder, "rev-parse", "HEAD~2");
    git(folder, "replace", git(folder, "rev-parse", `${leaked}:a.cfg`), git(folder, "rev-parse", "HEAD:README.md"));
    for (const [key, value] of Object.entries(settings)) git(folder, "config", key, value);
    expect((await check(folder, `--checks secrets --base ${base}`)).places).toEqual(["a.cfg:2"]);
  });

  it("outside a sparse checkout, whose absent projects are unchecked", async () => {
    const folder = repository({
      ...at("shop", NODE),
      ...at("rates", NODE),
      "deploy/a.cfg": LEAK,
      ".zero-check.toml": "[projects.rates]\ntimeout = 9\n",
    });
    git(folder, "sparse-checkout", "set", "shop");
    const { places, results } = await check(folder, "--checks secrets,tests");
    expect([places, results.unchecked.map(({ path }) => path)]).toEqual([["deploy/a.cfg:2"], ["rates"]]);
  });

  it("in a partial clone, which is inconclusive", async () => {
    const [origin, folder] = [repository({ ...README, "deploy/a.cfg": LEAK }), temp()];
    git(origin, "config", "uploadpack.allowFilter", "true");
    git(folder, "clone", "--sparse", "--filter=blob:none", `file://${origin}`, ".");
    expect((await check(folder, "--checks secrets")).tasks).toMatchObject([
      { inconclusive: true, reason: "this partial clone lacks deploy/a.cfg" },
    ]);
  });
});

describe.skipIf(lacks("go")).concurrent("it is no finding when", () => {
  it.for<[string, Files]>([
    ["a lock file has checksums", { "go.sum": `example.test/auth v1.0.0 h1:${token.slice(4)}=\n` }],
    ["the ignore file names a lock file's line", { "yarn.lock": LEAK, ".gitleaksignore": "yarn.lock:github-pat:2\n" }],
    [
      "the project allows its lock file",
      { "yarn.lock": LEAK, ".gitleaks.toml": `${DEFAULT_RULES}[allowlist]\npaths = ['^yarn\\.lock$']\n` },
    ],
  ])("%s", async ([, files]) => {
    expect((await secrets(files)).states.secrets).toBe("passed");
  });

  it("the change edits a file and then removes the secret that the base had in it", async () => {
    const folder = repository({ ...README, "a.cfg": LEAK });
    for (const text of [`\n${LEAK}`, "none"]) commit(folder, { "a.cfg": text });
    expect((await check(folder, "--checks secrets --base HEAD~2")).states.secrets).toBe("passed");
  });

  it("the ignore file names the commit", async () => {
    const folder = repository(README);
    const leaked = commit(folder, { "a.cfg": LEAK });
    commit(folder, { "a.cfg": `\n${LEAK}` });
    commit(folder, { "a.cfg": "", ".gitleaksignore": `${leaked}:a.cfg:github-pat:2\n` });
    expect((await check(folder, "--checks secrets --base HEAD~3")).states.secrets).toBe("passed");
  });
});
