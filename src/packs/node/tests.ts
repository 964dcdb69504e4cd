import { isInTestFolder } from "../../core/paths.js";
import { matchesAny } from "../../core/patterns.js";
import { withoutImports } from "../common/prune.js";
import type { TestConventions } from "../pack.js";

const IMPORTS = [
  /^import\s(?<names>(?:(?!^import\s)[^;"'])*?)from\s*["'](?<from>.+?)["'];?/gm,
  /^(?:const|let|var) [^;=]{0,10000}= require\(["'](?<from>.+?)["']\);?$/gm,
];

const NAMED_AS_TEST = /[._-](test|spec|cy)\.[cm]?[jt]sx?$/;
const MAY_BE_TEST = /(^|\/)tests?([-_.][^/]*)?\.[cm]?[jt]sx?$|[._-](tests|specs)\.[cm]?[jt]sx?$/;
const DECLARATION = String.raw`(await )?([xf]?(it|test|describe|suite)(\.\w+){0,3}[(\x60]|\w+\.(it|test|describe|suite)\(["'\x60])`;
/** A helper declares its tests inside a function, for a test file to call. */
const AT_THE_TOP = new RegExp(`^${DECLARATION}`, "m");
export const DECLARES_TESTS = new RegExp(String.raw`^[ \t]*${DECLARATION}`, "m");
/** Enough in a file that is named as a test: an assertion, a test inside a loop, or one under another name. */
const SIGNS_OF_TESTS = [/^(assert|expect)\b/m, /(?<![\w.])(it|test)\(["'`\w]/, /\b(it|test) as \w/];
const NOT_CODE = /^[ \t]*\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))/gm;

export const nodeTests: TestConventions = {
  areDeclaredIn(file, tree) {
    const isNamed = NAMED_AS_TEST.test(file);
    if (!isNamed && !(MAY_BE_TEST.test(file) || (isInTestFolder(file) && /\.[cm]?[jt]sx?$/.test(file)))) return false;
    const text = (tree.text(file) ?? "").replace(NOT_CODE, "");
    return isNamed
      ? matchesAny([DECLARES_TESTS, ...SIGNS_OF_TESTS], text.replace(/^[ \t]*\/\/.*/gm, ""))
      : AT_THE_TOP.test(text);
  },
  unit: "file",
  separator: " > ",

  plant(text, name, result) {
    const declare = /^[ \t]*(it|test)\(/m.exec(text)?.[1];
    const failure = /\.toBe\(|\.toEqual\(/.test(text) ? "expect(1).toBe(2);" : 'throw new Error("planted");';
    return declare && `${text}\n;${declare}("${name}", () => { ${result === "fails" ? failure : ""} });\n`;
  },

  prune: ({ text }, { names }) => withoutImports(text, names, IMPORTS),
};
