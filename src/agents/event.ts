// One reader serves all hosts, because Copilot and Cursor also fire the hooks in Claude Code's settings.
import { z } from "zod";
import { UsageError } from "../core/errors.js";
import { fromTool, isWithin } from "../core/paths.js";
import { clip, oneLine } from "../core/text.js";
import { decodeText } from "../formats/text.js";
import { type Caller, HOSTS, type Moment, MOMENTS } from "./hosts.js";

export interface HookEvent extends Caller {
  conversation?: string;
  cwd: string;
  /** What the person, or a hook in their name, asked for. */
  prompt?: string;
  /** The start event is fired again, in the middle of a turn. */
  isCompaction: boolean;
  /** Whether a hook had sent the agent back in this turn, where the host says. */
  isContinued?: boolean;
  /** The person stopped the turn, or it broke. */
  isAborted: boolean;
  /** Tasks of the agent's go on after this stop. */
  isBusy: boolean;
}

const text = z.string().nullish();
const inputSchema = z.object({
  hook_event_name: text,
  conversation_id: text,
  session_id: text,
  sessionId: text,
  timestamp: z.unknown().optional(),
  cwd: text,
  workspace_roots: z.array(z.string()).nullish(),
  source: text,
  prompt: text,
  status: text,
  stopReason: text,
  stop_hook_active: z.boolean().nullish(),
  loop_count: z.number().nullish(),
  background_tasks: z.unknown().optional(),
});
type Input = z.infer<typeof inputSchema>;

const WAIT_MS = 10_000;

function parsed(chunks: readonly Buffer[]): unknown {
  try {
    return JSON.parse(decodeText(Buffer.concat(chunks)));
  } catch {
    return undefined;
  }
}

/** Does not count on the host to close the pipe. */
function readJson(stream: NodeJS.ReadStream): Promise<unknown> {
  if (stream.isTTY) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    const end = (): void => resolve(parsed(chunks));
    setTimeout(end, WAIT_MS);
    stream.on("end", end).on("error", end);
    stream.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      const value = /\}\s*$/.test(chunk.subarray(-8).toString()) ? parsed(chunks) : undefined;
      if (value !== undefined) resolve(value);
    });
  });
}

function momentOf(input: Input): Moment {
  const name = input.hook_event_name;
  if (name) {
    const moment = MOMENTS.find((each) => Object.values(HOSTS).some(({ events }) => events[each] === name));
    if (moment) return moment;
    throw new UsageError(`The hook does not answer the event ${clip(oneLine(name), 60)}. Take it off that event.`);
  }
  // Copilot's own format does not name the event.
  if ((input.stopReason ?? input.stop_hook_active ?? input.loop_count ?? undefined) !== undefined) return "stop";
  if (input.source) return "start";
  if (typeof input.prompt === "string") return "prompt";
  throw new UsageError("The hook's input names no event.");
}

/** Cursor gives a folder as the path of its URI, which on Windows is /c:/Users/name. */
const nativePath = (folder: string): string =>
  process.platform === "win32" ? folder.replace(/^\/(?=[a-z]:)/i, "") : folder;

export async function readEvent(stream: NodeJS.ReadStream): Promise<HookEvent> {
  const result = inputSchema.safeParse(await readJson(stream));
  if (!result.success) {
    const field = result.error.issues[0]?.path.join(".");
    throw new UsageError(
      field
        ? `The hook's input has a wrong value at ${field}.`
        : "The hook expects the agent's event on standard input, as a JSON object.",
    );
  }
  const input = result.data;
  const roots = (input.workspace_roots ?? []).map(nativePath);
  // Cursor runs a project's hooks in that project, which may be one of several in the window.
  const workspace = roots.find((root) => isWithin(fromTool(root, ".", process.cwd()), ".")) ?? roots[0];
  return {
    moment: momentOf(input),
    isNamed: Boolean(input.hook_event_name),
    isTimed: input.timestamp !== undefined,
    conversation: input.conversation_id || input.session_id || input.sessionId || undefined,
    cwd: nativePath(input.cwd ?? "") || workspace || process.cwd(),
    prompt: input.prompt ?? undefined,
    isCompaction: input.source === "compact",
    isContinued: input.stop_hook_active ?? (typeof input.loop_count === "number" ? input.loop_count > 0 : undefined),
    isAborted: input.status === "aborted" || input.status === "error",
    isBusy: Array.isArray(input.background_tasks) && input.background_tasks.length > 0,
  };
}
