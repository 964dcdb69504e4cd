import { z } from "zod";
import { COVERAGE_SETTINGS } from "./coverage-settings.js";
import { INTENT_SETTINGS } from "./intent-settings.js";
import { checkName, seconds, type Setting, type SettingTrait, text } from "./setting.js";
import { RUN_SETTINGS } from "./shared-settings.js";

const DECLARED = { ...RUN_SETTINGS, ...COVERAGE_SETTINGS, ...INTENT_SETTINGS };
export type SharedName = keyof typeof DECLARED;

/** Without Markdown, for help texts and schemas. */
const descriptionOf = ({ meaning, shown }: Setting): string =>
  `${meaning} Default: ${shown}.`.replace(/\[([^[\]]+)\]\([^()]+\)/g, "$1").replaceAll("`", "");

export const SHARED = Object.entries<Setting>(DECLARED).map(([name, setting]) => ({
  ...setting,
  name: name as SharedName,
  /** How it is spelt as text, in a flag or an input. */
  kind: setting.schema.def.type,
  description: descriptionOf(setting),
}));

export const settingsWith = (trait: SettingTrait): string[] =>
  SHARED.filter(({ traits }) => traits?.includes(trait)).map(({ name }) => name);

function shapeOf<T extends Record<string, Setting>>(settings: T): { [K in keyof T]: T[K]["schema"] } {
  const entries = Object.entries(settings).map(([name, each]) => [name, each.schema.describe(descriptionOf(each))]);
  return Object.fromEntries(entries) as { [K in keyof T]: T[K]["schema"] };
}

const intentSettings = z.strictObject(shapeOf(INTENT_SETTINGS));
export const sharedSettings = z.strictObject({
  ...shapeOf(RUN_SETTINGS),
  ...shapeOf(COVERAGE_SETTINGS),
  ...intentSettings.shape,
});

const projectSettings = z
  .strictObject({
    off: z.array(checkName).describe("Checks that are switched off for this project."),
    tools: z
      .record(z.string(), z.boolean())
      .describe("Tools that are switched off, or chosen where nothing else shows it."),
    args: z.record(z.string(), z.array(z.string())).describe("Extra arguments, by the name of the tool."),
    "build-tags": z.array(text).describe("Go build tags, for every Go tool."),
    extras: z.array(text).describe("Python extras and dependency groups that the tests need, besides the usual ones."),
    env: z.record(z.string(), z.string()).describe("Environment variables for the project's tools."),
    timeout: seconds.describe("Seconds that each of the project's tasks may take."),
    cache: z.boolean().describe("With false, the project's tasks always run."),
    "cache-inputs": z.array(text).describe("Globs of further files that the project's cached results depend on."),
    setup: text.describe("A shell command that runs once, before the project's lint and tests."),
  })
  .partial();

export const SEVERITIES = ["low", "medium", "high", "critical"] as const;

const depsSettings = z
  .strictObject({
    "min-severity": z.enum(SEVERITIES).describe("The least severity that blocks. An unrated advisory always blocks."),
    accept: z
      .array(
        z.strictObject({
          id: text.describe("The advisory's id, or one of its aliases."),
          reason: text,
          expires: z.iso.date().describe("The last day on which it is accepted."),
        }),
      )
      .describe("Advisories that only warn, until they expire."),
  })
  .partial();

const customCommand = z.strictObject({
  name: text.describe("The tool's name in reports."),
  check: checkName.exclude(["integrity", "coverage", "intent"]).describe("The check that the command joins."),
  run: text.describe("A shell command."),
  project: text.optional().describe("The folder that it runs in and covers. Default: the checked folder."),
  report: text
    .optional()
    .describe("The JUnit XML, TRX, TAP or SARIF that it writes: a file or a glob, relative to `project`."),
});

const censusSettings = z
  .strictObject({
    "leave-out": z
      .array(
        z.strictObject({
          paths: z.array(text).min(1).describe("Files, folders or globs."),
          checks: z.array(checkName).min(1).optional().describe("Default: all."),
          reason: text,
        }),
      )
      .describe("Files that are unexamined on purpose."),
  })
  .partial();

const testsSettings = z
  .strictObject({
    quarantine: z
      .array(
        z.strictObject({
          test: text.describe("The test's name, as its failure gives it."),
          reason: text,
          expires: z.iso.date().describe("The last day on which its failure only warns."),
        }),
      )
      .describe("Tests that still run, and whose failure only warns until they expire."),
  })
  .partial();

/** Every setting, from whatever source. */
export const settingsSchema = sharedSettings
  .extend({
    projects: z.record(z.string(), projectSettings).describe("Settings for one project, by its folder or a glob."),
    deps: depsSettings,
    tests: testsSettings,
    census: censusSettings,
    commands: z.array(customCommand).describe("Any other tool."),
  })
  .partial();

const everyKeyOf = <T extends object>(shape: T): Record<keyof T, true> =>
  Object.fromEntries(Object.keys(shape).map((key) => [key, true])) as Record<keyof T, true>;

/** The file is part of the change, so it may not say what the change is judged against, nor leave tasks out. */
export const fileSchema = settingsSchema
  .omit({ base: true, shard: true, ...everyKeyOf(intentSettings.shape) })
  .extend({ intent: intentSettings.partial().optional().describe("The intent check.") })
  .meta({ title: "zero-check configuration" });

export type PartialSettings = z.infer<typeof settingsSchema>;
export type ProjectSettings = z.infer<typeof projectSettings>;
export type DepsSettings = z.infer<typeof depsSettings>;
export type Quarantine = NonNullable<z.infer<typeof testsSettings>["quarantine"]>[number];
export type CustomCommand = z.infer<typeof customCommand>;

type MayStayUnset = { [K in SharedName]: "initial" extends keyof (typeof DECLARED)[K] ? never : K }[SharedName];

/** Paths are absolute. */
export type Settings = Required<Omit<PartialSettings, MayStayUnset>> & PartialSettings;

export function defaults(): Settings {
  const shared = SHARED.flatMap(({ name, initial }) =>
    initial === undefined ? [] : [[name, structuredClone(initial)]],
  );
  return { ...Object.fromEntries(shared), projects: {}, deps: {}, tests: {}, census: {}, commands: [] } as Settings;
}
