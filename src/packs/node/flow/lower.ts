// JavaScript's and TypeScript's syntax tree as steps.
import type { Code } from "../../code.js";
import { block, JUMP, Lowering, named, PLAIN } from "../../common/lowering.js";
import type { Entry, Field, Parameter, Routine, Step } from "../../steps.js";
import { bindingOf, FRAMEWORK, suppliedTo } from "./parameters.js";

const EXPORTS = named("exports");
const CONSTRAINED = /@(Is(In|Enum|Int|Number|UUID|Alpha\w*|IP|Date\w*|MongoId|FQDN)|Matches)\(/;

const typeOf = (node: Code): string | undefined => node.part("type")?.written;
const keyOf = (node: Code | undefined): string => (node?.kind === "string" ? node.text : (node?.written ?? ""));

export class NodeLowering extends Lowering {
  private readonly hasFramework = FRAMEWORK.test(this.text);

  protected own(node: Code): Step | undefined {
    const { kind, parts } = node;
    const [value, target] = [node.part("value"), node.part("target")];
    switch (kind) {
      case "function": {
        const isDeclared = node.name !== "" && !node.role && node.parent?.kind !== "list";
        return { op: "function", routine: this.routine(node), isDeclared };
      }
      case "type":
        return this.shape(node);
      case "import":
        return this.imports(node);
      case "assign":
        if (!node.text) return this.declare(this.target(target), this.step(value), node, target && typeOf(target));
        return this.update(this.target(target), node.text.slice(0, -1), this.step(value), node);
      case "member": {
        const [object, name] = [node.part("object"), node.part("name")];
        if (this.between(object, name).includes("[")) return this.index(this.step(object), this.step(name), node);
        return object?.text === "module" && name?.text === "exports" ? EXPORTS : undefined;
      }
      case "call":
        return this.called(node);
      case "binary":
        return this.typeTest(node);
      case "unary":
        return node.text === "void" ? this.step(value) : undefined;
      case "return":
        // The tree has a conditional's first value as a block that returns it.
        return node.parent?.parent?.kind === "branch" && !node.written.startsWith("return")
          ? this.step(value)
          : undefined;
      case "other":
        return this.other(node, parts);
      default:
        return undefined;
    }
  }

  private other(node: Code, parts: readonly Code[]): Step | undefined {
    const body = (): Step => this.step(node.part("body"));
    switch (node.text) {
      case "TemplateLiteral":
        return { op: "join", parts: parts.map(this.step) };
      case "ThisExpression":
        return named("this");
      case "Super":
        return named("super");
      case "AwaitExpression":
      case "TSNonNullExpression":
      case "TSSatisfiesExpression":
        return this.step(parts[0]);
      case "VariableDeclaration":
      case "SequenceExpression":
        return block(parts.map(this.step));
      case "ForOfStatement":
      case "ForInStatement":
        return this.each(
          this.target(parts[0]?.parts[0]?.part("target") ?? parts[0]),
          this.step(parts[1]),
          body(),
          node,
        );
      case "ForStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        return { op: "loop", body: block(parts.map(this.step)) };
      case "BreakStatement":
      case "ContinueStatement":
        return JUMP;
      case "SwitchStatement": {
        const cases = parts.slice(1).map((each) => ({
          values: each.partsAs("condition").map(this.step),
          body: this.step(each.part("body")),
          isFallback: !each.part("condition"),
          isEmpty: !each.part("body"),
        }));
        return this.fallingCases(this.step(parts[0]), cases, node);
      }
      case "ExportDefaultDeclaration": {
        const [made] = parts.filter(({ kind }) => kind !== "decorator");
        return this.declare(EXPORTS, this.step(made), node);
      }
      case "ExportAllDeclaration":
        return this.module(parts.at(-1), true);
      case "ExportNamedDeclaration":
        return parts.some(({ text }) => /^Export\w*Specifier$/.test(text)) ? this.imports(node) : this.step(parts[0]);
      case "TSImportEqualsDeclaration":
        return this.declare(named(node.name), this.module(node.find("string")[0]), node);
      default:
        return undefined;
    }
  }

  /** `typeof a === "number"` says as much of request data as `Number.isFinite(a)`. */
  private typeTest(node: Code): Step | undefined {
    const subject = node.parts.find(({ kind, text }) => kind === "unary" && text === "typeof");
    const isPlain = node.parts.some(({ kind, text }) => kind === "string" && /^(number|boolean|bigint)$/.test(text));
    if (!subject || !isPlain || !/^[=!]=$/.test(node.text)) return undefined;
    const value = this.call(this.member(named("Number"), "isFinite", node), [this.step(subject.part("value"))], node);
    return node.text === "==" ? value : { op: "not", value };
  }

  private module(name: Code | undefined, opens?: boolean): Step {
    const module = name?.text ?? "";
    return { op: "import", module, path: module.replace(/^node:/, "").replaceAll("/", "."), opens };
  }

  /** An import, or an export of names. */
  private imports(node: Code): Step {
    const from = node.parts.find(({ kind }) => kind === "string");
    return block(
      node.parts
        .filter(({ text }) => text.endsWith("Specifier"))
        .map(({ parts: [first, second] }) => {
          const name = keyOf(first);
          if (!from)
            return this.declare(keyOf(second) === "default" ? EXPORTS : named(keyOf(second)), named(name), node);
          const value = second && name !== "default" ? this.member(this.module(from), name, node) : this.module(from);
          return this.declare(named(keyOf(second ?? first)), value, node);
        }),
    );
  }

  private called(node: Code): Step {
    const [callee, first] = [node.part("callee"), node.part("argument")];
    if (/^(require|Import)$/.test(callee?.text ?? "") && first?.kind === "string") return this.module(first);
    const step = this.common(node);
    return step.op === "call"
      ? { ...step, isNew: (callee?.start ?? 0) > node.start && node.written.startsWith("new") }
      : step;
  }

  protected override entry(node: Code): Entry {
    const value = node.part("value");
    if (node.kind === "other" && node.text === "SpreadElement") return { value: this.step(value), isSpread: true };
    if (node.parent?.kind !== "list" || this.text[node.parent.start] !== "{") return super.entry(node);
    const key = this.text[node.start] === "[" ? undefined : keyOf(node.part("target") ?? node.part("name"));
    return { key, value: this.step(node.kind === "function" ? node : value) };
  }

  private target(written: Code | undefined): Step {
    const node = written && bindingOf(written);
    if (node?.kind !== "other" || !/^(Object|Array)Pattern$|^RestElement$/.test(node.text)) return this.step(node);
    if (node.text === "RestElement") return this.target(node.part("value"));
    const entries = node.parts
      .filter(({ role, kind }) => role !== "type" && kind !== "decorator")
      .map((each): Entry =>
        each.kind === "assign"
          ? { key: keyOf(each.part("target")), value: this.target(each.part("value")) }
          : { value: this.target(each), isSpread: each.text === "RestElement" },
      );
    return this.collection(entries, node);
  }

  private shape(node: Code): Step {
    const members = node.part("body")?.statements ?? [];
    const isMethod = (each: Code): boolean => each.kind === "function" || each.part("value")?.kind === "function";
    const constructor = members.find((each) => each.kind === "function" && each.name === "constructor");
    const injected = (constructor?.partsAs("parameter") ?? []).filter(
      ({ parts }) => parts[0]?.text === "TSParameterProperty",
    );
    const fields = [
      ...members
        .filter((each) => !isMethod(each) && each.text !== "TSMethodSignature")
        .map((each): Field => {
          const value = each.part("value");
          const isConstrained = each.parts.some(
            ({ kind, written }) => kind === "decorator" && CONSTRAINED.test(written),
          );
          return {
            name: keyOf(each.part("target") ?? each.part("name")),
            type: typeOf(each),
            value: value && this.step(value),
            isConstrained,
          };
        }),
      ...injected.map(bindingOf).map((each) => ({ name: each.text, type: typeOf(each) })),
    ];
    const methods = members
      .filter((each) => isMethod(each) || each.text === "TSMethodSignature")
      .map((each) => ({
        ...this.routine(each.part("value") ?? each),
        name: keyOf(each.part("target") ?? each.part("name")),
        receiver: "this",
        isConstructor: each === constructor,
        isAbstract: !isMethod(each),
      }));
    const bases = node.partsAs("base").map(({ written }) => written);
    const isChoice = /^(const |declare )?enum\b|^type \w+ = \|? ?["']/.test(
      node.written.slice(0, 120).replaceAll(/\s+/g, " "),
    );
    return { op: "class", shape: { name: node.name, bases, fields, methods, kind: isChoice ? "enum" : undefined } };
  }

  private routine(node: Code): Routine {
    const parameters = node.partsAs("parameter").map((each, at): Parameter => {
      const binding = bindingOf(each);
      const name = binding.kind === "name" ? binding.text : `<${at}>`;
      const own = {
        name,
        target: this.target(binding),
        type: typeOf(binding),
        takesRest: binding.text === "RestElement",
      };
      return { ...own, ...suppliedTo(node, at, this.hasFramework) };
    });
    const body = node.part("body");
    const last = node.parts.filter((each) => each !== body && each.kind !== "decorator").at(-1);
    const isArrow = this.text.slice(last?.end ?? node.start, body?.start).includes("=>");
    const holder = node.role === "value" ? node.parent?.part("target") : undefined;
    return {
      name: node.name || (holder?.name ?? ""),
      line: this.line(node.part("name") ?? node),
      parameters,
      receiver: isArrow ? undefined : "this",
      body: body ? this.step(body) : PLAIN,
      returns: typeOf(node),
      returnsPage: node.parts.some(({ kind, written }) => kind === "decorator" && /^@(Get|Post)\(/.test(written)),
    };
  }
}
