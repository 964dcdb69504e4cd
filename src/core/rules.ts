// The rules by which a task says that it could not load what it was to check.
type Trait =
  /** Every task of the project reports it, and it is listed once. */
  | "isShared"
  /** Its message says what to do, so the check's advice is left out. */
  | "explainsItself"
  /** It is the cause of much else, so an agent is told of it first. */
  | "comesFirst"
  /** The tool examined little or nothing, so it blocks however old it is. */
  | "isNeverWaived";

const OF_DEPENDENCIES: Trait[] = ["isShared", "explainsItself", "comesFirst", "isNeverWaived"];

const LOAD_FAILURES = new Map<string, Trait[]>([
  ["invalid-manifest", OF_DEPENDENCIES],
  ["stale-lock", OF_DEPENDENCIES],
  ["unresolvable-dependencies", OF_DEPENDENCIES],
  ["compile-error", ["explainsItself", "comesFirst", "isNeverWaived"]],
  ["invalid-syntax", ["explainsItself", "comesFirst"]],
  ["collection-error", ["comesFirst"]],
  ["typecheck", ["isNeverWaived"]],
  ["command-failed", ["isNeverWaived"]],
]);

export const loadFailure = (rule: string, trait: Trait): boolean => LOAD_FAILURES.get(rule)?.includes(trait) ?? false;
