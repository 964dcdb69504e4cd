import { readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";

/** Replaces the generated part of a file, and formats the file. */
export async function rewrite(file: string, part: RegExp, rows: readonly string[]): Promise<void> {
  const text = readFileSync(file, "utf8");
  if (!part.test(text)) throw new Error(`${file} has no place that matches ${part}`);
  const options = { ...(await resolveConfig(file)), filepath: file };
  writeFileSync(
    file,
    await format(
      text.replace(part, () => `${rows.join("\n")}\n`),
      options,
    ),
  );
}
