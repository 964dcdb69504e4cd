import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { z } from "zod";
import { join, upFrom } from "../../../core/paths.js";
import { foldersAboveRoot, type Tree } from "../../../core/repository.js";
import { matchesGoPattern } from "../../../formats/go-pattern.js";
import { type Parsed, readManifest } from "../../../formats/manifest.js";

export const GOLANGCI_CONFIGS = [".golangci.yml", ".golangci.yaml", ".golangci.toml", ".golangci.json"];
const STANDARD = ["errcheck", "govet", "ineffassign", "staticcheck", "unused"];

/** The nearest configuration in the repository. golangci-lint's own search would go on into the home folder. */
export function golangciConfigFile(tree: Tree, folder: string): string | undefined {
  const aboveRoot = foldersAboveRoot(tree);
  return [...upFrom(folder), ...aboveRoot]
    .flatMap((each) => GOLANGCI_CONFIGS.map((name) => join(each, name)))
    .find((file) => tree.exists(file));
}

/** golangci-lint takes a single value where a list is due. */
const list = z
  .union([z.array(z.string()), z.string()])
  .nullish()
  .transform((value) => [value ?? []].flat());
const pattern = z.coerce.string().nullish();
const rules = z
  .array(z.object({ path: pattern, "path-except": pattern, text: pattern, source: pattern, linters: list }))
  .nullish();
const schema = z
  .object({
    version: z.unknown().optional(),
    run: z
      .object({ "skip-dirs": list, "skip-files": list, tests: z.unknown(), "relative-path-mode": z.unknown() })
      .partial()
      .nullish(),
    issues: z.object({ "exclude-dirs": list, "exclude-files": list, "exclude-rules": rules }).nullish(),
    linters: z
      .object({
        default: z.unknown().optional(),
        "disable-all": z.unknown().optional(),
        "enable-all": z.unknown().optional(),
        enable: list,
        disable: list,
        exclusions: z.object({ paths: list, "paths-except": list, rules, generated: z.string().nullish() }).nullish(),
      })
      .nullish(),
  })
  .nullable()
  .transform((config) => {
    const { version, run, issues, linters } = config ?? {};
    const isFirstFormat = version !== "2" && version !== 2;
    const base = linters?.default ?? (linters?.["disable-all"] ? "none" : linters?.["enable-all"] ? "all" : "standard");
    return {
      isFirstFormat,
      /** What the patterns' paths start from. */
      pathMode: run?.["relative-path-mode"] ?? (isFirstFormat ? "wd" : "cfg"),
      excluded: [
        linters?.exclusions?.paths,
        run?.["skip-dirs"],
        run?.["skip-files"],
        issues?.["exclude-dirs"],
        issues?.["exclude-files"],
        run?.tests === false ? ["_test\\.go$"] : [],
      ].flatMap((each) => each ?? []),
      kept: linters?.exclusions?.["paths-except"] ?? [],
      rules: linters?.exclusions?.rules ?? issues?.["exclude-rules"] ?? [],
      /** A set that is too large to name stands for itself. */
      enabled: [...(base === "none" ? [] : base === "standard" ? STANDARD : ["*"]), ...(linters?.enable ?? [])].filter(
        (name) => !linters?.disable.includes(name),
      ),
      lintsGenerated: linters?.exclusions?.generated === "disable",
    };
  });

export type GolangciConfig = z.infer<typeof schema>;

export function readGolangciConfig(tree: Tree, file: string): Parsed<GolangciConfig> {
  return readManifest(tree, file, schema, (text): unknown =>
    file.endsWith(".toml") ? parseToml(text) : parseYaml(text, { logLevel: "error" }),
  );
}

/** Whether the configuration drops whatever any linter finds in the file. */
export function silences({ excluded, kept, rules, enabled }: GolangciConfig, file: string): boolean {
  const hits = (source: string): boolean => matchesGoPattern(source, file);
  if (excluded.some(hits) || (kept.length > 0 && !kept.some(hits))) return true;
  const isAny = (source?: string | null): boolean =>
    !source || (matchesGoPattern(source, "a") && matchesGoPattern(source, " "));
  const total = rules.filter(
    (rule) =>
      (!rule.path || hits(rule.path)) &&
      !(rule["path-except"] && hits(rule["path-except"])) &&
      isAny(rule.text) &&
      isAny(rule.source),
  );
  const isSilenced = (name: string): boolean =>
    total.some(({ linters }) => linters.length === 0 || linters.includes(name));
  return enabled.length > 0 && enabled.every(isSilenced);
}
