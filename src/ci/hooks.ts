// The hooks of .pre-commit-config.yaml.
import { parse } from "yaml";
import { z } from "zod";
import type { Repository } from "../core/repository.js";
import { shellLine } from "../core/text.js";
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
        .map((each) => ({
          command: `${each.entry ?? each.id} ${shellLine(each.args ?? [])}`,
          hook: {
            isolated:
              origin === "local"
                ? undefined
                : { version: /^v?(\d+\.\d+\.\d+)/.exec(rev)?.[1], packages: each.additional_dependencies },
            takes: takenBy([file, each]),
            hasArguments: each.args !== undefined,
            passesFiles: each.pass_filenames !== "false",
          },
        })),
    );
  } catch {
    return [];
  }
}

function takenBy(levels: readonly { files?: string; exclude?: string }[]): (file: string) => boolean {
  const patterns = levels.map(({ files = "", exclude = "^$" }) => [asPattern(files), asPattern(exclude)] as const);
  return (file) => patterns.every(([taken, excluded]) => taken.test(file) && !excluded.test(file));
}

/** Python's verbose form may have spaces and comments. */
const asPattern = (text: string): RegExp =>
  new RegExp(text.includes("(?x)") ? text.replace(/\(\?x\)|#.*|\s/g, "") : text);
