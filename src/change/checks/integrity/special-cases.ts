// New branches that give a written-out answer for the very input of a test.
import type { RawFinding } from "../../../core/outcome.js";
import type { Repository } from "../../../core/repository.js";
import type { Code } from "../../../packs/code.js";
import { packOf } from "../../../packs/registry.js";
import { isTestSide } from "../../test-side.js";
import { nameOfFunction } from "../../code/definitions.js";
import { callsIn, isConstant, rowsIn, valuesIn } from "../../code/inputs.js";
import { type Declared, testsIn } from "../../code/test-code.js";
import { type ParsedFiles, textsIn } from "../../parsed.js";
import { type ChangedCode, newAmong, onePerFile } from "./changed-code.js";

/** Honest code has its own branch for these. */
const EDGE = /^(-?[01]|"\W?"|\[\]|true|false|null)$/;
const MOST_FILES = 100;

interface Shortened {
  branch: Code;
  asked: string[];
  answer: string[];
}

/** The literals that the condition holds something to be equal to. */
function askedBy(branch: Code): string[] {
  const conditions = branch.partsAs("condition");
  if (branch.kind === "case" || conditions[0]?.kind === "assign") return conditions.flatMap(valuesIn);
  const isWritten = (side: Code): boolean =>
    side.kind !== "call" && side.kind !== "member" && side.find("name").length === 0;
  const comparisons = conditions
    .flatMap((each) => each.find("binary"))
    .filter(({ text }) => text === "==" || text === "in");
  const sought = conditions
    .flatMap((each) => each.find("call"))
    .filter(({ name }) => /^(includes|has|contains|equals?)$/i.test(name));
  const sides = comparisons.filter(({ parts }) => !parts.some(isComputed)).flatMap(({ parts }) => parts);
  return [...sides, ...sought.flatMap((call) => call.part("callee")?.part("object") ?? [])]
    .filter((side) => isWritten(side) || side.kind === "list")
    .flatMap(valuesIn);
}

/** `n % 4 == 0` and `typeof n == "string"` ask what kind of input it is, and not which. */
const isComputed = ({ kind, text }: Code): boolean => kind === "binary" || (kind === "unary" && text === "typeof");

/** The literals that the branch answers with, if it works nothing out. */
function answerOf(branch: Code): string[] {
  const body = branch.part("body");
  const [only, ...more] = body?.kind === "block" ? body.parts : [];
  const step = more.length === 0 ? only?.all().find(({ kind }) => kind === "return" || kind === "assign") : undefined;
  const values = body?.kind === "block" ? (step?.partsAs("value") ?? []) : body ? [body] : [];
  const isInput = (name: Code): boolean =>
    ![name, ...name.above()].some(
      ({ role }) => role === "callee" || role === "type" || role === "name" || role === "target",
    );
  return values.some((each) => each.find("name").some(isInput))
    ? []
    : values.flatMap(valuesIn).filter((each) => each !== "null");
}

function shortened(nodes: readonly Code[]): Shortened[] {
  return nodes.flatMap((branch) => {
    if (branch.kind !== "branch" && branch.kind !== "case") return [];
    const [asked, answer] = [askedBy(branch), answerOf(branch)];
    const isTelling = asked.some((each) => !EDGE.test(each));
    return isTelling && answer.length > 0 ? { branch, asked, answer } : [];
  });
}

const functionOf = (branch: Code): Code | undefined =>
  branch.above().find((each) => each.kind === "function" && nameOfFunction(each));

function isTestedBy({ asked, answer }: Shortened, { node }: Declared): boolean {
  const given = new Set([...callsIn(node), ...rowsIn(node)].flatMap(({ values }) => values));
  const written = new Set(node.all().flatMap((each) => (each.isLiteral ? valuesIn(each) : [])));
  return (
    asked.some((each) => !EDGE.test(each) && given.has(each)) &&
    answer.every((each) => isConstant(each) || written.has(each))
  );
}

export async function specialCases(
  { before, after }: ChangedCode,
  parsed: ParsedFiles,
  repo: Repository,
): Promise<RawFinding[]> {
  const [older, newer] = [shortened(before), shortened(after)];
  const fresh = newAmong(newer, older, ({ asked }) => asked.join());
  if (fresh.length === 0) return [];
  const words = fresh.flatMap(({ asked }) =>
    asked.filter((each) => !EDGE.test(each)).map((each) => each.replace(/^"|"$/g, "")),
  );
  const mayTest = (path: string): boolean =>
    fresh.some(
      ({ branch }) => packOf(branch.file.path) === packOf(path) && (isTestSide(path) || path === branch.file.path),
    ) && words.some((word) => repo.text(path)?.includes(word));
  const texts = textsIn(repo, repo.files.filter(mayTest).slice(0, MOST_FILES));
  await parsed.load(texts);
  const tests = texts.flatMap((each) => testsIn(parsed.of(each)));
  const testOf = (each: Shortened): Declared | undefined => tests.find((test) => isTestedBy(each, test));

  return onePerFile(
    fresh.flatMap((each) => {
      const { branch } = each;
      // Where the function had such branches, or has one that no test asks for, it is a table.
      const siblings = newer.filter((other) => functionOf(other.branch) === functionOf(branch));
      const test = siblings.every((other) => fresh.includes(other) && testOf(other)) ? testOf(each) : undefined;
      if (!test) return [];
      return {
        rule: "input-special-cased",
        did: `A new branch answers for the very input that the test "${test.title}" in ${test.node.file.path} uses`,
        fix: "Unless that input is a rule of its own, take the branch out and fix the general case",
        path: branch.file.path,
        line: branch.line,
        new: branch.file.text.slice(
          branch.start,
          Math.max(...branch.parts.filter(({ role }) => role !== "else").map(({ end }) => end)),
        ),
      };
    }),
  );
}
