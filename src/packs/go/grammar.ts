import { answersOf } from "../common/answers.js";
import { usesHandle } from "../common/handles.js";
import { treeSchema } from "../common/parser-script.js";
import { type Tell, withoutTell } from "../common/tells.js";
import type { Grammar } from "../grammar.js";
import { replace } from "../syntax.js";
import { byGo } from "./syntax.js";

const TELLS: Tell[] = [
  { source: /^(flag|Args|Executable)$/, sign: /^-?test\.\w*$|\.test(\.exe)?$|go-build/ },
  { source: /^(runtime|debug)$/, sign: /_test\.go|^testing\.|\.?Test/ },
];
const IDLE = /^(Logf?|Parallel|Helper|Skip(f|Now)?|Cleanup|TempDir|Setenv|Chdir|Name|Context|Run)$/;

export const goGrammar: Grammar = {
  parse: (texts, ctx) => byGo("tree.go", treeSchema, texts, ctx),

  testTitle: ({ kind, name }) =>
    kind === "function" && /^(Test|Fuzz|Example)(?![a-z])/.test(name) && name !== "TestMain" ? name : undefined,

  // An example and a fuzz target are judged by their output, and by whether they panic.
  asserts: (node, test) =>
    node.kind === "call" && (!test.name.startsWith("Test") || node.name === "panic" || usesHandle(node, test, IDLE)),

  // Any method may be there for an interface.
  isRequired: (fn) => fn.part("receiver") !== undefined,

  withoutTell: (node) =>
    node.kind === "call" && node.part("callee")?.written === "testing.Testing"
      ? replace(node, `(${node.written} && false)`)
      : withoutTell(node, TELLS),

  withoutEquality(node) {
    const answer = node.part("receiver") && /^(Equals?|Is)$/.test(node.name) && answersOf(node, "true").at(-1);
    return answer ? replace(answer, "false") : undefined;
  },
};
