import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { cached } from "../support/cached.js";
import { spawned } from "../support/cli.js";
import { temp, write } from "../support/sandbox.js";
import { lacks, ROOT } from "../support/toolchains.js";

const LANGUAGES = ["python", "go", "node", "rust", "java"];
const SAMPLES = import.meta.dirname;

const filesIn = (folder: string, language: string) =>
  readdirSync(path.join(folder, language)).map((name) => ({
    file: `${language}/${name}`,
    text: readFileSync(path.join(folder, language, name), "utf8"),
  }));
const idsOf = (language: string): string[] =>
  filesIn(path.join(ROOT, "src/packs", language), "rules").flatMap(({ text }) => parse(text).rules.map((rule) => rule.id));

/** An annotation is about the next line that is not one. */
const annotations = LANGUAGES.flatMap((language) => filesIn(SAMPLES, language)).flatMap(({ file, text }) => {
  const marks = text.split("\n").map((line) => /(?:#|\/\/) (ruleid|ok): (.+)/.exec(line));
  return marks.flatMap((mark, index) => {
    const line = marks.indexOf(null, index) + 1;
    return mark ? mark[2].split(/, */).map((id) => ({ kind: mark[1], id, place: `${file}:${line} ${id}` })) : [];
  });
});

describe("the shipped rules", () => {
  it("number at least 40 for Python and Go, and 15 for JavaScript", () => {
    expect(idsOf("python").length + idsOf("go").length).toBeGreaterThanOrEqual(40);
    expect(idsOf("node").length).toBeGreaterThanOrEqual(15);
  });

  it.each(["ruleid", "ok"])("each have a `%s` sample, and no sample names another rule", (kind) => {
    const named = new Set(annotations.filter((each) => each.kind === kind).map(({ id }) => id));
    expect([...named].sort()).toEqual(LANGUAGES.flatMap(idsOf).sort());
  });

  it.skipIf(lacks("python3", "go")).for(["--experimental", "--legacy"])("match exactly the lines that the samples mark, with %s", async (frontEnd) => {
    const copy = write(temp(), { ".semgrepignore": "" });
    for (const language of LANGUAGES) cpSync(path.join(SAMPLES, language), path.join(copy, language), { recursive: true });
    const args = ["scan", frontEnd, "--json", "--quiet", "--metrics=off", "--disable-version-check", "--no-rewrite-rule-ids"];
    const packs = LANGUAGES.map((language) => `--config=${ROOT}/dist/packs/${language}/assets/rules.json`);
    const scratch = temp();
    const env = { SEMGREP_SETTINGS_FILE: `${scratch}/settings.yml`, SEMGREP_LOG_FILE: `${scratch}/semgrep.log` };
    const { stdout } = await spawned(cached("semgrep"), [...args, "--timeout=60", ...packs, "."], copy, env);
    const { results, errors } = JSON.parse(stdout);

    expect(errors).toEqual([]);
    const matched = new Set(results.map((each) => `${each.path}:${each.start.line} ${each.check_id}`));
    const marked = annotations.filter(({ kind }) => kind === "ruleid").map(({ place }) => place);
    expect([...matched].sort()).toEqual(marked.sort());
  });
});
