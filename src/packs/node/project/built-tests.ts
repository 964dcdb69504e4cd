import { nameOf } from "../../../core/paths.js";

export const stemOf = (file: string): string => file.replace(/\.[cm]?[jt]sx?$/, "");

/** The sources of test files that ran from a build's output, such as dist/a.test.js for src/a.test.ts. */
export function sourcesOfBuilt(ran: readonly string[], scope: readonly string[]): string[] {
  const [listed, hasRun] = [new Set(scope), new Set(ran)];
  const byName = new Map<string, string[]>();
  for (const file of scope.filter((each) => !hasRun.has(each)))
    if (!byName.get(nameOf(stemOf(file)))?.push(file)) byName.set(nameOf(stemOf(file)), [file]);
  const shared = (a: string, b: string): number => {
    const [ours, theirs] = [stemOf(a).split("/").reverse(), stemOf(b).split("/").reverse()];
    return [...ours, undefined].findIndex((part, at) => part !== theirs[at] || part === undefined);
  };
  return ran.flatMap((output) => {
    const candidates = (byName.get(nameOf(stemOf(output))) ?? []).filter(
      (file) =>
        !listed.has(output) ||
        (/\.[cm]?tsx?$/.test(file) &&
          /\.[cm]?js$/.test(output) &&
          shared(file, output) >= output.split("/").length - 1),
    );
    return candidates.sort((a, b) => shared(b, output) - shared(a, output)).slice(0, 1);
  });
}
