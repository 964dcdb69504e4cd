// Lists of short patterns, in place of one long one.
export const matchesAny = (patterns: readonly RegExp[], text: string): boolean =>
  patterns.some((pattern) => text.search(pattern) >= 0);

/** The first group of every match. The patterns must be global. */
export const capturesOf = (patterns: readonly RegExp[], text: string): string[] =>
  patterns.flatMap((pattern) => [...text.matchAll(pattern)].flatMap((match) => match[1] ?? []));

export const withoutMatches = (patterns: readonly RegExp[], text: string): string =>
  patterns.reduce((rest, pattern) => rest.replace(pattern, ""), text);

/** One pattern that matches what any of the parts does. */
export const anyOf = (parts: readonly RegExp[], flags = ""): RegExp =>
  new RegExp(parts.map((part) => `(?:${part.source})`).join("|"), flags);

export const words = (text: string): string[] => text.trim().split(/\s+/);
