// New tests in which nothing but a crash can fail.
import type { RawFinding } from "../../../core/outcome.js";
import type { Repository } from "../../../core/repository.js";
import { wordsIn } from "../../../core/text.js";
import type { Code } from "../../../packs/code.js";
import { packOf } from "../../../packs/registry.js";
import { isSource, isTestFile } from "../../../projects/roles.js";
import { canFail, stepsOf } from "../../code/assertions.js";
import { type Declared, testsIn } from "../../code/test-code.js";
import { isTestSide } from "../../test-side.js";
import { type ChangedCode, newAmong, onePerFile } from "./changed-code.js";

/** The title of a test that only means to see the code run to its end. */
const ONLY_RUNS = /(no|not|n't|never|without).{0,3}(crash|throw|rais|panic|fail|error|hang|exception)|smoke|compile/i;

const holdsTests = ({ file: { path } }: Code): boolean => isTestSide(path) || packOf(path)?.tests.inline !== undefined;

export function idleTests({ oldFiles, newFiles, after }: ChangedCode, repo: Repository): RawFinding[] {
  let helpers: Set<string> | undefined;
  const product = new Set(after.flatMap(({ kind, name }) => (kind === "function" || kind === "type" ? name : [])));
  const isHelper = (name: string): boolean => {
    const isShared = (path: string): boolean => isSource(path) && isTestSide(path) && !isTestFile(path);
    helpers ??= wordsIn(repo.files.flatMap((path) => (isShared(path) ? (repo.text(path) ?? []) : [])).join("\n"));
    return helpers.has(name) && !product.has(name);
  };
  const [older, newer] = [oldFiles.flatMap(testsIn), newFiles.filter(holdsTests).flatMap(testsIn)];
  const steps = ({ node }: Declared): string =>
    stepsOf(node)
      .map(({ shape }) => shape)
      .join();
  const isIdle = ({ node }: Declared): boolean => !canFail(node, isHelper);
  const known = new Set(older.map(({ node, title }) => `${node.file.path} ${title}`));
  const fresh = newAmong(newer, older, steps).filter((each) => !ONLY_RUNS.test(each.title) && isIdle(each));
  return onePerFile(
    fresh.flatMap(({ title, node }) => {
      // What became of a test that was there is for the comparison with the base to say.
      if (known.has(`${node.file.path} ${title}`)) return [];
      return {
        rule: "test-asserts-nothing",
        did: `The new test "${title}" asserts nothing`,
        fix: "Assert the result that it should see",
        path: node.file.path,
        line: node.line,
        new: node.written,
      };
    }),
  );
}
