// The part of turning a syntax tree into steps that all languages share.
import type { Code } from "../code.js";
import type { Entry, Lines, Step } from "../steps.js";

export const PLAIN: Step = { op: "plain" };
export const JUMP: Step = { op: "jump" };

export const named = (name: string): Step => ({ op: "name", name });
export const block = (steps: readonly Step[]): Step => ({ op: "block", steps });
export const either = (left: Step, right: Step): Step => ({ op: "binary", operator: "||", left, right });
/** Exactly one of them runs. */
export const oneOf = ([first = PLAIN, ...rest]: readonly Step[]): Step =>
  rest.length > 0 ? { op: "branch", condition: PLAIN, then: first, otherwise: oneOf(rest) } : first;

/** A case of a switch. With no `values` it may always be taken, and as the `fallback` it is when no other is. */
export interface Case {
  values: readonly Step[];
  body: Step;
  isFallback?: boolean;
}

/** The name under which a switch holds the value that it compares. */
export const SUBJECT = named("<subject>");

export abstract class Lowering {
  private readonly starts = [0];
  protected readonly text: string;

  constructor(tree: Code) {
    this.text = tree.file.text;
    for (const { index } of this.text.matchAll(/\n/g)) this.starts.push(index + 1);
  }

  /** Undefined for a node that reads as it does in any language. */
  protected abstract own(node: Code): Step | undefined;

  readonly step = (node: Code | undefined): Step => (node ? (this.own(node) ?? this.common(node)) : PLAIN);

  protected line({ start }: Pick<Code, "start">): number {
    let [low, high] = [0, this.starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.starts[middle] ?? 0) <= start) low = middle;
      else high = middle;
    }
    return high;
  }

  /** From a call's name to its last argument. A callback's lines are not the call's. */
  protected lines(node: Code): Lines {
    const callee = node.part("callee");
    const end = node.parts.findLast(({ kind }) => kind !== "function")?.end ?? node.end;
    return { line: this.line(callee?.part("name") ?? node), last: this.line({ start: end - 1 }) };
  }

  protected between(first: Code | undefined, second: Code | undefined): string {
    return first && second ? this.text.slice(first.end, second.start) : "";
  }

  protected entry(node: Code): Entry {
    return { value: this.step(node) };
  }

  protected member(object: Step, name: string, at: Code): Step {
    return { op: "member", object, name, line: this.line(at) };
  }

  protected index(object: Step, key: Step, at: Code): Step {
    return { op: "index", object, key, line: this.line(at) };
  }

  protected call(callee: Step, values: readonly Step[], at: Code): Step {
    return { op: "call", callee, args: values.map((value) => ({ value })), ...this.lines(at) };
  }

  protected collection(entries: readonly Entry[], at: Code, type?: string): Step {
    return { op: "collection", entries, type, ...this.lines(at) };
  }

  protected declare(target: Step, value: Step, at: Code, type?: string): Step {
    return { op: "assign", target, value, type, declares: true, line: this.line(at) };
  }

  /** `operator` is what stands before the equals sign of `+=` and its like. */
  protected update(target: Step, operator: string, value: Step, at: Code): Step {
    const right: Step = operator ? { op: "binary", operator, left: target, right: value } : value;
    return { op: "assign", target, value: right, line: this.line(at) };
  }

  protected each(target: Step, items: Step, body: Step, at: Code): Step {
    return { op: "loop", body: block([this.declare(target, this.index(items, PLAIN, at), at), body]) };
  }

  protected attempt(node: Code): Step {
    const after = node.parts.filter(({ role }) => role !== "body" && role !== "handler" && role !== "else");
    const body = block([this.step(node.part("body")), this.step(node.part("else"))]);
    const handlers = node.partsAs("handler").map((each) => this.step(each.part("body")));
    return block([oneOf([body, ...handlers]), ...after.map(this.step)]);
  }

  protected cases(subject: Step, cases: readonly Case[], at: Code): Step {
    const chain = cases
      .filter(({ isFallback }) => !isFallback)
      .reduceRight<Step | undefined>(
        (otherwise, { values, body }) => {
          const tests = values.map((right): Step => ({ op: "binary", operator: "==", left: SUBJECT, right }));
          return { op: "branch", condition: tests.length > 0 ? tests.reduce(either) : PLAIN, then: body, otherwise };
        },
        cases.find(({ isFallback }) => isFallback)?.body,
      );
    return block([this.declare(SUBJECT, subject, at), chain ?? PLAIN]);
  }

  /** A switch in which a case with no statements shares those of the next. */
  protected fallingCases(subject: Step, cases: readonly (Case & { isEmpty: boolean })[], at: Code): Step {
    const joined: Case[] = [];
    let values: Step[] = [];
    let isFallback = false;
    for (const each of cases) {
      values.push(...each.values);
      isFallback ||= each.isFallback ?? false;
      if (each.isEmpty) continue;
      joined.push({ values, body: each.body, isFallback });
      [values, isFallback] = [[], false];
    }
    return { op: "loop", body: this.cases(subject, joined, at) };
  }

  protected common(node: Code): Step {
    const { parts, text } = node;
    switch (node.kind) {
      case "name":
        return named(text);
      case "string":
        return { op: "text", text };
      case "constant":
      case "number":
        return { op: "plain", word: text };
      case "member":
        return this.member(this.step(node.part("object")), node.part("name")?.written ?? "", node.part("name") ?? node);
      case "call": {
        const callee = node.part("callee");
        const args = node.partsAs("argument").map((each) => this.entry(each));
        return { op: "call", callee: this.step(callee), args, ...this.lines(node) };
      }
      case "binary":
        return parts.map(this.step).reduce((left, right) => ({ op: "binary", operator: text, left, right }));
      case "unary":
        if (text === "!") return { op: "not", value: this.step(parts[0]) };
        return text === "&" || text === "*" ? this.step(parts[0]) : block([this.step(parts[0]), PLAIN]);
      case "cast":
        return this.step(node.part("value"));
      case "list":
        return this.collection(
          parts.map((each) => this.entry(each)),
          node,
        );
      case "branch": {
        const [condition, then, otherwise] = [node.part("condition"), node.part("body"), node.part("else")];
        const first = parts.filter(({ role }) => !role).map(this.step);
        const rest = { then: this.step(then), otherwise: otherwise && this.step(otherwise) };
        return block([...first, { op: "branch", condition: this.step(condition), ...rest }]);
      }
      case "try":
        return this.attempt(node);
      case "return":
        return { op: "return", value: this.step(node.part("value")), line: this.line(node) };
      case "throw":
        return { op: "throw", value: this.step(parts[0]) };
      case "assert":
        return { op: "branch", condition: this.step(parts[0]), then: PLAIN, otherwise: { op: "throw", value: PLAIN } };
      case "block":
        return block(parts.map(this.step));
      case "statement":
        return this.step(parts[0]);
      case "other":
        return block([...parts.filter(({ role }) => role !== "type").map(this.step), PLAIN]);
      default:
        return PLAIN;
    }
  }
}
