import { randomBytes } from "node:crypto";
import { getPriority, setPriority } from "node:os";
import spawn from "cross-spawn";
import { LIMITS } from "../core/limits.js";
import { onExit } from "./cleanup.js";
import { childEnvironment, type EnvChanges } from "./environment.js";
import { killTree } from "./kill.js";

export interface Command {
  program: string;
  args: readonly string[];
  cwd: string;
  env?: EnvChanges;
  input?: string;
  /** On Windows, the arguments are passed on as they are, with no quoting. */
  verbatim?: boolean;
  /** Streams that are read as a report. They are kept whole; of the others, only the end is. */
  whole?: readonly ("stdout" | "stderr")[];
  /** An open file that takes standard output, byte for byte. */
  stdout?: number;
  /** Runs at a lower priority. */
  yields?: boolean;
  /** Kills it. */
  stop?: AbortSignal;
  /** It starts nothing that could leave its process group, so no search for such processes is needed. */
  isPlain?: boolean;
}

export interface Exit {
  /** Null when the process did not end by itself; `trouble` then says why. */
  code: number | null;
  trouble?: { kind: "unstarted" | "killed" | "timeout" | "flood"; detail: string };
  stdout: string;
  stderr: string;
}

const TAIL_BYTES = 256 * 1024;
/** How long the pipes may stay open after the process tree was killed. */
const DRAIN_MS = 2000;

/** Runs a command to its end, without a shell, and leaves nothing of it running. It never rejects. */
export function execute(command: Command, seconds: number): Promise<Exit> {
  const mark = `ZERO_CHECK_CHILD_${randomBytes(8).toString("hex")}`;
  const stdout = new Capture(command.whole?.includes("stdout") ?? false);
  const stderr = new Capture(command.whole?.includes("stderr") ?? false);
  return new Promise((resolve) => {
    let child: ReturnType<typeof spawn>;
    try {
      child = spawn(command.program, [...command.args], {
        cwd: command.cwd,
        env: childEnvironment({ PWD: command.cwd, ...command.env, [mark]: "1" }),
        detached: process.platform !== "win32",
        windowsHide: true,
        windowsVerbatimArguments: command.verbatim,
        stdio: [command.input === undefined ? "ignore" : "pipe", command.stdout ?? "pipe", "pipe"],
      });
    } catch (error) {
      resolve({ code: null, trouble: { kind: "unstarted", detail: String(error) }, stdout: "", stderr: "" });
      return;
    }
    if (command.yields && child.pid !== undefined) lowerPriority(child.pid);
    let trouble: Exit["trouble"];
    const kill = (): void => {
      if (child.pid !== undefined)
        killTree(child.pid, command.isPlain ? undefined : mark, (child.exitCode ?? child.signalCode) !== null);
    };
    const stop = (kind: "timeout" | "flood"): void => {
      if (trouble) return;
      trouble = { kind, detail: "" };
      kill();
    };
    const forget = onExit(kill);
    command.stop?.addEventListener("abort", kill);
    let timer = setTimeout(() => stop("timeout"), seconds * 1000);
    const finish = (): void => {
      clearTimeout(timer);
      forget();
      command.stop?.removeEventListener("abort", kill);
      child.stdout?.destroy();
      child.stderr?.destroy();
      resolve({ code: trouble ? null : child.exitCode, trouble, stdout: stdout.text(), stderr: stderr.text() });
    };

    child.stdout?.on("data", (chunk: Buffer) => stdout.add(chunk) || stop("flood"));
    child.stderr?.on("data", (chunk: Buffer) => stderr.add(chunk) || stop("flood"));
    child.stdin?.on("error", () => undefined).end(command.input);
    child.on("error", (error) => {
      trouble ??= { kind: "unstarted", detail: error.message };
      finish();
    });
    child.on("exit", (_code, signal) => {
      if (signal) trouble ??= { kind: "killed", detail: signal };
      kill();
      clearTimeout(timer);
      timer = setTimeout(() => setImmediate(finish), DRAIN_MS);
    });
    child.on("close", finish);
  });
}

function lowerPriority(pid: number): void {
  try {
    setPriority(pid, Math.min(19, getPriority() + 5));
  } catch {
    // It has already ended.
  }
}

class Capture {
  private chunks: Buffer[] = [];
  private size = 0;

  constructor(private readonly whole: boolean) {}

  /** False once a stream that must be kept whole has grown past the limit. */
  add(chunk: Buffer): boolean {
    this.chunks.push(chunk);
    this.size += chunk.length;
    if (this.whole && this.size <= LIMITS.report) return true;
    while (this.size - (this.chunks[0]?.length ?? 0) > TAIL_BYTES) this.size -= this.chunks.shift()?.length ?? 0;
    return !this.whole;
  }

  text(): string {
    const text = Buffer.concat(this.chunks).toString("utf8");
    return process.platform === "win32" ? text.replaceAll("\r\n", "\n") : text;
  }
}
