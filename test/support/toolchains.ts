import { tmpdir } from "node:os";
import path from "node:path";
import { which } from "../../src/system/environment.js";

export const ROOT = path.resolve(import.meta.dirname, "../..");
/** Shared by all tests and kept between runs, so that each tool is installed once. */
export const TOOL_CACHE = path.join(tmpdir(), "zero-check-test-cache");

export const IS_WINDOWS = process.platform === "win32";

/** For `describe.skipIf`. Where no test may skip, an absent program is an error. */
export function lacks(...programs: string[]) {
  const absent = programs.filter((program) => !which(program));
  if (absent.length > 0 && process.env.ZERO_CHECK_TESTS_MAY_SKIP === "no") throw new Error(`${absent} must be on PATH`);
  return absent.length > 0;
}
