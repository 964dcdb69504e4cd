import { type EnvChanges, which } from "./environment.js";
import { type Command, execute, type Exit } from "./process.js";

// A container's checkout often belongs to another user. Trusting it costs nothing, as its tests are run anyway.
const OPTIONS = ["-c", "safe.directory=*", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false"];
const SECONDS = 600;

export function runGit(
  cwd: string,
  args: readonly string[],
  env: EnvChanges = {},
  streams: Pick<Command, "input" | "stdout"> = {},
): Promise<Exit> {
  // A replacement would show another commit or file than the one that is pushed.
  const quiet = { GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", GIT_NO_REPLACE_OBJECTS: "1", LC_ALL: "C" };
  // Windows would look in `cwd` first, and run a git.cmd of the repository's.
  const [program = "git", ...own] = process.platform === "win32" ? [which("git"), "-c", "core.longpaths=true"] : [];
  return execute(
    {
      program,
      args: [...OPTIONS, ...own, ...args],
      cwd,
      env: { ...quiet, ...env },
      whole: ["stdout"],
      isPlain: true,
      ...streams,
    },
    SECONDS,
  );
}

/** What git printed, less the last line end, or undefined when it failed. */
export async function git(cwd: string, ...args: string[]): Promise<string | undefined> {
  const exit = await runGit(cwd, args);
  return exit.code === 0 ? exit.stdout.replace(/\n$/, "") : undefined;
}

export const splitNul = (output: string): string[] => output.split("\0").filter(Boolean);
