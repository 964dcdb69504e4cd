import { oneLine } from "../../../core/text.js";

export interface Requirement {
  /** Normalised. Empty for a bare path or URL. */
  name: string;
  /** A PEP 440 range, or empty. */
  range: string;
  origin: "registry" | "url" | "local";
  /** Whether an environment marker decides if it applies. */
  conditional: boolean;
  /** As a line of a requirements file. */
  text: string;
  path: string;
  line?: number;
}

export const normalise = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "-");

const CLAUSE = String.raw`(?:===?|[<>!~]=|[<>]) ?[\w.*+!-]+`;
const NAMED = new RegExp(
  String.raw`^([A-Za-z0-9][\w.-]*) ?(?:\[[^\]]*\])? ?(?:@ ?(\S+)|\(? ?(${CLAUSE}(?: ?, ?${CLAUSE})*)? ?,? ?\)?) ?(;.+)?$`,
);

/** Undefined when the text is no requirement. */
export function parseRequirement(written: string, path: string, line?: number): Requirement | undefined {
  const text = written.trim();
  const target = text.replace(/^(-e|--editable)[\s=]*/, "");
  const place = { text, path, line };
  const [, name, url, range = "", marker] =
    /\.(whl|zip|tar\.gz)$/.test(target) && !target.includes("@") ? [] : (NAMED.exec(oneLine(target)) ?? []);
  const originOf = (address: string): "url" | "local" =>
    /^(?!file:)[a-z+]+:\/\/|^git\+/.test(address) ? "url" : "local";
  if (name && target === text) {
    const origin = url ? originOf(url) : "registry";
    return {
      name: normalise(name),
      range: range.replace(/\s/g, ""),
      origin,
      conditional: marker !== undefined,
      ...place,
    };
  }
  if (target === text && !/^[.$]|^\S*[\\/]|^\S+\.(whl|zip|tar\.gz)$/.test(target)) return undefined;
  const egg = name && url ? name : (/[#&]egg=([\w.-]+)/.exec(target)?.[1] ?? "");
  return { name: normalise(egg), range: "", origin: originOf(url ?? target), conditional: false, ...place };
}
