// Rust's syntax tree as steps.
import type { Code } from "../../code.js";
import { block, either, JUMP, Lowering, named, PLAIN, SUBJECT } from "../../common/lowering.js";
import type { Entry, Field, Parameter, Routine, Step } from "../../steps.js";
import { IS_TEST } from "../lezer.js";

/** The extractors of Axum, Actix Web and Rocket. */
const EXTRACTOR = /^(?:\w+::)*(?:Option<(?:\w+::)*)?(Query<|Path<|Json<|Form<|Multipart$)/;
const FRAMEWORK = /\b(axum|actix_web|rocket|poem)\b/;

const attributesOf = (node: Code): string[] =>
  node.parts.flatMap(({ kind, written }) => (kind === "decorator" ? written : []));
const lastName = (node: Code | undefined): string => /\b(\w+) ?(<|$)/.exec(node?.written ?? "")?.[1] ?? "";
/** One byte is a number, and a run of them is text. */
const typeOf = (node: Code | undefined): string | undefined => node?.written.replaceAll(/(\[|Vec<)u8\b/g, "$1str");

export class RustLowering extends Lowering {
  private readonly hasFramework = FRAMEWORK.test(this.text);

  protected own(node: Code): Step | undefined {
    if (attributesOf(node).some((each) => IS_TEST.test(each))) return PLAIN;
    const value = node.part("value");
    switch (node.kind) {
      case "function":
        return { op: "function", routine: this.routine(node), isDeclared: node.name !== "" };
      case "type":
        return this.item(node);
      case "import":
        return block(this.imports(node.written.replace(/^[^]*?\buse\s+|;$/g, "").replaceAll(/\s+/g, " "), node));
      case "assign":
        return this.assignment(node);
      case "return":
        // The tree has each block's last value as a return.
        return /^return\b/.test(node.written.slice(0, 7)) && value?.kind !== "return" ? undefined : this.step(value);
      case "member":
        return this.between(node.parts.at(-2), node.parts.at(-1)).includes(".") ? undefined : this.scoped(node);
      case "name":
        return node.text === "Self" ? named(this.ownerOf(node) ?? "Self") : undefined;
      case "list": {
        const fields = node.parts.find(({ text }) => text === "FieldInitializerList");
        const type = node.parts[0]?.written === "Self" ? this.ownerOf(node) : node.parts[0]?.written;
        return (
          fields &&
          this.collection(
            fields.parts.map((each) => this.entry(each)),
            node,
            type,
          )
        );
      }
      case "call":
        return this.called(node);
      case "other":
        return this.other(node, node.parts);
      default:
        return undefined;
    }
  }

  private other(node: Code, parts: readonly Code[]): Step | undefined {
    switch (node.text) {
      case "ReferenceExpression":
      case "TryExpression":
      case "AwaitExpression":
      case "GenericFunction":
      case "AsyncBlock":
      case "UnsafeBlock":
        return this.step(parts[0]);
      case "IndexExpression":
        return this.index(this.step(parts[0]), this.step(parts[1]), node);
      case "ForExpression":
        return this.each(this.pattern(parts.at(-3)), this.step(parts.at(-2)), this.step(parts.at(-1)), node);
      case "WhileExpression":
      case "LoopExpression":
        return { op: "loop", body: block(parts.map(this.step)) };
      case "BreakExpression":
      case "ContinueExpression":
        return JUMP;
      case "MatchExpression":
        return this.match(node);
      case "ModItem": {
        const [name, body] = [parts.find(({ kind }) => kind === "name")?.text ?? "", node.part("body")];
        // What an inline module holds is taken to be the file's own.
        const module: Step = { op: "import", module: body ? "self" : `self.${name}`, path: name };
        return block([this.declare(named(name), module, node), this.step(body)]);
      }
      default:
        return undefined;
    }
  }

  /** `a::b::c`. The tree leaves out `crate` and `super`. */
  private scoped(node: Code): Step {
    const root = /^((crate|super|self)::)+/.exec(node.written)?.[0].slice(0, -2).replaceAll("::", ".");
    const names = node.parts.filter(({ kind, text }) => kind === "name" && text !== "self");
    const first: Step = root ? { op: "import", module: root, path: root } : this.step(names.shift());
    return names.reduce((object, name) => this.member(object, name.text, name), first);
  }

  private ownerOf(node: Code): string | undefined {
    const holder = node.above().find(({ kind }) => kind === "type");
    return holder && lastName(holder.part("name"));
  }

  private imports(tree: string, at: Code, prefix = ""): Step[] {
    const open = tree.indexOf("{");
    if (open >= 0) {
      let depth = 0;
      const inner = tree.slice(open + 1, tree.lastIndexOf("}")).replaceAll(/[{},]/g, (mark) => {
        depth += Number(mark === "{") - Number(mark === "}");
        return mark === "," && depth === 0 ? ";" : mark;
      });
      return inner.split(";").flatMap((each) => this.imports(each.trim(), at, prefix + tree.slice(0, open)));
    }
    const [path = "", alias] = (prefix + tree).replace(/::self\b/, "").split(" as ");
    const names = path.split("::");
    const [name, module] = [names.pop() ?? "", names.join(".")];
    const from: Step = { op: "import", module: module || name, path: module || name, opens: name === "*" };
    return [name === "*" ? from : this.declare(named(alias ?? name), module ? this.member(from, name, at) : from, at)];
  }

  private pattern(node: Code | undefined): Step {
    if (node?.kind !== "other") return node?.kind === "name" && /^[A-Z]/.test(node.text) ? PLAIN : this.step(node);
    if (node.text === "StructPattern") {
      const fields = node.parts[1]?.parts ?? [];
      return this.collection(
        fields.map((each) => ({ key: each.parts[0]?.text, value: this.pattern(each.parts.at(-1)) })),
        node,
      );
    }
    if (node.text !== "TuplePattern")
      return /^(Mut|Ref|Reference)Pattern$/.test(node.text) ? this.pattern(node.parts[0]) : PLAIN;
    // `Some(x)` and `Json(x)` hold their value as it is.
    const inner = node.written.startsWith("(") ? node.parts : node.parts.slice(1);
    if (node.written.startsWith("Err")) return PLAIN;
    return inner.length === 1
      ? this.pattern(inner[0])
      : this.collection(
          inner.map((each) => ({ value: this.pattern(each) })),
          node,
        );
  }

  private assignment(node: Code): Step {
    const [target, value] = [node.partsAs("target").at(-1), this.step(node.part("value"))];
    if (node.start === target?.start) return this.update(this.step(target), node.text.slice(0, -1), value, node);
    const isItem = node.parent?.parent === undefined || /^(const|static)\b/.test(node.written);
    const declared = this.declare(
      isItem ? this.step(target) : this.pattern(target),
      value,
      node,
      typeOf(node.part("type")),
    );
    const otherwise = node.part("else");
    return otherwise ? { op: "branch", condition: declared, then: PLAIN, otherwise: this.step(otherwise) } : declared;
  }

  private match(node: Code): Step {
    const cases = (node.parts[1]?.parts ?? [])
      .filter(({ kind }) => kind === "case")
      .map((arm) => {
        const [pattern, guard] = arm.partsAs("condition");
        const body = this.step(arm.part("body"));
        const literals = pattern?.find("string") ?? [];
        const guarded: Step = guard
          ? { op: "branch", condition: this.step(guard.parts[0]), then: body, otherwise: { op: "throw", value: PLAIN } }
          : body;
        const bound = literals.length > 0 ? PLAIN : this.declare(this.pattern(pattern), SUBJECT, arm);
        return {
          values: literals.map(this.step),
          body: block([bound, guarded]),
          isFallback: arm === node.parts[1]?.parts.at(-1),
        };
      });
    return this.cases(this.step(node.parts[0]), cases, node);
  }

  private called(node: Code): Step | undefined {
    const [callee, args] = [node.part("callee"), node.partsAs("argument")];
    const name = lastName(callee);
    if (name === "Err" || name === "bail")
      return { op: "return", value: block([this.step(args[0]), PLAIN]), line: this.line(node), isFailure: true };
    if (this.text[callee?.end ?? 0] !== "!") return undefined;
    if (name === "format") return this.format(args, node);
    if (/^write(ln)?$/.test(name))
      return this.call(this.member(this.step(args[0]), "push_str", node), [this.format(args.slice(1), node)], node);
    if (/^(ensure|assert)$/.test(name))
      return { op: "branch", condition: this.step(args[0]), then: PLAIN, otherwise: { op: "throw", value: PLAIN } };
    if (name === "matches") {
      const tests = (args[1]?.find("string") ?? []).map((each): Step => ({
        op: "binary",
        operator: "==",
        left: this.step(args[0]),
        right: this.step(each),
      }));
      return tests.length > 0 ? tests.reduce(either) : PLAIN;
    }
    // A macro is not the function of the same name: sqlx's `query!` binds its arguments.
    return this.call(named(`${name}!`), args.map(this.step), node);
  }

  private format(args: readonly Code[], at: Code): Step {
    const given = args.map((each): Entry =>
      each.kind === "assign" ? { key: each.name, value: this.step(each.part("value")) } : { value: this.step(each) },
    );
    const captured = [...(args[0]?.text ?? "").matchAll(/\{([a-z_]\w*)[:}]/gi)].map(([, key = ""]) => ({
      key,
      value: named(key),
    }));
    return { op: "call", callee: named("format!"), args: [...captured, ...given], line: this.line(at) };
  }

  protected override entry(node: Code): Entry {
    if (node.kind !== "other" || !node.text.endsWith("FieldInitializer")) return super.entry(node);
    const value = this.step(node.parts.at(-1));
    return node.text === "BaseFieldInitializer" ? { value, isSpread: true } : { key: node.parts[0]?.text, value };
  }

  /** A struct, an enum, a trait or an impl. */
  private item(node: Code): Step {
    const name = lastName(node.part("name"));
    const head = this.text.slice(
      node.parts.findLast(({ kind }) => kind === "decorator")?.end ?? node.start,
      node.part("name")?.start,
    );
    const methods = node.statements.filter(({ kind }) => kind === "function").map((each) => this.routine(each));
    if (/\bimpl\b/.test(head)) {
      const contract = lastName(node.part("base")) || undefined;
      return block(
        methods.map((routine) => ({
          op: "function",
          routine: { ...routine, owner: name, contract },
          isDeclared: true,
        })),
      );
    }
    const list = node.parts.find(({ text }) => text === "FieldDeclarationList")?.parts ?? [];
    const fields = list.flatMap((each, at): Field[] => {
      const isConstrained =
        list[at - 1]?.kind === "decorator" && /\b(regex|pattern|custom)\b/.test(list[at - 1]?.written ?? "");
      return each.kind === "decorator" ? [] : [{ name: each.name, type: typeOf(each.part("value")), isConstrained }];
    });
    return {
      op: "class",
      shape: { name, bases: [], fields, methods, kind: /\benum\b/.test(head) ? "enum" : undefined },
    };
  }

  private routine(node: Code): Routine {
    const route = attributesOf(node).find((each) => /^#\[(\w+::)?(get|post|put|patch|delete)\(/.test(each)) ?? "";
    const parameters = node.partsAs("parameter").map((each): Parameter => {
      const [binding] = each.parts.filter(({ role, kind }) => role !== "type" && kind !== "decorator");
      const [name, type] = [binding?.kind === "name" ? binding.text : `<${each.start}>`, typeOf(each.part("type"))];
      const extractor = this.hasFramework || route ? EXTRACTOR.exec(type ?? "")?.[1] : undefined;
      // Rocket names its parameters in the route, and its PathBuf refuses to leave its folder.
      const isNamed =
        (route.includes(`<${name}>`) || (route !== "" && name === "body")) && /\b(str|String|Bytes)\b/.test(type ?? "");
      return { name, target: this.pattern(binding), type, input: extractor || isNamed ? "text" : undefined };
    });
    const body = node.part("body");
    return {
      name: node.name,
      line: this.line(node.part("name") ?? node),
      parameters,
      receiver: node.part("receiver") && "self",
      body: { op: "return", value: this.step(body), line: this.line(node.statements.at(-1) ?? node) },
      returns: typeOf(node.part("type"))?.replace(/\bSelf\b/, this.ownerOf(node) ?? "Self"),
      isAbstract: !body,
    };
  }
}
