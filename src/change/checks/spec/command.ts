// A judge that is a command of the user's: the question on standard input, the reply on standard output.
import { halt, inconclusive } from "../../../core/outcome.js";
import { lastLines } from "../../../core/text.js";
import { JUDGE_KEY } from "../../../system/environment.js";
import { execute } from "../../../system/process.js";
import { shellCommand } from "../../../system/shell.js";
import type { Ask } from "./prompt.js";

export interface JudgeCommand {
  line: string;
  /** The base's tree, so that a change cannot edit the script that judges it and is given the key. */
  cwd: string;
  key?: string;
  /** For all its runs together. */
  seconds: number;
}

export function commandJudge({ line, cwd, key, seconds }: JudgeCommand): Ask {
  const deadline = Date.now() + seconds * 1000;
  return async ({ instructions, material }) => {
    const input = `${instructions}\n\n${material}\n`;
    const { code, trouble, stdout, stderr } = await execute(
      { ...shellCommand(line), cwd, env: { [JUDGE_KEY]: key }, input, whole: ["stdout"] },
      Math.max(0, deadline - Date.now()) / 1000,
    );
    if (code === 0) return stdout;
    if (trouble?.kind === "timeout")
      halt(inconclusive(`the judge gave no answer in ${seconds} s`, "Use a faster judge, or raise `timeout`."));
    const how =
      code === null ? `did not end by itself (${trouble?.detail || trouble?.kind})` : `exited with code ${code}`;
    const remedy =
      "Make the command in `judge` work. It runs in a copy of the base, so a script must be committed there. An address must start with http:// or https://.";
    return halt(inconclusive(`the judge's command ${how}`, remedy, { output: lastLines(stderr) || undefined }));
  };
}
