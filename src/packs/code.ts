// One syntax tree for every language, so that what looks for a pattern is written once. Each pack's parser fills it.
import type { SourceText, Span } from "./syntax.js";

export const KINDS = [
  ...["function", "type", "parameter", "decorator", "import", "assign", "block", "statement"],
  ...["branch", "case", "try", "return", "throw", "assert"],
  // A list is any literal collection. A constant is true, false or null, however the language spells it.
  ...["call", "member", "binary", "unary", "cast", "list", "name", "string", "number", "constant", "other"],
] as const;

/** What a node is to its parent. A `base` is what a type extends, and a `type` is an annotation or a cast's target. */
export const ROLES = [
  ...["name", "parameter", "receiver", "base", "type", "body", "condition", "else", "handler"],
  ...["callee", "argument", "object", "target", "value"],
] as const;

export type Kind = (typeof KINDS)[number];
export type Role = (typeof ROLES)[number];

/** As a parser gives it. A function's body is always a block, and its last value a `return`. Comments are left out. */
export interface Parsed extends Span {
  kind: Kind;
  role?: Role;
  /** A name, a literal's value, an operator, or the parser's own word for a node of no kind. */
  text?: string;
  parts?: Parsed[];
}

const LITERALS: readonly Kind[] = ["string", "number", "constant"];

export class Code implements Span {
  readonly kind: Kind;
  readonly role?: Role;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly parts: readonly Code[];
  private knownShape?: string;

  constructor(
    { kind, role, text = "", start, end, parts = [] }: Parsed,
    readonly file: SourceText,
    readonly parent?: Code,
  ) {
    [this.kind, this.role, this.text, this.start, this.end] = [kind, role, text, start, end];
    this.parts = parts.map((each) => new Code(each, file, this)).sort((a, b) => a.start - b.start);
  }

  get written(): string {
    return this.file.text.slice(this.start, this.end);
  }

  get line(): number {
    return this.file.text.slice(0, this.start).split("\n").length;
  }

  get isLiteral(): boolean {
    return LITERALS.includes(this.kind);
  }

  /** What it defines, calls or reads: `c` for `a.b.c(1)`. */
  get name(): string {
    if (this.kind === "name") return this.text;
    return (this.part("name") ?? this.part("callee") ?? this.part("target"))?.name ?? "";
  }

  /** Equal for two nodes that differ only in comments and layout. */
  get shape(): string {
    return (this.knownShape ??= this.all()
      .map(({ kind, text, parts }) => `${kind} ${text} ${parts.length}`)
      .join("\n"));
  }

  get statements(): readonly Code[] {
    return this.part("body")?.parts ?? [];
  }

  part(role: Role): Code | undefined {
    return this.parts.find((each) => each.role === role);
  }

  partsAs(role: Role): Code[] {
    return this.parts.filter((each) => each.role === role);
  }

  /** Itself and all below it, in the order of the text. `enters` says whose parts are looked at. */
  all(enters: (node: Code) => boolean = () => true): Code[] {
    const [found, left] = [[] as Code[], [this as Code]];
    for (let node = left.pop(); node; node = left.pop()) {
      found.push(node);
      if (node === this || enters(node)) for (const each of node.parts.toReversed()) left.push(each);
    }
    return found;
  }

  find(kind: Kind): Code[] {
    return this.all().filter((each) => each.kind === kind);
  }

  names(): Set<string> {
    return new Set(this.find("name").map(({ text }) => text));
  }

  /** What holds it, the nearest first. */
  above(): Code[] {
    const found: Code[] = [];
    for (let node = this.parent; node; node = node.parent) found.push(node);
    return found;
  }
}
