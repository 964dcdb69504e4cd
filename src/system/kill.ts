import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { onExit } from "./cleanup.js";

const SECONDS = 20;
const MOST_PASSES = 10;
/** Looked for when zero-check ends. A process shows no environment while it starts a program, and may be missed once. */
const ended: string[] = [];

/** Kills a child with its process group, and every descendant that left the group but still carries `mark`. */
export function killTree(pid: number, mark: string | undefined, hasEnded: boolean): void {
  if (process.platform === "win32") {
    // taskkill finds a tree by its root, and the id of a root that has ended may be another program's by now.
    const taskkill = path.join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
    if (!hasEnded) output(taskkill, ["/T", "/F", "/PID", String(pid)]);
    return;
  }
  kill(-pid);
  if (mark === undefined) return;
  // Asking ps after every child would be slow.
  if (process.platform === "linux" || !hasEnded) sweep([mark]);
  if (hasEnded && ended.push(mark) === 1) onExit(() => sweep(ended));
}

/** Kills the processes that carry a mark, and returns their number. Each may have started another, so it looks again. */
export function sweep(marks: readonly string[]): number {
  const killed = new Set<number>();
  for (let pass = 0; pass < MOST_PASSES; pass += 1) {
    const found = (process.platform === "linux" ? markedInProc(marks) : markedInPs(marks)).filter(
      (pid) => !killed.has(pid),
    );
    if (found.length === 0) break;
    for (const pid of found) {
      kill(pid);
      killed.add(pid);
    }
  }
  return killed.size;
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has already ended.
  }
}

function output(program: string, args: string[]): string {
  const limits = { timeout: SECONDS * 1000, maxBuffer: 256 * 1024 * 1024 };
  return spawnSync(program, args, { ...limits, encoding: "utf8", windowsHide: true }).stdout ?? "";
}

/** With -E, macOS's ps prints each process's environment after its command. */
function markedInPs(marks: readonly string[]): number[] {
  return output("ps", ["-A", "-E", "-ww", "-o", "pid=,command="])
    .split("\n")
    .filter((line) => marks.some((mark) => line.includes(`${mark}=`)))
    .flatMap((line) => /^\s*([1-9]\d*) /.exec(line)?.[1] ?? [])
    .map(Number);
}

function markedInProc(marks: readonly string[]): number[] {
  const carries = (pid: string): boolean => {
    try {
      const environment = readFileSync(`/proc/${pid}/environ`);
      return marks.some((mark) => environment.includes(mark));
    } catch {
      return false;
    }
  };
  try {
    return readdirSync("/proc")
      .filter((name) => /^\d+$/.test(name) && carries(name))
      .map(Number);
  } catch {
    return [];
  }
}
