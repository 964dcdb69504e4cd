import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { which } from "../../src/system/environment.js";

/** The rig's link to initdb, beside which the other programs lie. */
export const INITDB = "zero-check-initdb";

/** A real server on loopback, until the test ends. It trusts the user `postgres`. */
export function startPostgres(port: number) {
  const programs = path.dirname(realpathSync(which(INITDB)!));
  const home = mkdtempSync(path.join(tmpdir(), "zc-postgres-"));
  chmodSync(home, 0o777);
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
  const run = (name: string, ...args: string[]) =>
    execFileSync(path.join(programs, name), ["-D", `${home}/data`, ...args], { cwd: home, stdio: "ignore", ...user });
  run("initdb", "--username=postgres", "--auth=trust", "--no-sync");
  run("pg_ctl", "start", "--wait", "-o", `-p ${port} -h 127.0.0.1 -k ${home}`);
  onTestFinished(() => {
    run("pg_ctl", "stop", "--mode=immediate");
    rmSync(home, { recursive: true, force: true });
  });
}
