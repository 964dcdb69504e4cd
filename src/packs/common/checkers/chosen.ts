// Makes a tool of a checker that runs only where a project chose it.
import path from "node:path";
import picomatch from "picomatch";
import { isSwitchedOff, settingsFor } from "../../../config/project.js";
import type { Settings } from "../../../config/settings.js";
import { leftOut } from "../../../core/census.js";
import { groupBy } from "../../../core/groups.js";
import { skipped } from "../../../core/outcome.js";
import { below, isWithin, join, upFrom } from "../../../core/paths.js";
import type { Project, Repository } from "../../../core/repository.js";
import type { ProgramRequirement } from "../../../programs/program.js";
import { whatItIs } from "../../../projects/not-ours.js";
import type { Context } from "../../../runtime/context.js";
import type { EnvChanges } from "../../../system/environment.js";
import { type Job, type ProjectJob, type Tool } from "../../tool.js";
import { type Choice, choicesOf, optInOf, type Signs } from "./choice.js";
import { type CheckerOutput, filesReadBy, readChecker, type Reader, runChecker, type Start } from "./reading.js";

export interface ChosenJob<P extends Project> extends ProjectJob<P> {
  choice: Choice;
}

export interface Checker<P extends Project>
  extends Signs, Reader, Pick<Tool, "config" | "suppression" | "ruleHelp" | "weight"> {
  /** As a person would type it, before the project's arguments. */
  command: readonly string[];
  projects(repo: Repository): P[];
  /** The files that it is for. */
  source: RegExp;
  needs(project: P, choice: Choice, repo: Repository): ProgramRequirement[];
  /** What it is given where the project names nothing. `files` are the project's own, from the choice's folder. Undefined leaves it to the tool. */
  targets?(files: string[], choice: Choice, repo: Repository): string[] | undefined;
  /** What it is given in place of a target, where it would walk into what is not the project's. `files` are in the target. */
  inPlaceOf?(target: string, files: string[]): string[];
  /** Whether it works globs out itself. */
  takesGlobs?: boolean;
  /** It finds its files itself, even under a hook. */
  namesNoFiles?: boolean;
  /** It follows imports among the files that it is given. */
  readsTogether?: boolean;
  start(job: ChosenJob<P>, ctx: Context): Promise<Start>;
  /** In place of one plain run. */
  run?(
    job: ChosenJob<P>,
    ctx: Context,
    plain: (start: Start, more?: string[]) => Promise<CheckerOutput>,
  ): Promise<CheckerOutput>;
}

export function chosenChecker<P extends Project>(checker: Checker<P>): Tool<ChosenJob<P>, CheckerOutput> {
  const { name, check, config, suppression, ruleHelp, weight, command } = checker;
  return {
    ...{ name, check, config, suppression, ruleHelp, weight },
    checksCode: !checker.fixing,
    unit: "files",

    plan(repo, settings, usage) {
      const all = checker
        .projects(repo)
        .flatMap((project) =>
          choicesOf(checker, project, { repo, settings, usage }).map((chosen) => ({ project, chosen })),
        );
      const shared = checker.readsTogether ? sharedHooks(all, checker, settings) : undefined;
      return all.map(({ project, chosen }): ChosenJob<P> => {
        const { top, sharing = [] } = shared?.get(chosen.call) ?? {};
        const own = (project === top ? sharing : [project]).flatMap((each) => repo.own(each));
        const targets = chosen.unused ? undefined : targetsOf(checker, chosen, project, own, repo);
        const choice = { ...chosen, targets: targets ?? [] };
        const args = chosen.kept;
        const isFor = (file: string): boolean => checker.source.test(file);
        const files = (own.some(isFor) ? own : repo.under(project.path)).filter(isFor);
        const isIdle = files.length === 0 || targets?.length === 0;
        const why =
          chosen.unused ??
          (top && project !== top
            ? "checked with the project at the top, as its hook does"
            : isIdle && `no files for ${name}`);
        return {
          project,
          choice,
          command: [...command, ...args],
          isUnused: chosen.unused !== undefined && !chosen.isCommand,
          optIn: optInOf(checker, [chosen], project.path, files),
          replaces: chosen.call && { call: chosen.call, args },
          needs: checker.needs(project, choice, repo),
          settled: why ? skipped(why) : undefined,
        };
      });
    },

    install: (job, ctx) => checker.start(job, ctx),

    async execute(job, ctx) {
      const { choice } = job;
      const plain = (start: Start, more: string[] = []): Promise<CheckerOutput> =>
        runChecker(checker, start, { ...choice, targets: [...choice.targets, ...more] }, ctx);
      return checker.run ? checker.run(job, ctx, plain) : plain(await checker.start(job, ctx));
    },

    read: (seen) => readChecker(checker, seen),

    account: ({ job: { choice }, seen }) => ({
      examined: seen && filesReadBy(checker, seen),
      why: seen && (() => leftOut(`outside what ${choice.call?.source ?? "the project"} has ${name} read`)),
    }),
  };
}

/**
 * A hook with an environment of its own finds the repository's modules only among the files that it is given. So the
 * project at the `top`, where there is one, reads for all those that share the hook.
 */
function sharedHooks<P extends Project>(
  all: readonly { project: P; chosen: Choice }[],
  { name, check }: Signs,
  settings: Settings,
): Map<Choice["call"], { top?: P; sharing: P[] }> {
  const hooked = all.filter(
    ({ project, chosen }) =>
      chosen.call?.hook?.isolated && !chosen.unused && !isSwitchedOff(settingsFor(settings, project.path), name, check),
  );
  return new Map(
    [...groupBy(hooked, ({ chosen }) => chosen.call)].map(([call, same]) => {
      const sharing = same.map(({ project }) => project);
      return [call, { sharing, top: sharing.find((each) => each.path === call?.folder) }];
    }),
  );
}

/** Starts the job's first program. */
export async function pinnedStart(
  { needs: [need] }: Job,
  ctx: Context,
  args: string[],
  env: EnvChanges,
): Promise<Start> {
  if (!need) throw new Error("the job names no program");
  return { program: (await ctx.program(need)).path, args, env };
}

/** Undefined where the tool finds its files itself. */
function targetsOf<P extends Project>(
  checker: Checker<P>,
  choice: Choice,
  project: P,
  ownFiles: readonly string[],
  repo: Repository,
): string[] | undefined {
  const { folder, targets, call } = choice;
  const sources = (files: readonly string[]): string[] => files.filter((file) => checker.source.test(file));
  const fromFolder = (files: readonly string[]): string[] => files.map((file) => below(folder, file));
  const own = sources(ownFiles);
  if (checker.namesNoFiles) return undefined;
  if (call?.hook?.passesFiles) return [...targets, ...fromFolder(own.filter((file) => call.hook?.takes(file)))];
  const kindOf = whatItIs(repo);
  const ours = (files: readonly string[]): string[] => fromFolder(files.filter((file) => !kindOf(file)));
  if (targets.length > 0)
    return (checker.takesGlobs ? targets : targets.flatMap((each) => expanded(each, folder, repo))).flatMap(
      (each) =>
        checker.inPlaceOf?.(
          join(each),
          ours(sources(repo.files).filter((file) => isWithin(file, join(folder, each)))),
        ) ?? each,
    );
  const whole = [path.posix.relative(folder, project.path) || "."];
  if (!checker.targets) return whole;
  // A workspace's root may hold only the settings for its members.
  const named = checker.targets(ours(own.length > 0 ? own : sources(repo.under(project.path))), choice, repo);
  return named ?? (folder === project.path ? undefined : whole);
}

/** As the shell would have. */
function expanded(target: string, folder: string, repo: Repository): string[] {
  if (!/[*{]/.test(target)) return [target];
  const matches = picomatch(join(target));
  const found = repo.under(folder).flatMap(
    (file) =>
      upFrom(below(folder, file))
        .slice(0, -1)
        .findLast((each) => matches(each)) ?? [],
  );
  return [...new Set(found)];
}
