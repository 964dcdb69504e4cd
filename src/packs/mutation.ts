// What coverage and mutation need to know of a language, besides its syntax tree.
export interface MutationRules {
  /** Whether code outside functions runs when its file is loaded. */
  runsTopLevel: boolean;
  /** Operators as they are written, each with what takes its place. Those of `COMMON_SWAPS` go without saying. */
  swaps: Readonly<Record<string, string>>;
  /** How true and false are spelt. */
  booleans: readonly [string, string];
  negated(condition: string): string;
  /** A value that any function may return. Absent where types would refuse one. */
  missingValue?: string;
  /** What stands where a statement was taken out. */
  noStatement: string;
  /** Matches what a call is to, where it only reports, waits or reserves room. */
  incidentalCalls: RegExp;
  /** Matches a condition that is about how the file is run. */
  incidentalConditions?: RegExp;
  /** Matches what a run of tests says when the code did not compile. */
  unbuilt: RegExp;
}

/** By kind, the subtlest first: a comparison's boundary, then logic, then arithmetic. */
export const COMMON_SWAPS: readonly Readonly<Record<string, string>>[] = [
  { "<": "<=", "<=": "<", ">": ">=", ">=": ">" },
  { "&&": "||", "||": "&&", "==": "!=", "!=": "==" },
  { "+": "-", "-": "+", "*": "/", "/": "*", "%": "*", "<<": ">>", ">>": "<<", "&": "|", "|": "&" },
  { "+=": "-=", "-=": "+=", "*=": "/=", "/=": "*=", "|=": "&=", "&=": "|=" },
];
