// How a pack reads the commands of a repository's own CI. Nothing here runs one.
import type { Repository } from "../core/repository.js";

export interface CiPlace {
  /** From the checked folder. */
  folder: string;
  repo: Repository;
}

/** Shell text that a command stands for, such as a script of the package's. */
export interface Expansion {
  text: string;
  env?: Record<string, string>;
}

/** Commands that a file keeps for a task runner. */
export interface DeclaredTask {
  text: string;
  /** From the place's folder. */
  file: string;
  /** Whether a workflow's command runs them, where that call is not followed. `workflows` is the text of them all. */
  isRunBy?: (words: readonly string[], workflows: string) => boolean;
}

/** What a command is, and what it says of how the project is checked. */
export interface Lesson {
  /** zero-check does an install itself. A build belongs before the tests, and `machine` in the workflow. */
  role: "test" | "lint" | "install" | "build" | "machine";
  /** The task that does the same. */
  tool?: string;
  /** Flags that make the tool do more, and flags that make it do less. None of them may name a program to run. */
  adds?: string[];
  narrows?: string[];
  tags?: string[];
  extras?: string[];
}

export interface CiReader {
  /** The variables that set its tools up, which `init` does not carry over. */
  toolVariables: RegExp;
  /** The command without what only starts it in the project's environment. `inner` is a folder that it is started in. */
  unwrap?(words: readonly string[]): { words: string[]; extras?: string[]; inner?: string } | undefined;
  expand?(words: readonly string[], place: CiPlace): Expansion[] | undefined;
  tasks?: (place: CiPlace) => DeclaredTask[];
  learn(words: readonly string[], place: CiPlace): Lesson | undefined;
}

/** The values of a flag, written apart or after `=`. */
export const valuesOf = (words: readonly string[], flag: RegExp): string[] =>
  words.flatMap((word, at) => {
    const [name = "", ...value] = word.split("=");
    return flag.test(name) ? (value.length > 0 ? value.join("=") : (words[at + 1] ?? [])) : [];
  });

/** The names in lists such as "a,b" or "a b". One with a variable in it is passed over. */
export const namesIn = (lists: readonly string[]): string[] =>
  lists.flatMap((list) => list.split(/[, ]+/)).filter((name) => /^\w[\w./-]*$/.test(name));
