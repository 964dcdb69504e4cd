// A build file sets its linters up among much else. Integrity needs the new file with the old file's linters.
import { XmlElement, XmlText } from "@rgrove/parse-xml";
import { diffArrays } from "diff";
import { lines } from "../../../core/text.js";
import { elementsAt, rootIfAny, textAt } from "../../../formats/xml.js";
import { LINTERS } from "./linters.js";
import { codeOf } from "./sources.js";

const LINTER = /checkstyle|\b(pmd|cpd)|spotbugs|spotless|detekt|ktlint|kotlinter|javaformat/i;
const HOLDERS = ["properties", "build/plugins", "build/pluginManagement/plugins"];
const MOST_EDITS = 2000;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (each) => `&#${each.charCodeAt(0)};`);

function written({ name, attributes, children }: XmlElement): string {
  const head = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  const body = children.map((each) =>
    each instanceof XmlElement ? written(each) : each instanceof XmlText ? escaped(each.text.trim()) : "",
  );
  return `<${name}${head.join("")}>${body.join("")}</${name}>`;
}

const isOfLinter = (element: unknown): boolean =>
  element instanceof XmlElement &&
  (element.name === "plugin"
    ? LINTERS.some(({ maven }) => maven.plugin === textAt(element, "artifactId"))
    : LINTER.test(element.name));

function made(parent: XmlElement, name: string): XmlElement {
  const [found = new XmlElement(name)] = elementsAt(parent, name);
  if (!parent.children.includes(found)) parent.children.push(found);
  return found;
}

export function pomWithOldLinters(oldText: string, newText: string): string | undefined {
  const [older, newer] = [rootIfAny(oldText), rootIfAny(newText)];
  if (!older || !newer) return undefined;
  const profiles = elementsAt(newer, "profiles/profile").map((profile): [XmlElement | undefined, XmlElement] => [
    elementsAt(older, "profiles/profile").find((each) => textAt(each, "id") === textAt(profile, "id")),
    profile,
  ]);
  let isChanged = false;
  for (const [from, to] of [[older, newer] as const, ...profiles]) {
    for (const path of HOLDERS) {
      const [was = [], is = []] = [from, to].map((side) => elementsAt(side, `${path}/*`).filter(isOfLinter));
      if (was.map(written).join() === is.map(written).join()) continue;
      const holder = path.split("/").reduce(made, to);
      holder.children = [...holder.children.filter((each) => !isOfLinter(each)), ...was];
      isChanged = true;
    }
  }
  return isChanged ? written(newer) : undefined;
}

/** Each line, marked with whether it names a linter or is inside a block that does. */
function marked(text: string): string[] {
  const code = lines(codeOf(text));
  let depth = 0;
  return lines(text).map((line, at) => {
    // A library for the code, such as spotbugs-annotations, is no setting.
    const isLibrary = /^\s*(\w{0,40}([iI]mplementation|Only)|api)\b/.test(line);
    const isOwn = depth > 0 || (code[at]?.trim() !== "" && LINTER.test(line) && !isLibrary);
    if (isOwn) for (const [mark] of code[at]?.matchAll(/[{}()]/g) ?? []) depth += /[{(]/.test(mark) ? 1 : -1;
    depth = Math.max(depth, 0);
    return `${isOwn ? "+" : "-"}${line}`;
  });
}

export function scriptWithOldLinters(oldText: string, newText: string): string | undefined {
  const isOwn = (line: string): boolean => line.startsWith("+");
  const parts = diffArrays(marked(oldText), marked(newText), { maxEditLength: MOST_EDITS }) ?? [];
  if (!parts.some(({ added, removed, value }) => (added || removed) && value.some(isOwn))) return undefined;
  return parts
    .flatMap(({ added, removed, value }) => value.filter((line) => (isOwn(line) ? !added : !removed)))
    .map((line) => line.slice(1))
    .join("\n");
}
