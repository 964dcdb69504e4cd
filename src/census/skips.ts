// Counts skipped tests by their reason, and tells which of them only want something that this machine lacks.
import type { TestRecord } from "../core/outcome.js";
import { capturesOf, matchesAny } from "../core/patterns.js";
import type { Tree } from "../core/repository.js";
import type { Skip } from "../core/results.js";
import { clip, lines, oneLine } from "../core/text.js";
import { idiom } from "../packs/registry.js";
import { which } from "../system/environment.js";

const MOST_REASONS = 50;
/** The condition of a skip stands this near to it. */
const NEAR = 3;

const NAMES_MODULE = /could not import ['"]([^'"]+)/;
const NAMES_VARIABLE = /\b[A-Z][A-Z\d]{0,40}(?:_[A-Z\d]{1,40}){1,9}\b/g;
const SAYS_MISSING = [
  /\b(not|n't) (be )?(set|configured|installed|found|available|running|reachable|present|provided)\b/i,
  /\b(missing|unset|unavailable|unreachable|refused)\b/i,
  /\b(cannot|could not|unable to|failed to) (connect|reach|find)\b/i,
  /\b(requires?|required|needs?|no|set)\b/i,
];
/** Nothing that a step could install would have these run. */
const OTHER_SYSTEM = [
  /\b(windows|win32|mac ?os|osx|darwin|linux|unix|posix|\w{0,9}bsd)\b/i,
  /\b(platform|system|version|root|\d\d-bit)\b|(?<![.\d])\d{1,3}\.\d{1,3}(?![.\d]{3})|[<>]=? ?\d/i,
  /\b(flaky|slow|short|todo|fixme|broken|longer|yet|supported|implemented|needed|no need)\b/i,
];

export function skipsOf(
  tests: readonly TestRecord[],
  tree: Tree,
  env: Readonly<Record<string, string | undefined>>,
  clean: (text: string) => string,
): Skip[] {
  const skips = new Map<string, Skip>();
  const sites = new Map<string, string | undefined>();
  for (const { status, file, skip = {} } of tests) {
    if (status !== "skipped") continue;
    const said = clip(oneLine(clean(skip.reason ?? "")), 200);
    const site = JSON.stringify([file, skip]);
    if (!sites.has(site))
      sites.set(site, skip.isUnconditional ? undefined : missingFor(said, codeNear(file, skip.line, tree), file, env));
    const missing = sites.get(site);
    const reason = said || (missing ? `${missing} is missing` : "no reason given");
    const key = skips.size < MOST_REASONS || missing ? `${reason}\0${missing}` : "others";
    const known = skips.get(`${reason}\0${missing}`) ?? skips.get(key);
    if (known) known.count += 1;
    else skips.set(key, { reason: key === "others" ? "other reasons" : reason, count: 1, missing });
  }
  return [...skips.values()].sort((a, b) => b.count - a.count);
}

/** The lines that decide a skip, with those that define the names in them. Without a line, those of all the file's. */
function codeNear(file: string | undefined, line: number | undefined, tree: Tree): string {
  const all = lines((file && tree.text(file)) ?? "");
  const near = line
    ? all.slice(Math.max(0, line - 1 - NEAR), line + NEAR)
    : all.flatMap((text, at) => (/skip|runIf/i.test(text) ? all.slice(Math.max(0, at - 1), at + 1) : []));
  const names = new Set(near.join("\n").match(/\w+/g));
  const definitions = all.filter((text) => names.has(/^(?:\w+ )?(\w+) ?=/.exec(text)?.[1] ?? ""));
  return [...near, ...definitions].join("\n");
}

function missingFor(
  reason: string,
  code: string,
  file: string | undefined,
  env: Readonly<Record<string, string | undefined>>,
): string | undefined {
  const isUnset = (name: string): boolean => !env[name] && name !== "CI";
  const saysMissing = matchesAny(SAYS_MISSING, reason);
  const named =
    NAMES_MODULE.exec(reason)?.[1] ??
    capturesOf(idiom("variableLookup", file), code).find(isUnset) ??
    capturesOf(idiom("programLookup", file), code).find((name) => !which(name));
  if (matchesAny([...OTHER_SYSTEM, ...idiom("otherRuntime", file)], reason) && !(named && reason.includes(named)))
    return undefined;
  return named ?? (saysMissing ? (reason.match(NAMES_VARIABLE)?.find(isUnset) ?? reason) : undefined);
}
