// The commands by which a repository has its code checked. They show which checkers it chose, and how it calls them.
export interface Call {
  /** Less what only starts the program. A hook is its id and arguments, and an action is `uses:` and its name. */
  words: readonly string[];
  folder: string;
  /** The file that has it. */
  source: string;
  /** A workflow runs it, or pre-commit does. Any other is only there to be run by hand. */
  isEnforced: boolean;
  /** Its job fails when a file has changed, so a formatter that writes is a check too. */
  isCompared?: boolean;
  /** The release that an action is asked for. */
  release?: string;
  /** The words of the commands that install packages for it. */
  installed?: readonly string[];
  /** The values that its job gives an action's input, such as `python-version`, in the runs that reach it. */
  inputs?: (name: string) => string[];
  hook?: Hook;
}

/** What pre-commit does around a command. */
export interface Hook {
  /** For one that has an environment of its own: the release, and the packages beside it. */
  isolated?: { version?: string; packages: readonly string[] };
  takes(file: string): boolean;
  passesFiles: boolean;
  /** Without them it has the arguments that its maker gave it. */
  hasArguments: boolean;
}

export interface Usage {
  /** Whether a workflow of the repository's own runs tests or a linter. */
  hasCi: boolean;
  /** Those of the workflows come first, then the hooks. */
  calls: readonly Call[];
}
