import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { allTools } from "../../src/packs/all-tools.js";
import { PACKS } from "../../src/packs/registry.js";
import { interpret } from "../../src/packs/tool.js";
import { ROOT } from "../support/toolchains.js";
import { SAMPLES } from "./samples.js";

const RECORDINGS = path.join(ROOT, "test/recordings");

it("has a file and recordings for every tool in the registry, and no others", () => {
  const names = allTools()
    .map((tool) => tool.name)
    .sort();
  const packs = [...PACKS.map(({ ecosystem }) => ecosystem.name), "any"];
  const files = packs.flatMap((pack) => readdirSync(path.join(ROOT, "src/packs", pack, "tools")));
  expect(files.map((file) => file.replace(/\.ts$/, "")).sort()).toEqual(names);
  expect(readdirSync(RECORDINGS).sort()).toEqual(names);
});

it("has a folder for every pack in the registry, and no others", () => {
  const entries = readdirSync(path.join(ROOT, "src/packs")).filter((name) => !name.endsWith(".ts"));
  expect(entries.sort()).toEqual([...PACKS.map(({ ecosystem }) => ecosystem.name), "any", "common"].sort());
});

describe.each(allTools())("$name", (tool) => {
  const files = readdirSync(path.join(RECORDINGS, tool.name)).filter((file) => file.endsWith("-clean.json"));
  const load = (file: string) => JSON.parse(readFileSync(path.join(RECORDINGS, tool.name, file), "utf8"));

  describe.each(files)("%s", (file) => {
    const sample = SAMPLES.find(
      (each) => each.tool === tool.name && file.startsWith((each.name ?? each.tool).replace(":", "-")),
    )!;
    const [clean, flawed] = [load(file), load(file.replace("-clean", "-flawed"))];
    const stream = clean.run.report === undefined ? "stdout" : "report";
    const stateWith = (seen, changes: object) => interpret(tool, { ...seen, run: { ...seen.run, ...changes } }).state;

    it("passes on the tool's own count", () => {
      expect(interpret(tool, clean)).toMatchObject({
        state: "passed",
        examined: { count: sample.examined },
        findings: [],
      });
    });

    it("reads the finding and its place", () => {
      expect(interpret(tool, flawed)).toMatchObject({
        state: "failed",
        findings: [{ ...sample.finding, severity: "error" }],
      });
    });

    it("does not let exit code 0 outweigh a finding", () => {
      expect(stateWith(flawed, { code: 0 })).toBe("failed");
    });

    // The canary makes 1 the code of a clean osv-scanner run.
    it.each([1, 2, 3, 101, 127, 137].filter((code) => code !== clean.run.code))(
      "is red on exit code %i beside a clean report",
      (code) => {
        expect(stateWith(clean, { code })).toMatch(/failed|inconclusive/);
      },
    );

    it("is inconclusive on exit code 0 in silence", () => {
      expect(stateWith(clean, { stdout: "", stderr: "", report: undefined })).toBe("inconclusive");
    });

    it.each([
      ["absent", () => (stream === "report" ? undefined : "")],
      ["empty", () => ""],
      ["cut off", (text: string) => text.slice(0, text.length / 2)],
      ["of another shape", () => '{"ok": true}\n'],
      ["prose", () => "All checks passed!\n"],
    ])("is inconclusive on a report that is %s", (_kind, damage) => {
      expect(stateWith(clean, { [stream]: damage(clean.run[stream]) })).toBe("inconclusive");
    });
  });
});
