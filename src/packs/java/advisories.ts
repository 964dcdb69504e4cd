import type { Advisories } from "../pack.js";

/** In Maven's order. Any other word comes after these, and a number after any word. */
const QUALIFIERS = [
  /^a(lpha)?$/,
  /^b(eta)?$/,
  /^m(ilestone)?$/,
  /^(rc|cr)$/,
  /^snapshot$/,
  /^(|0+|ga|final|release)$/,
  /^sp$/,
];

function rankOf(part: string): number {
  const known = QUALIFIERS.findIndex((pattern) => pattern.test(part));
  return known >= 0 ? known : QUALIFIERS.length + (/^\d/.test(part) ? Number(part) : 0);
}

function compare(a: string, b: string): number {
  const [first = [], second = []] = [a, b].map((version): string[] => version.toLowerCase().match(/\d+|[a-z]+/g) ?? []);
  for (let at = 0; at < Math.max(first.length, second.length); at += 1) {
    const [mine, theirs] = [first[at] ?? "", second[at] ?? ""];
    const order =
      rankOf(mine) - rankOf(theirs) || (rankOf(mine) === QUALIFIERS.length ? mine.localeCompare(theirs, "en") : 0);
    if (order !== 0) return order;
  }
  return 0;
}

export const javaAdvisories: Advisories = {
  name: "Maven",
  canary: { name: "org.apache.logging.log4j:log4j-core", version: "2.14.1" },
  isVersion: (text) => /^\d/.test(text),
  compare,
};
