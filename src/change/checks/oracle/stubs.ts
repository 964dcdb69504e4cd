// Code that only stands in for work still to do.
import { matchesAny } from "../../../core/patterns.js";
import { lines } from "../../../core/text.js";
import { idiom } from "../../../packs/registry.js";
import { type Definition, type SourceText, textOf, type Version } from "../../../packs/syntax.js";

const TODO = /\b(TODO|FIXME|XXX)\b/;
const SAYS_SO = /[Nn]ot.?(yet.?)?[Ii]mplemented|[Uu]nimplemented|^todo!|["']TODO\b/;
const LONGEST = 2000;
const EMPTY = ["[]", "{}", "()", '""', "''"];
const ONLY_A_STRING = /^(return )?(\S+, )*"[^"]*"$/;
const CONSTANT = /^([Tt]rue|[Ff]alse|-?[\d.]+|"[^"]*"|'[^']*')$/;

/** The first line with a note of work to do that the change adds. 0 when that cannot be told apart. */
export function newTodoIn(before: SourceText, after: SourceText): number | undefined {
  const notes = (text: string): string[] => lines(text).filter((line) => TODO.test(line));
  const old = notes(before.text);
  if (notes(after.text).length <= old.length) return undefined;
  return lines(after.text).findIndex((line) => TODO.test(line) && !old.includes(line)) + 1;
}

/**
 * Whether a function only says that it is not implemented, returns an empty value, or returns a constant beside a TODO.
 * Hollowing it would swap one stub for another, and a test would tell them apart.
 */
export function isStub(part: Definition, file: Version): boolean {
  if (part.kind === "value" || part.end - part.start > LONGEST) return false;
  const body = textOf(part, file).replace(/^\{([\s\S]+)\}$/, "$1");
  const [only, ...more] = lines(body.replace(/"""[\s\S]*?"""|\/\*(?:(?!\/\*)[\s\S])*?\*\/|(^|[ \t])(#|\/\/).*/gm, ""))
    .map((line) => line.trim().replace(/;$/, ""))
    .filter(Boolean);
  if (only === undefined || more.length > 0 || only.includes(";")) return false;
  const value = only.replace(/^return |, nil$/g, "").replace(/^(?:Ok)?\((.+)\)$/, "$1");
  const above = file.text.lastIndexOf("\n", file.text.lastIndexOf("\n", part.head) - 1) + 1;
  const around = file.text.slice(above, part.end) + (/.*/.exec(file.text.slice(part.end))?.[0] ?? "");
  const givesUp = ONLY_A_STRING.test(only) || matchesAny(idiom("unfinished", file.path), only);
  const isEmpty = EMPTY.includes(value) || matchesAny(idiom("emptyValue", file.path), value);
  return (givesUp && SAYS_SO.test(only)) || isEmpty || (CONSTANT.test(value) && TODO.test(around));
}
