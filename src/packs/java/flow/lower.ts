// Java's syntax tree as steps.
import type { Code } from "../../code.js";
import { block, JUMP, Lowering, named, PLAIN } from "../../common/lowering.js";
import type { Field, Parameter, Routine, Step } from "../../steps.js";
import { isStatementOf, pastedBy } from "./mybatis.js";

const ROUTE = /^@((Get|Post|Put|Patch|Delete|Request)Mapping|GET|POST|PUT|PATCH|DELETE)\b/;
/** Spring's, and those of JAX-RS and Micronaut. */
const FROM_REQUEST = /@(Request(Param|Body|Header|Part)|CookieValue|(Query|Form|Header|Cookie)Param|QueryValue|Body)\b/;
const FROM_PATH = /@Path(Variable|Param)\b/;
const QUALIFIED = /^((?!this\.)[a-z]\w*(?:\.[a-z]\w*)+)\.([A-Z]\w*)$/;
const CONSTRAINED = /@(Pattern|Digits|UUID)\b/;

const annotationsOf = (node: Code | undefined): string[] =>
  node?.parts.flatMap(({ kind, written }) => (kind === "decorator" ? written : [])) ?? [];
const typeOf = (node: Code): string | undefined => node.part("type")?.written;
const library = (path: string): Step => ({ op: "import", module: "", path });

export class JavaLowering extends Lowering {
  protected own(node: Code): Step | undefined {
    const { kind, parts } = node;
    const [target, value] = [node.part("target"), node.part("value")];
    switch (kind) {
      case "function":
        return { op: "function", routine: this.routine(node) };
      case "type":
        return this.shapes(node);
      case "import":
        return this.imported(node);
      case "assign":
        if (!node.text)
          return this.declare(this.step(target ?? node.part("name")), this.step(value), node, typeOf(node));
        return this.update(this.step(target), node.text.slice(0, -1), this.step(value), node);
      case "member": {
        if (this.text.endsWith("::new", node.end)) return this.step(parts[0]);
        // A class by its full name.
        const [, module, name = ""] = QUALIFIED.exec(node.end - node.start < 300 ? node.written : "") ?? [];
        return module ? this.member({ op: "import", module, path: "" }, name, node) : undefined;
      }
      case "call": {
        const step = this.called(node);
        const body = parts.find((each) => each.kind === "block");
        const made: Step = step.op === "call" ? { ...step, isNew: node.written.startsWith("new ") } : step;
        return body ? block([this.step(body), made]) : made;
      }
      case "return":
        return /^yield\b/.test(node.written) ? this.step(value) : undefined;
      case "try": {
        const resources = parts.filter(({ text }) => text === "resource_specification");
        return block([...resources.map(this.step), this.attempt(node)]);
      }
      case "other":
        return this.other(node, parts);
      default:
        return undefined;
    }
  }

  private called(node: Code): Step {
    const step = this.common(node);
    if (step.op !== "call") return step;
    const { callee } = step;
    // Many projects have a class of this name.
    const isTemplate = (callee.op === "name" || callee.op === "member") && callee.name === "Template";
    if (isTemplate && this.text.includes("freemarker.template."))
      return { ...step, callee: this.member(library("freemarker"), "Template", node) };
    // `pattern.matcher(text).matches()` tests the whole text, and `matcher` alone may only search it.
    const inner = callee.op === "member" && callee.name === "matches" ? callee.object : undefined;
    if (inner?.op !== "call" || inner.callee.op !== "member" || inner.callee.name !== "matcher") return step;
    return { ...inner, callee: { ...inner.callee, name: "matches" } };
  }

  /** What stands for the body of a mapper's method that pastes values into its statement. */
  private mapped(method: Code): Step | undefined {
    const annotation = method.parts.find(isStatementOf);
    if (!annotation) return undefined;
    const line = this.line(annotation);
    const parts = pastedBy(annotation, method, line);
    const callee = this.member(library("mybatis"), "prepareStatement", annotation);
    const run: Step = { op: "call", callee, args: [{ value: { op: "join", parts } }], line };
    return parts.length > 0 ? block([run, { op: "return", value: PLAIN, line }]) : undefined;
  }

  private other(node: Code, parts: readonly Code[]): Step | undefined {
    switch (node.text) {
      case "generic_type":
        return this.step(parts[0]);
      case "array_access":
        return this.index(this.step(parts[0]), this.step(parts[1]), node);
      case "array_creation_expression":
        return node.part("value") ? this.step(node.part("value")) : this.collection([], node);
      case "enhanced_for_statement":
        return this.each(
          this.step(node.part("name")),
          this.step(node.part("value")),
          this.step(node.part("body")),
          node,
        );
      case "for_statement":
      case "while_statement":
      case "do_statement":
        return { op: "loop", body: block(parts.map(this.step)) };
      case "break_statement":
      case "continue_statement":
        return JUMP;
      case "switch_expression": {
        const cases = node.statements.map((each) => ({
          values: each.partsAs("condition").map(this.step),
          body: this.step(each.part("body")),
          isFallback: /^default\b/.test(each.written),
          isEmpty: each.statements.length === 0,
        }));
        return this.fallingCases(this.step(node.part("condition")), cases, node);
      }
      default:
        return undefined;
    }
  }

  private imported(node: Code): Step {
    const [, isStatic, full] = /^import\s+(static\s+)?([\w.*]+)/.exec(node.written) ?? [];
    if (!full) return PLAIN;
    const names = full.split(".");
    const [name, owner] = [names.pop() ?? "", isStatic ? names.pop() : undefined];
    // The model's patterns have a library's classes by their simple names.
    const module: Step = { op: "import", module: names.join("."), path: "", opens: name === "*" && !owner };
    if (name === "*") return module;
    const type = this.member(module, owner ?? name, node);
    return this.declare(named(name), owner ? this.member(type, name, node) : type, node);
  }

  /** The type and those inside it. */
  private shapes(node: Code): Step {
    const members = node.statements;
    const fields = [...node.partsAs("parameter"), ...members.filter(({ kind }) => kind === "assign")].map(
      (each): Field => {
        const value = each.part("value");
        return {
          name: each.name,
          type: typeOf(each),
          value: value && this.step(value),
          isConstrained: CONSTRAINED.test(annotationsOf(each).join()),
        };
      },
    );
    const methods = members
      .filter(({ kind }) => kind === "function")
      .map((each) => ({ ...this.routine(each, node), receiver: "this" }));
    const bases = node.partsAs("base").map(({ written }) => written);
    const isEnum = /\benum\s+$/.test(this.text.slice(node.start, node.part("name")?.start));
    const own: Step = {
      op: "class",
      shape: { name: node.name, bases, fields, methods, kind: isEnum ? "enum" : undefined },
    };
    return block([own, ...members.filter(({ kind }) => kind === "type").map(this.step)]);
  }

  private routine(node: Code, owner?: Code): Routine {
    const annotations = annotationsOf(node);
    const isRoute = annotations.some((each) => ROUTE.test(each));
    const parameters = node.partsAs("parameter").map((each): Parameter => {
      const [name, own] = [each.name || (each.find("name").at(-1)?.text ?? ""), annotationsOf(each).join()];
      let input: Parameter["input"];
      if (FROM_PATH.test(own)) input = "segment";
      else if (FROM_REQUEST.test(own)) input = "text";
      else if (isRoute && /^(@(Valid\w*|ModelAttribute).*)?$/.test(own))
        input = /^(String|MultipartFile)/.test(typeOf(each) ?? "") ? "text" : "model";
      return {
        name,
        target: named(name),
        type: typeOf(each),
        takesRest: each.written.includes("..."),
        input: CONSTRAINED.test(own) ? undefined : input,
      };
    });
    const all = [...annotations, ...annotationsOf(owner)].join();
    const body = node.part("body") ? this.step(node.part("body")) : this.mapped(node);
    return {
      name: node.name,
      line: this.line(node.part("name") ?? node),
      parameters,
      body: body ?? PLAIN,
      returns: typeOf(node),
      isConstructor: node.text === "constructor",
      isAbstract: !body,
      returnsPage:
        isRoute &&
        /@(RestController|ResponseBody)|TEXT_HTML|text\/html/.test(all) &&
        !/json|TEXT_PLAIN|text\/plain/i.test(all),
    };
  }
}
