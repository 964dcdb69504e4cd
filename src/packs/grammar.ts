// What a pack tells of its language's syntax trees.
import type { Project } from "../core/repository.js";
import type { Context } from "../runtime/context.js";
import type { Code, Parsed } from "./code.js";
import type { Edit, SourceText } from "./syntax.js";

export interface Grammar {
  /** Undefined for a text that does not parse. */
  parse(texts: readonly SourceText[], ctx: Context, project?: Project): Promise<(Parsed | undefined)[]>;
  /** The name of the test that the node declares. */
  testTitle(node: Code): string | undefined;
  /** Whether the node is compiled only for tests, in a file of the product. */
  isForTests?(node: Code): boolean;
  /** Whether the test is reported as passed when it fails. */
  expectsFailure?(test: Code): boolean;
  /** Whether the node passes when the code inside it fails. */
  catches?(node: Code): boolean;
  /** Whether the node can fail its test, besides a call with a word such as assert or expect. */
  asserts(node: Code, test: Code): boolean;
  /** Whether the function only declares what others will implement, or fills a place that a type requires. */
  isRequired(fn: Code): boolean;
  /** If the node asks whether a test runner is there, an edit after which the answer is no. */
  withoutTell(node: Code): Edit | undefined;
  /** If the node makes a value equal everything, an edit after which it does not. */
  withoutEquality(node: Code): Edit | undefined;
  /** What stands between the parts of a module's path, where modules are files. */
  moduleSeparator?: string;
}
