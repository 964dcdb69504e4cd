// Finds the code of a test that a runner reported.
import { type ChangedFile, pathsOf } from "../../core/changed-file.js";
import type { TestRecord } from "../../core/outcome.js";
import type { Tree } from "../../core/repository.js";
import type { Code } from "../../packs/code.js";
import { packOf } from "../../packs/registry.js";
import { type ParsedFiles, textsIn } from "../parsed.js";
import { titleOf } from "../test-text.js";

export interface Declared {
  title: string;
  node: Code;
}

const known = new WeakMap<Code, Declared[]>();

export function testsIn(root: Code | undefined): Declared[] {
  if (!root) return [];
  const grammar = packOf(root.file.path)?.grammar;
  const found =
    known.get(root) ??
    root.all().flatMap((node) => {
      const title = grammar?.testTitle(node);
      return title === undefined ? [] : { title, node };
    });
  known.set(root, found);
  return found;
}

/** The titles of the suites, classes and modules around a test. */
export const groupsOf = (test: Code): string[] =>
  test.above().flatMap((each) => {
    const label = each.kind === "call" ? each.part("argument") : each.parts.find(({ kind }) => kind === "name");
    return (label?.kind === "string" || label?.kind === "name") && label.text ? label.text : [];
  });

const holdsLine = (node: Code, line = 0): boolean =>
  line >= node.line && line < node.line + node.written.split("\n").length;

function isNamedIn(id: string, title: string): boolean {
  const at = id.lastIndexOf(title);
  return at >= 0 && !/\w/.test(`${id[at - 1] ?? ""}${id[at + title.length] ?? ""}`);
}

function declarationOf(test: TestRecord, roots: readonly Code[]): Code | undefined {
  const id = titleOf(test);
  const all = roots.flatMap(testsIn);
  const named = all.filter(({ title }) => isNamedIn(id, title));
  const fit = ({ title, node }: Declared): number =>
    Number(id.endsWith(title)) * 1e6 +
    Number(holdsLine(node, test.line)) * 1e7 +
    [title, ...groupsOf(node)].reduce((sum, label) => sum + (id.includes(label) ? label.length : 0), 0);
  if (named.length > 0) return named.reduce((best, each) => (fit(each) > fit(best) ? each : best)).node;
  // Its title is made as it runs.
  return test.line === undefined ? undefined : all.findLast(({ node }) => holdsLine(node, test.line))?.node;
}

export class TestCode {
  private readonly withInlineTests: string[];

  constructor(
    readonly parsed: ParsedFiles,
    files: readonly ChangedFile[],
  ) {
    this.withInlineTests = [...new Set(files.flatMap(pathsOf))].filter((path) => packOf(path)?.tests.inline);
  }

  load(tests: readonly TestRecord[], tree: Tree): Promise<void> {
    return this.parsed.load(textsIn(tree, [...tests.map(({ file }) => file), ...this.withInlineTests]));
  }

  /** A test whose runner names no file is looked for in those that the change touches. */
  of(test: TestRecord, tree: Tree): Code | undefined {
    const texts = textsIn(tree, test.file === undefined ? this.withInlineTests : [test.file]);
    return declarationOf(
      test,
      texts.flatMap((each) => this.parsed.of(each) ?? []),
    );
  }
}
