// A tool that the user already runs under `[[commands]]` is not run a second time.
import { folderName } from "../../config/project.js";
import type { CustomCommand, Settings } from "../../config/settings.js";
import type { CheckName } from "../../core/checks.js";
import { below, isWithin } from "../../core/paths.js";

/** The check's command that calls the tool for this folder: one that runs there, or runs above and names it. */
export function standsIn(
  { commands }: Pick<Settings, "commands">,
  folder: string,
  check: CheckName,
  pattern: RegExp,
): CustomCommand | undefined {
  return commands.find((command) => {
    const home = folderName(command.project ?? ".");
    const names = (): boolean =>
      command.run.split(/[\s"'=;]+/).some((word) => isWithin(folderName(word), below(home, folder)));
    return (
      command.check === check && pattern.test(command.run) && (home === folder || (isWithin(folder, home) && names()))
    );
  });
}
