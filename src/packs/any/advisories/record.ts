import { z } from "zod";
import type { Advisories } from "../../pack.js";
import { PACKS } from "../../registry.js";

/** The fields of an OSV record that are read. */
export const advisorySchema = z.object({
  id: z.string(),
  summary: z.string().optional(),
  details: z.string().optional(),
  withdrawn: z.string().optional(),
  database_specific: z.object({ severity: z.unknown().optional() }).nullish(),
  affected: z
    .array(
      z.object({
        package: z.object({ ecosystem: z.string(), name: z.string() }).optional(),
        ecosystem_specific: z
          .object({ imports: z.array(z.object({ path: z.string() })) })
          .optional()
          .catch(undefined),
        versions: z.array(z.string()).optional(),
        ranges: z
          .array(
            z.object({
              type: z.string(),
              events: z.array(z.object({ introduced: z.string(), fixed: z.string() }).partial()),
            }),
          )
          .optional(),
      }),
    )
    .default([]),
});

export type Advisory = z.infer<typeof advisorySchema>;

export interface Package {
  ecosystem: string;
  name: string;
  version: string;
}

export const plainName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "-");
export const samePackage = (a: string, b: string): boolean => plainName(a) === plainName(b);

const advisoriesOf = (ecosystem: string): Advisories | undefined =>
  PACKS.find(({ advisories }) => advisories.name === ecosystem)?.advisories;

export const isToolchainPackage = ({ ecosystem, name }: Omit<Package, "version">): boolean =>
  advisoriesOf(ecosystem)?.toolchain?.includes(name) ?? false;

/** The first version after the one in use that has the fix. */
export function fixedVersion(
  advisories: readonly Advisory[],
  { ecosystem, name, version }: Package,
): string | undefined {
  const order = advisoriesOf(ecosystem);
  const fixes = advisories
    .flatMap((advisory) => advisory.affected)
    .filter((affected) => samePackage(affected.package?.name ?? "", name))
    .flatMap((affected) => affected.ranges ?? [])
    .filter((range) => range.type !== "GIT")
    .flatMap((range) => range.events.flatMap((event) => event.fixed ?? []));
  if (!order || ![version, ...fixes].every((each) => order.isVersion(each))) return fixes.at(-1);
  return fixes.filter((fix) => order.compare(fix, version) > 0).sort((a, b) => order.compare(a, b))[0];
}

/** A package version that the record plainly covers, if one can be told. */
export function affectedPackage(advisory: Advisory, ecosystem: string): Package | undefined {
  for (const { package: named, versions, ranges = [] } of advisory.withdrawn ? [] : advisory.affected) {
    const [first, second] = ranges.find((range) => range.type !== "GIT")?.events ?? [];
    const fromStart = first?.introduced === "0" && !/^0(\.0)*(?![.\d])/.test(second?.fixed ?? "") ? "0.0.0" : undefined;
    const version = versions?.[0] ?? (first?.introduced === "0" ? fromStart : first?.introduced);
    if (named?.ecosystem === ecosystem && version && !isToolchainPackage(named))
      return { ecosystem, name: named.name, version };
  }
  return undefined;
}
