// Which files each check is for.
import { type CheckName, hasTrait } from "../core/checks.js";
import type { Repository } from "../core/repository.js";
import type { Pack } from "../packs/pack.js";
import { packOf, PACKS } from "../packs/registry.js";
import { isLock, isManifest } from "../projects/roles.js";

/** The pack whose tools are to read the file. */
export const languageOf = (file: string): Pack | undefined =>
  packOf(file) ?? PACKS.find(({ files }) => files.otherSource?.test(file));

/** Undefined for a check that reads no files. For tests it reads the file, so ask only about those that did not run. */
export function populationOf(check: CheckName, repo: Repository): ((file: string) => boolean) | undefined {
  if (hasTrait(check, "readsAll")) return () => true;
  if (hasTrait(check, "readsSources")) return (file) => languageOf(file) !== undefined;
  if (hasTrait(check, "readsTests")) return (file) => packOf(file)?.tests.areDeclaredIn(file, repo) ?? false;
  if (!hasTrait(check, "readsManifests")) return undefined;
  const known = new Set([
    ...repo.projects.flatMap(({ manifests }) => manifests),
    ...[...repo.passedOver, ...repo.unchecked].map(({ path }) => path),
  ]);
  return (file) => known.has(file) || isManifest(file) || isLock(file);
}
