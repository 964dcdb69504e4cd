// Makes a tool of a linter for files that every repository has. Its pass says nothing of the code.
import path from "node:path";
import { leftOut } from "../../../core/census.js";
import { type RawFinding, skipped } from "../../../core/outcome.js";
import { isWithin, join, outside, upFrom } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { folderMatcher, leaveOutEntries, settingsFor } from "../../../config/project.js";
import { PINS } from "../../../programs/pins.js";
import type { PinnedName } from "../../../programs/program.js";
import { whatItIs } from "../../../projects/not-ours.js";
import type { Context } from "../../../runtime/context.js";
import { without } from "../../../system/environment.js";
import { extraArguments, type Job, type Tool } from "../../tool.js";
import { type Choice, choicesOf, isOpen, optInOf, type Signs } from "./choice.js";
import { type CheckerOutput, filesReadBy, readChecker, type Reader, runChecker } from "./reading.js";

interface FileJob extends Job {
  files: readonly string[];
  flags: string[];
  /** The files that the repository chose it for. */
  chosen: readonly string[];
}

export interface FileOutput extends CheckerOutput {
  chosen: readonly string[];
  /** The files that another program refused too. */
  confirmed?: readonly string[];
}

export interface FileLinter extends Signs, Reader, Pick<Tool, "config" | "suppression" | "ruleHelp"> {
  name: PinnedName;
  isFor(file: string, repo: Repository): boolean;
  /** Other files that decide what it finds. */
  reads: RegExp;
  flags?(isChosen: boolean): string[];
  /** It reads a file again for each that takes it in. Unless it was chosen, it runs where it finds none of them. */
  followsFiles?: boolean;
  /** Variables that would change its rules, or have it reach the network. */
  variables?: RegExp;
  /** Where it was chosen, a finding of any severity fails its run. */
  failsOnAny?: boolean;
  /** How a finding counts where nobody chose the tool. Undefined drops it. */
  unchosen(found: RawFinding, seen: FileOutput): RawFinding["severity"] | undefined;
  confirm?(seen: CheckerOutput, ctx: Context): Promise<string[]>;
}

export function fileLinter(linter: FileLinter): Tool<FileJob, FileOutput> {
  const { name, check, config, suppression, ruleHelp } = linter;
  return {
    ...{ name, check, config, suppression, ruleHelp },
    checksCode: false,
    unit: "files",
    weight: 0.3,

    plan(repo, settings, usage) {
      const [kindOf, entryFor, isExcluded] = [
        whatItIs(repo),
        leaveOutEntries(settings, check),
        folderMatcher(settings.exclude),
      ];
      const files = outside(repo.files, repo.installed).filter(
        (file) =>
          linter.isFor(file, repo) && !kindOf(file) && !upFrom(file).some((each) => entryFor(each) ?? isExcluded(each)),
      );
      if (files.length === 0) return [];
      const all = choicesOf(linter, { path: "." }, { repo, settings, usage });
      const choices = all.filter(({ unused }) => !unused);
      const chosen = files.filter((file) => choices.some((choice) => takes(choice, file)));
      const [first] = chosen.length > 0 ? choices : [];
      const own = linter.flags?.(first !== undefined) ?? [];
      const flags = [...(first?.flags ?? extraArguments(settingsFor(settings, "."), name)), ...own];
      const named = flags
        .flatMap((flag) => flag.split("="))
        .filter((word) => word !== "" && repo.text(word) !== undefined);
      // Which files it is chosen for is part of a result too.
      const rules = [...repo.files.filter((file) => linter.reads.test(file)), ...named, ...chosen];
      // Of a tool with no registry, only the pinned release can be had.
      const release = "none" in PINS[name].source ? undefined : first?.call?.hook?.isolated?.version;
      return [
        {
          ...{ files, flags, chosen },
          command: [name, ...(first?.kept ?? []), ...own],
          needs: [{ name, isOptional: !first, range: release && `==${release}` }],
          replaces: first?.call && choices.length === 1 ? { call: first.call, args: first.kept } : undefined,
          optIn: first && optInOf(linter, choices, ".", chosen),
          scan: { rules },
          settled: all[0]?.isCommand ? skipped(all[0].unused ?? "") : undefined,
        },
      ];
    },

    async execute({ files, flags, chosen, needs: [need = { name }] }, ctx) {
      const { path: program } = await ctx.program(need);
      const isApart = linter.followsFiles && chosen.length === 0;
      const targets = isApart ? files.map((file) => path.join(ctx.repo.root, file)) : files;
      const start = {
        program,
        args: [],
        cwd: isApart ? path.dirname(ctx.scratch("none")) : undefined,
        env: linter.variables && without(linter.variables),
      };
      const reader = chosen.length > 0 ? linter : { ...linter, canary: undefined };
      const given = { folder: ".", flags, targets };
      const seen = await runChecker(reader, start, given, ctx);
      return { ...seen, chosen, confirmed: seen.run.code === 0 ? undefined : await linter.confirm?.(seen, ctx) };
    },

    read(seen) {
      const chosen = new Set<string | undefined>(seen.chosen);
      return readChecker(linter, seen, (all) =>
        all.flatMap((found) => {
          const own = linter.failsOnAny ? "error" : found.severity;
          const severity = chosen.has(found.path) ? own : linter.unchosen(found, seen);
          return severity ? { ...found, severity } : [];
        }),
      );
    },

    account: ({ job: { files }, seen, outcome }) => ({
      addsFiles: true,
      examined: seen && filesReadBy(linter, seen),
      scope: files,
      why: () => leftOut(seen ? `${name} could not read it` : outcome.reason),
    }),
  };
}

function takes({ folder, targets, call }: Choice, file: string): boolean {
  if (call?.hook) return call.hook.takes(file);
  const paths = targets.map((each) => join(folder, each));
  if (paths.length === 0) return !call?.words.some(isOpen);
  return paths.some((each) => isWithin(file, each)) || folderMatcher(paths)(file);
}
