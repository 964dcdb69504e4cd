import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { BadReport, present } from "./report.js";

/** Maven reads HTML's entities too. It throws on what is not XML. */
export const rootOf = (text: string): XmlElement | undefined =>
  parseXml(text.trimStart(), { ignoreUndefinedEntities: true }).root ?? undefined;

export function rootIfAny(text: string | undefined): XmlElement | undefined {
  try {
    return rootOf(text ?? "");
  } catch {
    return undefined;
  }
}

export function reportRoot(text: string | undefined): XmlElement {
  const root = rootIfAny(present(text));
  if (!root) throw new BadReport("is cut off, or is not XML");
  return root;
}

/** The elements at a path such as "build/plugins/plugin". A `*` stands for any name. */
export const elementsAt = (from: XmlElement | undefined, path: string): XmlElement[] =>
  path
    .split("/")
    .reduce(
      (found, name) =>
        found.flatMap(({ children }) =>
          children.filter((each): each is XmlElement => each instanceof XmlElement && [each.name, "*"].includes(name)),
        ),
      from ? [from] : [],
    );

export const textsAt = (from: XmlElement | undefined, path: string): string[] =>
  elementsAt(from, path).flatMap(({ text }) => text.trim() || []);

export const textAt = (from: XmlElement | undefined, path: string): string | undefined => textsAt(from, path)[0];
