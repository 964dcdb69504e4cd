import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { readText } from "../../../system/files.js";
import { normalise } from "./requirement.js";

export interface Distribution {
  version: string;
  /** The folder that it was built from, for a package that is not from a registry. */
  source?: string;
  editable: boolean;
}

const directUrl = z.object({
  url: z.string().startsWith("file:"),
  dir_info: z.object({ editable: z.boolean().optional() }),
});

/** The packages in a virtualenv, by normalised name. */
export function installedIn(venv: string): Map<string, Distribution> {
  const entries = (folder: string): string[] =>
    existsSync(folder) ? readdirSync(folder).map((name) => path.join(folder, name)) : [];
  const sessions = [path.join(venv, "Lib"), ...entries(path.join(venv, "lib"))].map((lib) =>
    path.join(lib, "site-packages"),
  );
  const found = new Map<string, Distribution>();
  for (const folder of sessions.flatMap(entries)) {
    const [, name, version] = /^([^-]+)-(.+)\.dist-info$/.exec(path.basename(folder)) ?? [];
    if (!name || !version) continue;
    const origin = originOf(folder);
    found.set(normalise(name), {
      version,
      source: origin && path.resolve(fileURLToPath(origin.url)),
      editable: origin?.dir_info.editable ?? false,
    });
  }
  return found;
}

function originOf(distInfo: string): z.infer<typeof directUrl> | undefined {
  try {
    return directUrl.parse(JSON.parse(readText(path.join(distInfo, "direct_url.json")) ?? ""));
  } catch {
    return undefined;
  }
}
