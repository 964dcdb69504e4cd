// What the real tools left, and tables that put a changed copy of it through a tool's reader.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { allTools } from "../../src/packs/all-tools.js";
import { interpret } from "../../src/packs/tool.js";
import { ROOT } from "./toolchains.js";

export const RECORDED = allTools().flatMap((tool) => {
  const folder = path.join(ROOT, "test/recordings", tool.name);
  const load = (file: string) => JSON.parse(readFileSync(path.join(folder, file), "utf8"));
  return readdirSync(folder)
    .filter((file) => file.endsWith("-clean.json"))
    .map((file) => ({
      tool,
      name: file.replace("-clean.json", ""),
      clean: load(file),
      flawed: load(file.replace("-clean", "-flawed")),
    }));
});

export const recorded = (name: string) =>
  RECORDED.findLast((each) => each.name.startsWith(name) && !/^-[a-z]/.test(each.name.slice(name.length)))!;

export const jsonLines = (...objects: object[]) => objects.map((each) => `${JSON.stringify(each)}\n`).join("");

/** The recording with other values. Those of its run are named directly, and an object stands for its JSON. */
export function changed(seen, changes: object) {
  const copy = { ...seen, run: { ...seen.run } };
  for (const [key, value] of Object.entries(changes)) {
    if (!["code", "stdout", "stderr", "report"].includes(key)) copy[key] = value;
    else copy.run[key] = typeof value === "object" ? JSON.stringify(value) : value;
  }
  return copy;
}

/**
 * Changes to the clean recording, then how the outcome's lines start: "STATE: reason", and for each finding
 * "severity rule path:line message". An object among them holds further fields of the outcome.
 */
type Case = [changes: object, ...expected: (string | object)[]];

export function reads(name: string, cases: Record<string, Case>) {
  const { tool, clean } = recorded(name);
  describe(name, () => {
    for (const [title, [changes, ...expected]] of Object.entries(cases)) {
      it(title, () => {
        const outcome = interpret(tool, changed(clean, changes));
        const starts = expected.filter((each) => typeof each === "string");
        const lines = [
          `${outcome.state}: ${outcome.reason}\n`,
          ...outcome.findings.map(
            ({ severity, rule, path: file = "", line = "", message }) =>
              `${severity} ${rule} ${file}:${line} ${message}\n`,
          ),
        ];
        expect(lines.map((line, at) => (line.startsWith(starts[at]!) ? starts[at] : line))).toEqual(starts);
        for (const fields of expected.filter((each) => typeof each === "object")) expect(outcome).toMatchObject(fields);
      });
    }
  });
}
