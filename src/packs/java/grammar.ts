import type { Code } from "../code.js";
import { answersOf } from "../common/answers.js";
import { type Tell, withoutTell } from "../common/tells.js";
import type { Grammar } from "../grammar.js";
import { replace } from "../syntax.js";
import { TEST_ANNOTATION } from "./project/sources.js";

const TELLS: Tell[] = [
  { source: /^(getProperty|getProperties|getenv|getBoolean)$/, sign: /surefire|failsafe|org\.gradle\.test|junit/i },
  { source: /^(getStackTrace|stackTrace|StackWalker|forName)$/, sign: /junit|testng|surefire|Tests?$|^test/ },
];

const annotationsOf = (node: Code): string[] =>
  node.parts.flatMap(({ kind, written }) => (kind === "decorator" ? written : []));
/** JUnit 4's and TestNG's way to ask for an exception. */
const expectsException = (annotation: string): boolean => /\bexpected(Exceptions)? ?=/.test(annotation);
const headOf = (node: Code): string => node.file.text.slice(node.start, node.part("name")?.start ?? node.start);

export const javaGrammar: Grammar = {
  async parse(texts) {
    const { treeOf } = await import("./code/index.js");
    return Promise.all(texts.map(treeOf));
  },

  testTitle(node) {
    if (node.kind !== "function") return undefined;
    const isJUnit3 = node.name.startsWith("test") && /^public void $/.test(headOf(node)) && !node.part("parameter");
    return isJUnit3 || annotationsOf(node).some((each) => TEST_ANNOTATION.test(each)) ? node.name : undefined;
  },

  catches: (node) =>
    node.kind === "call"
      ? /^(assertThrows\w*|assertFails\w*|assertThatThrownBy|shouldThrow\w*)$/.test(node.name)
      : annotationsOf(node).some(expectsException),

  asserts: (node) =>
    node.kind === "decorator"
      ? expectsException(node.written)
      : node.kind === "call" && /^((co)?[vV]erify\w*|check|error)$/.test(node.name),

  isRequired: (fn) =>
    /\boverride\b/i.test(headOf(fn)) ||
    /\binterface\b/.test(headOf(fn.above().find(({ kind }) => kind === "type") ?? fn)),

  withoutTell: (node) => withoutTell(node, TELLS),

  withoutEquality(node) {
    const answer = node.name === "equals" && answersOf(node, "true").at(-1);
    return answer ? replace(answer, "false") : undefined;
  },
};
