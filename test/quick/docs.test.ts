import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { Ajv } from "ajv";
import { parse as parseToml } from "smol-toml";
import { describe, expect, it } from "vitest";
import { parse as parseYaml } from "yaml";
import { fileSchema } from "../../src/config/settings.js";
import { settingsFrom } from "../../src/config/sources.js";
import { loadSettings, makePlan } from "../../src/engine/run.js";
import { allTools } from "../../src/packs/all-tools.js";
import { anchorsOf, blocks, CODE_SPAN, MANUAL, PAGES, prose, read } from "../support/docs.js";
import { at, NODE } from "../support/projects.js";
import { temp, write } from "../support/sandbox.js";
import { ROOT } from "../support/toolchains.js";

function resolves(from: string, link: string) {
  const [file, anchor] = link.split("#");
  const target = file ? path.posix.join(path.posix.dirname(from), file) : from;
  return existsSync(path.join(ROOT, target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

const linksOf = (page: string) =>
  [
    ...prose(page)
      .replace(CODE_SPAN, "code")
      .matchAll(/\]\(([^)\s]+)\)/g),
  ]
    .map(([, link]) => link)
    .filter((link) => !/^\w+:/.test(link));

describe("links", () => {
  it("are told from broken ones", () => {
    const links = ["cli.md#exit-codes", "#a-test-fails", "../LICENSE", "cli.md#absent", "#absent", "absent.md"];
    expect(links.filter((link) => resolves("docs/red.md", link))).toEqual(links.slice(0, 3));
  });

  it.each(PAGES)("in %s resolve", (page) => {
    expect(linksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
  });

  it("in the README lead to every page", () => {
    expect(linksOf("README.md")).toEqual(expect.arrayContaining(MANUAL));
  });

  it("in the source, the skill and action.yml resolve", () => {
    const sources = readdirSync(path.join(ROOT, "src"), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(ts|md|json|ya?ml)$/.test(file))
      .map((file) => `src/${file}`);
    // Other tools have docs folders too.
    const withoutAddresses = (text: string) => text.replace(/https?:\/\/[^\s"`$]+/g, "");
    const broken = [...sources, "action.yml"].flatMap((file) =>
      [...withoutAddresses(read(file)).matchAll(/\bdocs\/[\w-]+\.md(#[\w-]+)?/g)]
        .filter(([link]) => !resolves(".", link))
        .map(([link]) => `${file}: ${link}`),
    );
    expect(broken).toEqual([]);
  });
});

describe("settings", () => {
  const isValid = new Ajv({ validateFormats: false }).compile(JSON.parse(read("dist/schemas/config.schema.json")));
  const examples = blocks("toml").filter(({ text }) => !/^# (?!\.zero-check)\S+\.toml\n/.test(text));

  it("are shown, and the JSON Schema can refuse one", () => {
    expect(examples.length).toBeGreaterThan(10);
    expect(isValid({ exlude: [] })).toBe(false);
  });

  it.each(examples)("in $page load and plan (%#)", async ({ text }) => {
    const data = JSON.parse(JSON.stringify(parseToml(text)));
    expect(isValid(data)).toBe(true);
    // A table must name a project that exists.
    const folders = [".", ...Object.keys(data.projects ?? {})].map((glob) => glob.replace(/\*+/g, "a"));
    const root = write(temp(), Object.assign({ ".zero-check.toml": text }, ...folders.map((each) => at(each, NODE))));
    expect((await makePlan(root, loadSettings(root, {}))).tasks).not.toEqual([]);
  });

  it("and tools are all named", () => {
    for (const key of Object.keys(fileSchema.shape))
      expect(read("docs/settings.md")).toMatch(new RegExp(`\`\\[*${key}\\b`));
    for (const name of allTools().flatMap((tool) => tool.jobNames ?? tool.name))
      expect(read("docs/tools.md")).toContain(`\`${name}\``);
  });
});

describe("workflows", () => {
  const inputsIn = (node: unknown): Record<string, unknown>[] => {
    if (typeof node !== "object" || node === null) return [];
    const step = node as { uses?: string; with?: Record<string, unknown> };
    return step.uses?.includes("/zero-check@") ? [step.with ?? {}] : Object.values(node).flatMap(inputsIn);
  };
  const steps = blocks("yaml").flatMap(({ page, text }) =>
    inputsIn(parseYaml(text)).map((inputs) => ({ page, inputs })),
  );

  it("are shown with inputs", () => {
    expect(steps.flatMap(({ inputs }) => Object.keys(inputs))).toContain("judge-key");
  });

  it.each(steps)("in $page give the action only its own inputs, with valid values (%#)", ({ inputs }) => {
    expect(Object.keys(parseYaml(read("action.yml")).inputs)).toEqual(expect.arrayContaining(Object.keys(inputs)));
    const literals = Object.entries(inputs)
      .map(([name, value]) => [name, String(value)])
      .filter(([, value]) => !value.includes("${{"));
    expect(() => settingsFrom(Object.fromEntries(literals), String)).not.toThrow();
  });
});
