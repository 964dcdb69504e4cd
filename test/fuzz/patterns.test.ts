// Fuzzing reaches a pattern on a rare branch only by luck, so each literal in the readers is also tried by itself.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { ROOT } from "../support/toolchains.js";
import { FILLERS, isSuperlinear, repeated, stoppable } from "./growth.js";

const READERS = /^(core|packs|projects|formats|config|change|agents\/event).*\.ts$/;

function patternsIn(file: string): RegExp[] {
  const found: RegExp[] = [];
  const visit = (node: ts.Node) => {
    const [, source, flags] = (ts.isRegularExpressionLiteral(node) && /^\/(.*)\/(\w*)$/.exec(node.text)) || [];
    if (source && /[*+]/.test(source)) found.push(new RegExp(source, flags));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(path.join(ROOT, "src", file), "utf8"), ts.ScriptTarget.Latest));
  return found;
}

/** Texts that begin a match over and over, or begin one and go on without end. */
function attacksOn({ source }: RegExp): [start: string, unit: string][] {
  const phrases = source
    .replace(/\\[sb]\*?/g, "")
    .split(/\\[a-zA-Z]|(?<!\\)(?:\[(?:\\.|[^\]])*\]|\{[\d,]+\}|\(\?<?[:=!]|[()|^$.*+?])/)
    .map((phrase) => phrase.replace(/\\(.)/g, "$1"))
    .filter(Boolean);
  return [
    ...phrases.flatMap((phrase) => [phrase, `${phrase} `, `${phrase}\n`]).map((unit) => ["", unit]),
    ...["", ...phrases.slice(0, 2)].flatMap((start) => FILLERS.map((unit) => [start, unit])),
  ] as [string, string][];
}

function slowOn(pattern: RegExp, noise = 3, most = 20_000) {
  return attacksOn(pattern).find(([start, unit]) =>
    isSuperlinear((length) => `${start}${repeated(unit, length)}\0`.search(pattern), noise, most),
  );
}

it.each([/^\s*a/m, /from .* to/, /\w+:/])("tells that %s is quadratic", (pattern) => {
  expect(slowOn(pattern, 1, 6000)).toBeDefined();
});

it("has no pattern in a reader that takes more than linear time", () => {
  const files = readdirSync(path.join(ROOT, "src"), { recursive: true, encoding: "utf8" });
  const all = files
    .filter((file) => READERS.test(file.replaceAll("\\", "/")))
    .flatMap((file) => patternsIn(file).map((pattern) => ({ file, pattern })));
  const slow = all.flatMap(({ file, pattern }) => {
    const attack = stoppable(() => slowOn(pattern));
    return attack ? `${file}: ${pattern} on ${JSON.stringify(attack)}` : [];
  });
  expect(all.length).toBeGreaterThan(100);
  expect(slow).toEqual([]);
});
