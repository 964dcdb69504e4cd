import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { parse, TomlError } from "smol-toml";
import { codeOf, messageOf, UsageError } from "../core/errors.js";
import { inMegabytes, LIMITS } from "../core/limits.js";
import { lines } from "../core/text.js";
import { decodeText, NotText } from "../formats/text.js";
import { checked } from "./explain.js";
import { fileSchema, type PartialSettings } from "./settings.js";

export const CONFIG_FILE = ".zero-check.toml";
const NEAR_NAMES = ["zero-check.toml", ".zerocheck.toml", ".zero_check.toml", ".zero-check.yml", ".zero-check.yaml"];

/** The file's text, or undefined when there is none. */
export function readConfigText(root: string): string | undefined {
  const file = path.join(root, CONFIG_FILE);
  try {
    // Reading a pipe or a device would never end.
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error("it is not a plain file");
    if (stats.size > LIMITS.config) throw new Error(`it is larger than the limit of ${inMegabytes(LIMITS.config)}`);
    return decodeText(readFileSync(file));
  } catch (error) {
    if (error instanceof NotText) throw new UsageError(`${CONFIG_FILE} ${error.message}.`);
    if (codeOf(error) !== "ENOENT") throw new UsageError(`${CONFIG_FILE} cannot be read: ${messageOf(error)}`);
  }
  const misnamed = NEAR_NAMES.find((name) => existsSync(path.join(root, name)));
  if (misnamed) throw new UsageError(`${misnamed} is not read. Settings go in ${CONFIG_FILE}, as TOML.`);
  return undefined;
}

export function parseConfig(text: string): PartialSettings {
  let data: unknown;
  try {
    // Through JSON, TOML's own dates become the strings that the schema describes.
    data = JSON.parse(JSON.stringify(parse(text)));
  } catch (error) {
    const line = error instanceof TomlError ? `:${error.line}` : "";
    throw new UsageError(`${CONFIG_FILE}${line}: ${lines(messageOf(error))[0]}`);
  }
  const { intent, ...rest } = checked(fileSchema, data, (key) => `${CONFIG_FILE}: ${key}`);
  return { ...rest, ...intent };
}
