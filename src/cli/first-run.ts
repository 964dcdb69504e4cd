// The run with which `init` ends.
import { shellLine } from "../core/text.js";
import { runChecks } from "../engine/run.js";
import { plain } from "../report/terminal.js";
import { progressOn } from "./live-progress.js";
import { printResults } from "./run-command.js";

/** `copied` holds the folders whose `setup` command came from a workflow in this call, and so is not run. */
export async function firstRun(
  folder: string,
  copied: readonly string[],
  print: (text: string) => void,
): Promise<void> {
  print("\n");
  const finished = await runChecks({
    folder,
    given: () => ({}),
    outputs: {},
    withoutSetup: copied,
    progress: progressOn(process.stderr),
  });
  printResults(finished, folder, {}, { format: "text" });
  const again = shellLine(["zero-check", ...(folder === "." ? [] : [folder])]);
  const next =
    copied.length > 0
      ? `this run left out the \`setup\` that was copied. Read it, then run \`${again}\`.`
      : finished.results.overall === "passed"
        ? "commit these files, and make the job a required check."
        : `do what "What to do next" says, then run \`${again}\`.`;
  print(plain(`\nNext: ${next}\n`));
}
