import { z } from "zod";
import type { DepsSettings } from "../../../../config/settings.js";
import { fromEvidence, inconclusive, type Outcome, type RawFinding } from "../../../../core/outcome.js";
import { blocks } from "../../../../core/state.js";
import { clip, lastLines, listed, oneLine } from "../../../../core/text.js";
import { readJson } from "../../../../formats/report.js";
import { isNetworkFailure } from "../../../common/failures.js";
import type { Dependency, Inventory } from "../../../ecosystem.js";
import { toolFailed, type ToolOutput } from "../../../tool.js";
import { rule, severityOf } from "../../advisories/policy.js";
import {
  type Advisory,
  advisorySchema,
  fixedVersion,
  isToolchainPackage,
  type Package,
  plainName,
  samePackage,
} from "../../advisories/record.js";

export const CANARY = "zero-check-canary.json";
export const FURTHER = "zero-check-further.json";
export const CONFIG = "osv-scanner.toml";

const scannedSchema = z.object({
  package: z.object({ name: z.string(), version: z.string(), ecosystem: z.string() }),
  vulnerabilities: z.array(advisorySchema).default([]),
  groups: z
    .array(
      z.object({
        ids: z.array(z.string()).min(1),
        aliases: z.array(z.string()).nullish(),
        max_severity: z.string().optional(),
        experimental_analysis: z.record(z.string(), z.object({ called: z.boolean() })).optional(),
      }),
    )
    .default([]),
});
const reportSchema = z.object({
  results: z.array(z.object({ source: z.object({ path: z.string() }), packages: z.array(scannedSchema) })).nullable(),
});

export interface OsvOutput extends ToolOutput, Pick<Inventory, "unused" | "imports"> {
  /** The file for a finding whose package has no line of its own. */
  file: string;
  dependencies: Dependency[];
  /** What listing the dependencies already found. */
  findings: RawFinding[];
  hasCanary: boolean;
  policy: DepsSettings;
  today: string;
}

export function readOsvScanner(seen: OsvOutput): Outcome {
  const { run } = seen;
  const complaints = { ...run, stdout: "" };
  if (run.code > 1 && isNetworkFailure(run.stderr)) {
    const remedy = "Let this machine reach osv.dev, or set `advisories` to a folder with OSV's exports.";
    return inconclusive("the advisory service cannot be reached", remedy, {
      output: clip(lastLines(run.stderr, 2), 600),
    });
  }
  if (run.code > 1) return toolFailed("osv-scanner", complaints);
  const sources = readJson(reportSchema, run.stdout).results ?? [];
  const of = (isCanary: boolean): z.infer<typeof scannedSchema>[] =>
    sources.filter(({ source }) => source.path.endsWith(CANARY) === isCanary).flatMap((each) => each.packages);
  const further = new Set(
    sources.filter(({ source }) => source.path.endsWith(FURTHER)).flatMap((each) => each.packages),
  );
  const unused = new Set(seen.unused?.map(keyOf));
  // A manifest's version of the toolchain is the least that it takes, and not the one that will build the code.
  const scanned = of(false).filter(
    (each) => further.has(each) || !(isToolchainPackage(each.package) || unused.has(keyOf(each.package))),
  );

  const findings = [...seen.findings, ...scanned.flatMap((each) => findingsFor(each, seen))];
  const examined = { count: scanned.length, unit: "packages" };
  const isPartial = /could not load db|not a valid JSON|Error during extraction/i.test(run.stderr);
  const otherwise = isPartial
    ? toolFailed("osv-scanner", complaints, "did not read all of its input")
    : unreported(
        seen,
        scanned.map((each) => each.package),
      );
  if (findings.some(blocks)) return fromEvidence(examined, findings, { otherwise });
  if (otherwise) return otherwise;
  if (seen.hasCanary && !of(true).some((each) => each.vulnerabilities.length > 0)) {
    const remedy = "Check the advisory database, the osv-scanner on PATH and its extra arguments.";
    return inconclusive("osv-scanner missed a package that is known to be vulnerable", remedy, {
      output: lastLines(run.stderr, 4),
    });
  }
  if (run.code !== 0 && ![...of(true), ...of(false)].some((each) => each.vulnerabilities.length > 0))
    return toolFailed("osv-scanner", complaints, "failed, and reported nothing");
  if (scanned.length === 0) {
    return inconclusive(
      `osv-scanner scanned none of the packages in ${seen.file}`,
      `Narrow the overrides in ${CONFIG}, if there is one.`,
    );
  }
  return fromEvidence(examined, findings);
}

const keyOf = ({ name, version }: Omit<Package, "ecosystem">): string => `${plainName(name)} ${version}`;

/** A scanner that does not know a lock file's format reads what it can of it, and says nothing of the rest. */
function unreported({ dependencies, run, file }: OsvOutput, scanned: readonly Package[]): Outcome | undefined {
  if (scanned.length === 0) return undefined;
  const ignored = [...run.stderr.matchAll(/^Package [^/\n]+\/(\S+)\/([^/\s]+) has been filtered out/gm)];
  const known = new Set([...scanned, ...ignored.map(([, name = "", version = ""]) => ({ name, version }))].map(keyOf));
  const missing = dependencies.filter((each) => !each.isAlias && !known.has(keyOf(each)));
  if (missing.length === 0) return undefined;
  return inconclusive(
    `osv-scanner did not scan ${listed([...new Set(missing.map(({ name, version }) => `${name} ${version}`))], 3)} in ${file}`,
    "Put a newer osv-scanner on PATH, since this one may not know that file's format. Check its extra arguments too.",
  );
}

function findingsFor(scanned: z.infer<typeof scannedSchema>, seen: OsvOutput): RawFinding[] {
  const { name, version } = scanned.package;
  const grouped = new Set(scanned.groups.flatMap((group) => group.ids));
  const groups = [
    ...scanned.groups,
    ...scanned.vulnerabilities.filter(({ id }) => !grouped.has(id)).map(({ id }) => ({ ids: [id] })),
  ];
  if (groups.length === 0) return [];
  const named = seen.dependencies.filter((each) => samePackage(each.name, name));
  const exact = named.filter((each) => each.version === version);
  const places = exact.length > 0 ? exact : named;
  // One finding for each file that has the package.
  const inFiles: Partial<Dependency>[] = places.filter(
    (each, at) => places.findIndex((other) => other.path === each.path) === at,
  );

  return groups.flatMap((group: z.infer<typeof scannedSchema>["groups"][number]) => {
    const advisories = scanned.vulnerabilities.filter(({ id }) => group.ids.includes(id));
    const id = group.ids[0] ?? "";
    const severity = severityOf(
      group.max_severity,
      advisories.map((each) => each.database_specific?.severity),
    );
    const ruling = rule([...group.ids, ...(group.aliases ?? [])], severity, seen.policy, seen.today);
    const analyses = Object.values(group.experimental_analysis ?? {});
    const isUnreachable =
      analyses.length > 0 ? analyses.every(({ called }) => !called) : isNotImported(advisories, name, seen.imports);
    const summary = clip(
      oneLine(advisories.map((each) => each.summary ?? each.details).find(Boolean) ?? "no summary"),
      200,
    );
    const fixed = fixedVersion(advisories, scanned.package);
    return (inFiles.length > 0 ? inFiles : [{}]).map(({ path: file, line, via }): RawFinding => ({
      rule: id,
      severity: ruling.blocks && !isUnreachable ? "error" : "warning",
      message: [
        `${name} ${version}${via ? `, which ${via} brings in,` : ""} has ${id}${severity ? ` (${severity})` : ""}: ${summary.replace(/\.$/, "")}.`,
        fixed ? `Fixed in ${fixed}.` : "No version has a fix yet.",
        ...(isUnreachable ? ["This module does not reach the vulnerable code."] : []),
        ...(ruling.note ? [ruling.note] : []),
      ].join(" "),
      path: file ?? seen.file,
      line,
      // Half of a surrogate pair cannot be encoded.
      url: `https://osv.dev/${encodeURIComponent(Buffer.from(id).toString())}`,
      subject: name,
    }));
  });
}

/** Whether the advisories name the packages that the flaw is in, and the build imports none of them. */
function isNotImported(advisories: readonly Advisory[], name: string, imports: readonly string[] | undefined): boolean {
  const affected = advisories.flatMap((each) => each.affected).filter((each) => each.package?.name === name);
  const named = affected.flatMap((each) => each.ecosystem_specific?.imports ?? []);
  return imports !== undefined && named.length > 0 && !named.some(({ path }) => imports.includes(path));
}
