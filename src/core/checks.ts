// Each check, and all that sets it apart from the others.
export const CHECKS = ["secrets", "lint", "sast", "deps", "tests", "integrity", "coverage", "intent"] as const;
export type CheckName = (typeof CHECKS)[number];

export type Trait =
  /** Clean secrets and dependencies say nothing about code, so one check with this must pass. */
  | "checksCode"
  /** It reads and does not run the code. Its findings can be hidden by settings, and waived if the base had them. */
  | "scans"
  /** Its tools pass over what .gitignore names. */
  | "obeysGitignore"
  /** A comment that hides one of its findings only warns, since that is everyday practice. */
  | "allowsSuppression"
  /** It runs the project's code, which can read anything. */
  | "runsCode"
  /** A project's `setup` command comes first. */
  | "needsSetup"
  /** Its census is of all files, of source files, of manifests and lock files, or of the files that declare tests. */
  | "readsAll"
  | "readsSources"
  | "readsManifests"
  | "readsTests"
  /** A source file that it misses is unchecked, unless another check read it. */
  | "ownsSources"
  /** It gets tasks that no plan lists, from the comparison with the base. It is off until it applies, and runs on one shard. */
  | "judgesChange"
  /** Of those, it joins whenever there is a base. It skips when the change gives it nothing, which `strict` allows. */
  | "joinsWithBase"
  /** Of those, it runs on every shard after all, and `merge` adds the parts up. */
  | "addsUp";

const TRAITS: Record<CheckName, readonly Trait[]> = {
  secrets: ["scans", "obeysGitignore", "readsAll"],
  lint: ["checksCode", "scans", "obeysGitignore", "allowsSuppression", "needsSetup", "readsSources", "ownsSources"],
  sast: ["checksCode", "scans", "obeysGitignore", "readsSources"],
  deps: ["scans", "readsManifests"],
  tests: ["checksCode", "runsCode", "needsSetup", "readsTests"],
  integrity: ["judgesChange", "joinsWithBase"],
  coverage: ["judgesChange", "joinsWithBase", "addsUp"],
  intent: ["judgesChange", "runsCode", "needsSetup"],
};

export const hasTrait = (check: CheckName, trait: Trait): boolean => TRAITS[check].includes(trait);
export const checksWith = (trait: Trait): CheckName[] => CHECKS.filter((check) => hasTrait(check, trait));
