// Python's syntax tree as steps.
import type { Code } from "../../code.js";
import { block, JUMP, Lowering, named, PLAIN, SUBJECT } from "../../common/lowering.js";
import type { Entry, Field, Parameter, Routine, Step } from "../../steps.js";
import { inputOf, routeOf } from "./parameters.js";

const FRAMEWORK = /^[ \t]*(?:from|import) (flask|quart|django|rest_framework|fastapi|starlette|aiohttp|tornado|sanic)/m;
const CONSTRAINED = /\b(Literal|pattern|regex)\b/;
/** They call a function with the arguments that follow it. */
const DEFERS = /(^|\.)(to_thread|run_in_(threadpool|executor))$|(executor|pool)\.submit$|tasks\.add_task$/;

export class PythonLowering extends Lowering {
  private readonly framework = FRAMEWORK.exec(this.text)?.[1];

  protected own(node: Code): Step | undefined {
    const { kind, text, parts } = node;
    const [value, body] = [node.part("value"), node.part("body")];
    if (kind === "function") return { op: "function", routine: this.routine(node), isDeclared: node.name !== "" };
    if (kind === "type") return this.shape(node);
    if (kind === "import") return this.imports(node);
    if (kind === "assign") {
      const steps = node
        .partsAs("target")
        .map((each) => this.declare(this.step(each), this.step(value), node, node.part("type")?.written));
      return steps.length === 1 ? steps[0] : block(steps);
    }
    if (kind === "list") return node.written.startsWith("{") ? this.dictionary(node) : undefined;
    if (kind === "binary" && text === "/")
      return { op: "binary", operator: "joins", left: this.step(parts[0]), right: this.step(parts[1]) };
    if (kind !== "other") return undefined;
    const target = node.part("target");
    const [plain] = parts.filter(({ role }) => !role);
    switch (text) {
      case "JoinedStr":
        return { op: "join", parts: parts.map(this.step) };
      case "FormattedValue":
        return /^[\d.,]*[dfx]$/.test(plain?.parts[0]?.text ?? "") ? PLAIN : this.step(value);
      case "Await":
      case "Starred":
        return this.step(value);
      case "Subscript":
        return plain?.text === "Slice"
          ? this.index(this.step(value), named("<slice>"), node)
          : this.index(this.step(value), this.key(plain), node);
      case "For":
      case "AsyncFor":
        return block([
          this.each(this.step(target), this.step(plain), this.step(body), node),
          this.step(node.part("else")),
        ]);
      case "While":
        return {
          op: "loop",
          body: { op: "branch", condition: this.step(node.part("condition")), then: this.step(body) },
        };
      case "withitem":
        return parts[1] ? this.declare(this.step(parts[1]), this.step(parts[0]), node) : this.step(parts[0]);
      case "Break":
      case "Continue":
        return JUMP;
      case "Match":
        return this.match(node);
      case "ListComp":
      case "SetComp":
      case "DictComp":
      case "GeneratorExp":
        return this.comprehension(node);
      default:
        return target && value
          ? this.update(this.step(target), text === "/" ? "joins" : text, this.step(value), node)
          : undefined;
    }
  }

  protected override entry(node: Code): Entry {
    if (node.text !== "keyword" && node.text !== "Starred") return super.entry(node);
    if (node.kind !== "other") return super.entry(node);
    const key = node.part("name")?.text;
    return { key, value: this.step(node.part("value")), isSpread: key === undefined };
  }

  private key(node: Code | undefined): Step {
    return node?.kind === "unary" ? { op: "plain", word: node.written } : this.step(node);
  }

  private dictionary(node: Code): Step {
    const entries: Entry[] = [];
    for (let at = 0; at < node.parts.length; at++) {
      const [first, second] = [node.parts[at], node.parts[at + 1]];
      const isPair = /^[\s)]*:/.test(this.between(first, second));
      const isSpread = this.text[(first?.start ?? 0) - 1] === "*";
      entries.push({
        key: isPair && first?.kind === "string" ? first.text : undefined,
        value: this.step(isPair ? second : first),
        isSpread,
      });
      if (isPair) at++;
    }
    return this.collection(entries, node);
  }

  private comprehension(node: Code): Step {
    const loops = node.parts.filter(({ kind, text }) => kind === "other" && text === "comprehension");
    const item = this.step(node.parts.filter((each) => !loops.includes(each)).at(-1));
    const made = loops.reduceRight((inner: Step, loop) => {
      const [target, items, ...conditions] = loop.parts.map(this.step);
      const body = conditions.reduceRight((then: Step, condition): Step => ({ op: "branch", condition, then }), inner);
      return this.each(target ?? PLAIN, items ?? PLAIN, body, node);
    }, item);
    return this.collection([{ value: made }], node);
  }

  private match(node: Code): Step {
    const cases = node.parts.slice(1).map((each) => {
      const pattern = each.part("condition");
      const isLiteral = pattern?.all().every(({ text, kind }) => kind !== "other" || /^Match(Value|Or)$/.test(text));
      const captures = (pattern?.all() ?? [])
        .filter(({ text }) => text === "MatchAs")
        .map((name) => this.declare(named(name.name), SUBJECT, name));
      const values = isLiteral ? (pattern?.all() ?? []).filter((part) => part.isLiteral).map(this.step) : [];
      return { values, body: block([...captures, this.step(each.part("body"))]), isFallback: pattern?.written === "_" };
    });
    return this.cases(this.step(node.parts[0]), cases, node);
  }

  private imports(node: Code): Step {
    const words = node.written.replaceAll(/#.*|[()\\]/g, " ").replaceAll(/\s+/g, " ");
    const [, from, list = ""] = /^(?:from ([\w.]+) )?import (.*)/.exec(words) ?? [];
    const module = (name: string, opens?: boolean): Step => ({ op: "import", module: name, path: name, opens });
    return block(
      list.split(",").map((each) => {
        const [name = "", alias] = each.trim().split(" as ");
        if (name === "*") return module(from ?? "", true);
        if (from) return this.declare(named(alias ?? name), this.member(module(from), name, node), node);
        const [top = ""] = name.split(".");
        return this.declare(named(alias ?? top), module(alias ? name : top), node);
      }),
    );
  }

  private shape(node: Code): Step {
    const bases = node.partsAs("base").map(({ written }) => written);
    const fields = node.statements
      .filter(({ kind }) => kind === "assign")
      .map((each): Field => {
        const value = each.part("value");
        return {
          name: each.name,
          type: each.part("type")?.written,
          value: value && this.step(value),
          isConstrained: CONSTRAINED.test(each.written),
        };
      });
    const methods = node.statements.filter(({ kind }) => kind === "function").map((each) => this.routine(each, true));
    const kind = bases.some((base) => /(Enum|Choices)$/.test(base)) ? "enum" : undefined;
    return { op: "class", shape: { name: node.name, bases, fields, methods, kind } };
  }

  private routine(node: Code, isMethod = false): Routine {
    const decorators = node.parts.flatMap(({ kind, written }) => (kind === "decorator" ? written : []));
    const route = routeOf(decorators, this.framework ?? "");
    const all = node.parts.flatMap((each, at): Parameter[] => {
      if (each.role !== "parameter") return [];
      const [{ name }, type, next] = [each, each.part("type")?.written, node.parts[at + 1]];
      const declaration = `${type} ${next?.role ? "" : next?.written}`;
      const path = /^req(uest)?$/.test(name) ? (this.framework ? "request" : "request?") : undefined;
      const input = route && inputOf(name, type, declaration, route);
      return [{ name, target: named(name), type, path, input, takesRest: this.text[each.start - 1] === "*" }];
    });
    const hasReceiver = isMethod && !decorators.includes("@staticmethod");
    const [only, ...more] = node.statements;
    return {
      name: node.name,
      line: this.line(node.part("name") ?? node),
      parameters: all.slice(Number(hasReceiver)),
      receiver: hasReceiver ? all[0]?.name : undefined,
      body: this.step(node.part("body")),
      returns: node.part("type")?.written,
      isConstructor: node.name === "__init__",
      isAbstract: isMethod && more.length === 0 && /^(pass|\.\.\.|raise NotImplemented|["'])/.test(only?.written ?? ""),
      returnsPage: route?.isHtml,
    };
  }

  protected override common(node: Code): Step {
    const isSuper = node.kind === "call" && node.part("callee")?.written === "super";
    if (isSuper) return named("super");
    const step = super.common(node);
    const callee = node.part("callee")?.written.slice(-40) ?? "";
    if (step.op !== "call" || !DEFERS.test(callee)) return step;
    const [helper, ...args] = step.args.slice(Number(callee.endsWith("run_in_executor")));
    // A lambda is run as any callback is.
    return helper && helper.value.op !== "function" ? { ...step, callee: helper.value, args } : step;
  }
}
