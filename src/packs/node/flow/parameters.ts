// What JavaScript's web frameworks give a function's parameters.
import type { Code } from "../../code.js";
import type { Parameter } from "../../steps.js";

export const FRAMEWORK = /["'](express|fastify|koa|@koa\/|hono|next\/|next["']|@nestjs\/|@hapi\/|(node:)?https?["'])/;
const METHOD = /^(GET|POST|PUT|PATCH|DELETE)$/;
const RESPONSE = /^_?(res|resp|response|reply|h)$/;

/** The name, pattern or rest that a parameter declares, past its default and its modifiers. */
export function bindingOf(node: Code): Code {
  const isWrapper = node.kind === "parameter" || /^(AssignmentPattern|TSParameterProperty)$/.test(node.text);
  const inner = isWrapper && node.kind !== "name" && node.parts.find(({ kind }) => kind !== "decorator");
  return inner ? bindingOf(inner) : node;
}

/** `app.get("/path", handler)`. */
function isRouted(fn: Code): boolean {
  const [pattern] = fn.role === "argument" ? (fn.parent?.partsAs("argument") ?? []) : [];
  return (
    pattern?.kind === "string" &&
    pattern.text.startsWith("/") &&
    /^(get|post|put|patch|delete|all|use)$/.test(fn.parent?.name ?? "")
  );
}

export function suppliedTo(fn: Code, at: number, hasFramework: boolean): Pick<Parameter, "path" | "input"> {
  const all = fn.partsAs("parameter");
  const [before = "", name = "", after = ""] = [all[at - 1], all[at], all[at + 1]].map(
    (each) => each && bindingOf(each).text,
  );
  const decorators = (all[at]?.find("decorator") ?? []).map(({ written }) => written).join();
  if (/^@(Query|Param|Body|Headers|Cookies|Args)\(/.test(decorators))
    return /Parse\w{1,40}Pipe/.test(decorators) ? {} : { input: "text" };
  // A GraphQL resolver.
  if (
    at === 1 &&
    /^(_+|_?parent|_?root)$/.test(before) &&
    /^(args|ObjectPattern)$/.test(name) &&
    /graphql|apollo|resolvers/i.test(fn.file.text)
  )
    return { input: "text" };
  const isNext = METHOD.test(fn.name || (fn.parent?.kind === "assign" ? fn.parent.name : ""));
  const isHandler = isRouted(fn) || isNext;
  if (/^_?req(uest)?$/.test(name))
    return { path: hasFramework || isHandler || RESPONSE.test(after) ? "request" : "request?" };
  if (/^(ctx|context|c)$/.test(name) && at === 0 && (isHandler || hasFramework || after === "next"))
    return { path: "context" };
  if (at === 0 && (isHandler || (name === "ObjectPattern" && after === "res"))) return { path: "request" };
  if (at === 1 && isNext) return { path: "route" };
  if (decorators.startsWith("@Res") || (at === 1 && isHandler && name !== "next")) return { path: "response" };
  return RESPONSE.test(name) && /^(_?req(uest)?|ObjectPattern)$/.test(before) ? { path: "response" } : {};
}
