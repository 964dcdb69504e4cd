// What Python's web frameworks give a function's parameters.
import type { Parameter } from "../../steps.js";

const VERB = /\.(route|get|post|put|patch|delete|head|options|api_route|websocket)/;
const PATTERN = /\(\s*(?:path=)?[rf]?["'](\/[^"']*|)["']/;
const ROUTE = new RegExp(VERB.source + PATTERN.source);
const NOT_FROM_CLIENT = /\b(Depends|Security|Literal|pattern|regex|Request|Response|Session)\b/;
const TEXTUAL = /\b(str|bytes|dict|Dict|Any|UploadFile|\w*Url)\b/;

export interface Route {
  pattern: string;
  /** Flask sends a returned text as a page. FastAPI and its like fill parameters by their types. */
  isFlask: boolean;
  isHtml: boolean;
}

export function routeOf(decorators: readonly string[], file: string): Route | undefined {
  const decorator = decorators.find((each) => ROUTE.test(each));
  const [, verb, pattern] = ROUTE.exec(decorator ?? "") ?? [];
  if (pattern === undefined) return undefined;
  const isFlask = verb === "route" || pattern.includes("<") || file === "flask";
  return { pattern, isFlask, isHtml: isFlask || (decorator?.includes("HTMLResponse") ?? false) };
}

/** The captures of a Flask or Django pattern that may hold any text. */
export function capturesIn(pattern: string): Map<string, "text" | "segment"> {
  const captures = [...pattern.matchAll(/(?<!\?P)<(path:|str:|string:)?(\w+)>|\(\?P<(\w+)>(\.|\[\^\/\])[*+]/g)];
  return new Map(
    captures.map(([, converter, name, group, set]) => [
      name ?? group ?? "",
      converter === "path:" || set === "." ? "text" : "segment",
    ]),
  );
}

/** `declaration` is its annotation and its default. */
export function inputOf(name: string, type: string | undefined, declaration: string, route: Route): Parameter["input"] {
  if (route.isFlask) return capturesIn(route.pattern).get(name);
  if (/^(self|cls|request|req)$/.test(name) || NOT_FROM_CLIENT.test(declaration)) return undefined;
  if (type !== undefined && !TEXTUAL.test(type)) return "model";
  return route.pattern.includes(`{${name}}`) ? "segment" : "text";
}
