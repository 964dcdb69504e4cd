// How a language's code and failures read. Where a name is captured, it is the first group, and the pattern is global.
type Patterns = readonly RegExp[];

export interface Idioms {
  /** A file that is a program's entry. Those are all much alike. */
  entryPoint?: Patterns;
  deprecation?: Patterns;

  /** Text that declares tests, in a file whose name does not show it. */
  declaresTests: Patterns;
  /** Looser than that, for a folder that may or may not be a suite. */
  mayDeclareTests?: Patterns;
  /** A command that runs tests, besides one with the word "test". */
  testCommand?: Patterns;
  /** Captures the name of an environment variable that code reads, and of a program that it looks for. */
  variableLookup?: Patterns;
  programLookup?: Patterns;
  /** Captures the name of an environment variable that a failure may be for want of. */
  unsetVariable?: Patterns;
  /** A skip's reason that names another implementation of the language. */
  otherRuntime?: Patterns;
  /** Code that can stand between a test and its result. */
  harness: Patterns;
  /** An assertion that only asks whether something exists, unless it also `asksMore`. */
  onlyExists: Patterns;
  asksMore?: Patterns;
  /** Code that looks at which names exist. */
  asksForNames: Patterns;

  /** Captures what a failure says does not exist. */
  missingName: Patterns;
  /** Words of that kind which are about an empty value, and not about a name. Global. */
  missingOnEmpty?: Patterns;
  /** A failure on a name that was never declared, and one on a call that does not fit. */
  undeclaredName?: Patterns;
  wrongCall?: Patterns;
  /** Captures what follows a failure's word for an unknown key. */
  unknownKey?: Patterns;
  /** How code ends that was handed an empty value, as against a test that found a wrong one. */
  crash: Patterns;
}
