import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import "../../scripts/copy-parsers.js";

/** Makes the folder that holds every test's files, and removes it at the end. */
export default function setup() {
  const folder = (process.env.ZERO_CHECK_TEST_TEMP = mkdtempSync(path.join(tmpdir(), "zc-tests-")));
  chmodSync(folder, 0o755);
  return () => rmSync(folder, { recursive: true, force: true });
}
