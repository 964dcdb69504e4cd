import { withoutImports } from "../common/prune.js";
import type { TestConventions } from "../pack.js";

const IMPORTS = [
  /^import\s(?<names>(?:(?!^import\s)[^;"'])*?)from\s*["'](?<from>.+?)["'];?/gm,
  /^(?:const|let|var) [^;=]{0,10000}= require\(["'](?<from>.+?)["']\);?$/gm,
];

export const nodeTests: TestConventions = {
  unit: "file",
  separator: " > ",

  plant(text, name, result) {
    const declare = /^[ \t]*(it|test)\(/m.exec(text)?.[1];
    const failure = /\.toBe\(|\.toEqual\(/.test(text) ? "expect(1).toBe(2);" : 'throw new Error("planted");';
    return declare && `${text}\n;${declare}("${name}", () => { ${result === "fails" ? failure : ""} });\n`;
  },

  prune: ({ text }, { names }) => withoutImports(text, names, IMPORTS),

  lineOf({ id }, all) {
    const title = id.split(" > ").at(-1) ?? "";
    // Mocha runs the titles of a test and its suites together.
    const isTitled = (line: string): boolean =>
      id.endsWith(/\b(?:it|test)\((["'`])(.{1,1000}?)\1/.exec(line)?.[2] ?? "\0");
    const hasTitle = (line: string): boolean => line.includes(title) && /\b(it|test)\b/.test(line);
    return all.findIndex(isTitled) + 1 || all.findIndex(hasTitle) + 1 || undefined;
  },
};
