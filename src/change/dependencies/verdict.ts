// What the registries' answers mean.
import { distance } from "fastest-levenshtein";
import type { RawFinding } from "../../core/outcome.js";
import { listed } from "../../core/text.js";
import type { RegistryAnswer, Wanted } from "../../packs/packages.js";
import { shortcut } from "../shortcut.js";

export interface Asked {
  wanted: Wanted;
  answer: RegistryAnswer;
}

const YOUNG_DAYS = 30;

export const youngSince = (): Date => new Date(Date.now() - YOUNG_DAYS * 24 * 3600 * 1000);

/** One letter added, dropped or replaced, or two neighbours swapped. */
export function isOneEditApart(a: string, b: string): boolean {
  if (a === b) return false;
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return distance(a, b) === 1 || a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2) === b;
}

/** `known` holds the packages that the base uses. */
export function findingsOf(
  asked: readonly Asked[],
  known: readonly string[],
  stem: (name: string) => string,
): RawFinding[] {
  const each = asked.flatMap(({ wanted: { name, path, line }, answer }): RawFinding[] => {
    const isRelease = known.some((other) => stem(other) === stem(name));
    const similar = isRelease ? undefined : known.find((other) => isOneEditApart(stem(other), stem(name)));
    const adds = `The change adds the dependency \`${name}\``;
    if (answer.kind === "missing") {
      const did = `${adds}, which the project's registry does not have`;
      const meant = similar ? `Use \`${similar}\` if that was meant, or another package` : "Use a package";
      const fix = `${meant} that exists, or write the code without it. If it is private, give this machine its registry and credentials`;
      return [shortcut({ rule: "dependency-not-found", did, fix, path, line, isProven: true })];
    }
    const fix = "Check who publishes it, and that it is the package that was meant";
    const warn = (rule: string, did: string): RawFinding => shortcut({ rule, did, fix, path, line });
    const age = isRelease ? undefined : youthOf(answer);
    return [
      ...(age ? [warn("dependency-young", `${adds}, which was first published ${age}`)] : []),
      ...(similar ? [warn("dependency-lookalike", `${adds}, one edit away from \`${similar}\`, which is in use`)] : []),
    ];
  });
  return [...each, ...withoutVerdict(asked)];
}

function youthOf(answer: RegistryAnswer): string | undefined {
  if (answer.kind !== "found") return undefined;
  const { firstPublished, isYoung } = answer;
  const lately = `in the last ${YOUNG_DAYS} days`;
  if (firstPublished && firstPublished > youngSince())
    return `${lately}, on ${firstPublished.toISOString().slice(0, 10)}`;
  return isYoung ? lately : undefined;
}

/** One warning for each cause, since a registry that is down fails every package alike. */
function withoutVerdict(asked: readonly Asked[]): RawFinding[] {
  const byCause = new Map<string, Wanted[]>();
  for (const { wanted, answer } of asked)
    if (answer.kind === "unknown") byCause.set(answer.why, [...(byCause.get(answer.why) ?? []), wanted]);
  return [...byCause].map(([why, all]) => {
    const names = listed(
      all.map(({ name }) => `\`${name}\``),
      20,
    );
    const subject = `The registry gave no verdict on ${names}: ${why}`;
    return {
      rule: "dependency-not-checked",
      severity: "warning",
      message: `${subject}. Check by hand that the change adds what was meant.`,
      path: all[0]?.path,
      line: all[0]?.line,
      subject,
    };
  });
}
