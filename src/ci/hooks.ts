// The hooks of .pre-commit-config.yaml.
import { parse } from "yaml";
import { z } from "zod";
import type { Repository } from "../core/repository.js";
import { shellLine } from "../core/text.js";
import { isOfType } from "../packs/file-types.js";
import type { Hook } from "../packs/usage.js";

export const HOOKS_FILE = ".pre-commit-config.yaml";

const words = z.array(z.string()).default([]);
const filters = { files: z.string().optional(), exclude: z.string().optional() };
const hookSchema = z.object({
  id: z.string(),
  entry: z.string().optional(),
  args: z.array(z.string()).optional(),
  additional_dependencies: words,
  stages: words,
  types: words,
  types_or: words,
  exclude_types: words,
  pass_filenames: z.string().optional(),
  ...filters,
});
const fileSchema = z.object({
  ...filters,
  repos: z.array(z.object({ repo: z.string(), rev: z.string().default(""), hooks: z.array(hookSchema).default([]) })),
});

/** Each with the command that it stands for. Nothing is read from a file that pre-commit would refuse. */
export function hooksOf(repo: Repository): { command: string; hook: Hook }[] {
  const text = repo.text(HOOKS_FILE);
  try {
    // A frozen revision is a commit, and its comment has the release.
    const unfrozen = text?.replace(/\brev: \w{40} {1,20}# frozen:/g, "rev:") ?? "repos: []";
    const file = fileSchema.parse(parse(unfrozen, { schema: "failsafe", logLevel: "error", merge: true }));
    return file.repos.flatMap(({ repo: origin, rev, hooks }) =>
      hooks
        .filter(({ stages }) => stages.length === 0 || stages.some((stage) => /(commit|push)$/.test(stage)))
        .filter((each) => [file, each].every(hasKnownPatterns))
        .map((each) => ({
          command: `${each.entry ?? each.id} ${shellLine(each.args ?? [])}`,
          hook: {
            isolated:
              origin === "local"
                ? undefined
                : { version: /^v?(\d+\.\d+\.\d+)/.exec(rev)?.[1], packages: each.additional_dependencies },
            takes: takenBy([file, each], each),
            hasArguments: each.args !== undefined,
            passesFiles: each.pass_filenames !== "false",
          },
        })),
    );
  } catch {
    return [];
  }
}

type Filters = { files?: string; exclude?: string };

function takenBy(levels: readonly Filters[], hook: z.infer<typeof hookSchema>): (file: string) => boolean {
  const patterns = levels.map(({ files = "", exclude = "^$" }) => [asPattern(files), asPattern(exclude)] as const);
  return (file) => {
    const has = (type: string): boolean => /^(file|text|non-executable|executable)$/.test(type) || isOfType(file, type);
    return (
      patterns.every(([taken, excluded]) => taken?.test(file) && !excluded?.test(file)) &&
      hook.types.every(has) &&
      (hook.types_or.length === 0 || hook.types_or.some(has)) &&
      !hook.exclude_types.some((type) => isOfType(file, type))
    );
  };
}

const hasKnownPatterns = ({ files = "", exclude = "" }: Filters): boolean =>
  Boolean(asPattern(files) && asPattern(exclude));

/** From Python's form, which may have flags, spaces and comments. Undefined for one that JavaScript refuses. */
function asPattern(text: string): RegExp | undefined {
  const [lead = "", flags = ""] = /\(\?([imsx]+)\)/.exec(text) ?? [];
  const plain = text.replace(lead, "").replaceAll("(?P<", "(?<").replaceAll("\\Z", "$");
  try {
    return new RegExp(flags.includes("x") ? plain.replace(/#.*|\s/g, "") : plain, flags.replace("x", ""));
  } catch {
    return undefined;
  }
}
