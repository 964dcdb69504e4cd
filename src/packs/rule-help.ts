// Where a tool explains its rules. A `rule` that is passed here needs no quoting, in an address or in a shell.
export interface RuleHelp {
  /** The page that lists or describes its rules. Several, where it stands for several programs. */
  docs: readonly string[];
  /** The rule's own page, where the report gives none. Undefined for a rule that has none that we know. */
  page?(rule: string): string | undefined;
  /** The site of the pages that its report gives, where that is not the one of `docs`. */
  site?: string;
  /** Its own command that explains the rule. */
  command?(rule: string): string | undefined;
  /** What silences one finding. */
  comment?(rule: string): string | undefined;
  /** Matches names that can be told for its rules with no run to go by. */
  shape?: RegExp;
  /** A name that zero-check has too is still this tool's. */
  hasNoneOfOurs?: boolean;
  /** In place of the usual sentences on what such a rule is, what to do, and what to do if it is wrong. */
  about?: string;
  fix?: string;
  ifWrong?: string;
}
