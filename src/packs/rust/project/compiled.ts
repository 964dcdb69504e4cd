// Which files each of Cargo's targets was compiled from, by the lists that rustc leaves beside its output.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { fromTool } from "../../../core/paths.js";
import { readJsonLines } from "../../../formats/report.js";
import type { ToolOutput } from "../../tool.js";
import { sourcesIn } from "./freshness.js";

const artifactSchema = z.object({
  target: z.object({ name: z.string(), kind: z.array(z.string()), src_path: z.string() }),
  profile: z.object({ test: z.boolean() }),
  filenames: z.array(z.string()),
});

export interface Compiled {
  /** As its test program is called. */
  name: string;
  isTest: boolean;
  /** Whether it is a file of tests/, and not a library's or a program's own tests. */
  isSuite: boolean;
  top: string;
  files: string[];
}

export function compiledBy({ root, folder, run }: ToolOutput): Compiled[] {
  const own = run.stdout
    .split("\n")
    .filter((line) => line.startsWith('{"reason":"compiler-artifact"') && line.includes("path+file://"));
  return (own.length > 0 ? readJsonLines(artifactSchema, own.join("\n")) : []).map(({ target, profile, filenames }) => {
    const lists = filenames.slice(0, 1).flatMap((file) => listsFor(file, target.kind.includes("custom-build")));
    const files = [target.src_path, ...sourcesIn(lists, path.join(root, folder))];
    return {
      name: target.name.replaceAll("-", "_"),
      isTest: profile.test,
      isSuite: target.kind.includes("test"),
      top: fromTool(root, folder, target.src_path),
      files: files.map((file) => fromTool(root, folder, file)),
    };
  });
}

function listsFor(output: string, isBuildScript: boolean): string[] {
  const { dir, name } = path.parse(output);
  const names = isBuildScript && existsSync(dir) ? readdirSync(dir) : [`${name}.d`, `${name.replace(/^lib/, "")}.d`];
  return names.map((each) => path.join(dir, each));
}
