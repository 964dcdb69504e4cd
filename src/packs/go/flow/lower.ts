// Go's syntax tree as steps.
import type { Code } from "../../code.js";
import { block, JUMP, Lowering, named, oneOf, PLAIN } from "../../common/lowering.js";
import type { Entry, Field, Routine, Shape, Step } from "../../steps.js";

const CONSTRAINED = /\b(oneof|uuid\d?|alpha(num)?|numeric|ip(v\d)?|hostname|fqdn)\b/;
const FAILURE = /^(errors\.|fmt\.Errorf|(\w+\.)?[eE]rr)/;

export class GoLowering extends Lowering {
  protected own(node: Code): Step | undefined {
    const { kind, parts } = node;
    switch (kind) {
      case "function":
        return { op: "function", routine: this.routine(node), isDeclared: node.name !== "" };
      case "type":
        return { op: "class", shape: this.shape(node) };
      case "import": {
        const module = parts.at(-1)?.text ?? "";
        const path = module.replace(/[/.]v\d+$/, "").replace(/^.*\/(go-)?/, "");
        // Two packages are called rand, and only one of them can be predicted.
        return this.declare(
          named(node.name || path),
          { op: "import", module, path: module.startsWith("math/") ? `math.${path}` : path },
          node,
        );
      }
      case "assign":
        return this.assignment(node);
      case "return": {
        const values = node.partsAs("value");
        return {
          op: "return",
          value: this.results(values, node),
          line: this.line(node),
          isFailure: FAILURE.test(values.at(-1)?.written ?? ""),
        };
      }
      case "list":
        return this.collection(
          parts.filter(({ role }) => role !== "type").map((each) => this.entry(each)),
          node,
          node.part("type")?.written,
        );
      case "call":
        return this.called(node);
      case "other":
        return this.other(
          node,
          parts.filter(({ role }) => !role),
        );
      default:
        return undefined;
    }
  }

  private other(node: Code, plain: readonly Code[]): Step | undefined {
    const body = node.part("body");
    switch (node.text) {
      case "ParenExpr":
      case "StarExpr":
        return this.step(plain[0]);
      case "IndexExpr":
        return this.index(this.step(plain[0]), this.step(plain[1]), node);
      case "SliceExpr":
        return this.index(this.step(plain[0]), named("<slice>"), node);
      case "GenDecl":
        return block(plain.map(this.step));
      case "RangeStmt":
        return this.each(
          plain.length > 1 ? this.step(plain.at(-2)) : PLAIN,
          this.step(plain.at(-1)),
          this.step(body),
          node,
        );
      case "ForStmt":
        return { op: "loop", body: block(node.parts.map(this.step)) };
      case "BranchStmt":
        return /^(break|continue)/.test(node.written) ? JUMP : PLAIN;
      case "SwitchStmt":
      case "TypeSwitchStmt":
        return { op: "loop", body: this.switched(node, plain) };
      case "SelectStmt":
        return { op: "loop", body: oneOf((body?.parts ?? []).map((each) => block(each.parts.map(this.step)))) };
      default:
        return undefined;
    }
  }

  private switched(node: Code, head: readonly Code[]): Step {
    const tag = head.find(({ kind }) => kind !== "assign" && kind !== "statement");
    const isOfTypes = node.text === "TypeSwitchStmt";
    const cases = node.statements.map((each) => ({
      values: isOfTypes ? [] : each.partsAs("condition").map(this.step),
      body: this.step(each.part("body")),
      isFallback: !each.part("condition"),
    }));
    return block([
      ...head.filter((each) => each !== tag).map(this.step),
      this.cases(tag ? this.step(tag) : { op: "plain", word: "true" }, cases, node),
    ]);
  }

  private results(values: readonly Code[], at: Code): Step {
    if (values.length < 2) return this.step(values[0]);
    return {
      op: "collection",
      entries: values.map((each) => ({ value: this.step(each) })),
      line: this.line(at),
      isResults: true,
    };
  }

  private assignment(node: Code): Step {
    const [targets, values] = [node.partsAs("target"), node.partsAs("value")];
    const [target, value] = [this.results(targets, node), this.results(values, node)];
    const [type, operator] = [node.part("type")?.written, this.between(targets.at(-1), values[0]).trim()];
    if (values.length === 0) return block(targets.map((each) => this.declare(this.step(each), PLAIN, node, type)));
    return type !== undefined || operator === ":="
      ? this.declare(target, value, node, type)
      : this.update(target, operator.slice(0, -1), value, node);
  }

  private called(node: Code): Step | undefined {
    const [callee, [first, ...rest]] = [node.part("callee"), node.partsAs("argument")];
    const name = callee?.written ?? "";
    if (callee?.text === "ArrayType") return this.step(first);
    if (name === "new" || name === "make")
      return this.collection([], node, name === "new" ? first?.written : undefined);
    if (name === "append")
      return this.collection(
        [{ value: this.step(first), isSpread: true }, ...rest.map((each) => this.entry(each))],
        node,
      );
    if (!/^(fmt\.Fprint\w*|io\.WriteString)$/.test(name)) return undefined;
    // What is printed to a writer is written to it.
    const text = this.call(
      this.member(named("fmt"), name.endsWith("f") ? "Sprintf" : "Sprint", node),
      rest.map(this.step),
      node,
    );
    return this.call(this.member(this.step(first), "Write", node), [text], node);
  }

  protected override entry(node: Code): Entry {
    if (node.kind !== "other" || node.text !== "KeyValueExpr")
      return { value: this.step(node), isSpread: this.text.startsWith("...", node.end) };
    const key = node.part("name");
    return {
      key: key?.kind === "name" || key?.kind === "string" ? key.text : undefined,
      value: this.step(node.part("value")),
    };
  }

  private shape(node: Code): Shape {
    const type = node.part("type");
    const members = type?.parts[0]?.parts.filter(({ text }) => text === "Field") ?? [];
    const bases = members.flatMap((each) => (each.part("name") ? [] : (each.part("type")?.written ?? [])));
    if (type?.text === "InterfaceType") {
      const methods = members
        .filter((each) => each.part("name"))
        .map((each) => ({ ...this.routine(each.part("type") ?? each), name: each.name }));
      return { name: node.name, bases, fields: [], methods, kind: "structural" };
    }
    const fields = members.flatMap((each) =>
      each.partsAs("name").map(({ text }): Field => {
        const tag = each.parts.find(({ kind }) => kind === "string")?.text ?? "";
        return {
          name: text,
          type: each.part("type")?.written,
          isConstrained: CONSTRAINED.test(/(?:binding|validate):"[^"]*/.exec(tag)?.[0] ?? ""),
        };
      }),
    );
    return {
      name: node.name,
      bases,
      fields,
      methods: [],
      kind: /^u?int\d*$/.test(type?.written ?? "") ? "enum" : undefined,
    };
  }

  private routine(node: Code): Routine {
    const own = node.part("receiver")?.parts[0];
    const results = node.part("type")?.parts ?? [];
    return {
      name: node.name,
      line: this.line(node),
      parameters: node.partsAs("parameter").map((each) => {
        const type = each.part("type")?.written;
        return { name: each.name, target: named(each.name), type, takesRest: type?.startsWith("...") };
      }),
      receiver: own?.name || undefined,
      owner: /\w+/.exec(own?.part("type")?.written ?? "")?.[0],
      body: this.step(node.part("body")),
      returns: results.length === 1 ? results[0]?.part("type")?.written : undefined,
      isAbstract: !node.part("body"),
    };
  }
}
