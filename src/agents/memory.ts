// What is remembered of a conversation. It is kept in the cache, where the agent's work in the checkout cannot touch it.
import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { removeQuietly } from "../system/cleanup.js";
import { readText, writeWhole } from "../system/files.js";
import { cacheFolder } from "../system/store.js";

/** A possible shortcut, or a gap in the tests, in words. */
const warning = z.object({ id: z.string(), text: z.string(), isGap: z.boolean().optional() });
export type Warning = z.infer<typeof warning>;

const judgement = z.object({
  state: z.enum(["passed", "failed", "inconclusive"]),
  /** One line. */
  reason: z.string(),
  /** What a reply begins with, where changed lines were measured. */
  lead: z.string().optional(),
  forAgent: z.string().optional(),
  forPerson: z.string().optional(),
  /** The run ended at its first failure. */
  isCutShort: z.boolean().optional(),
  /** Of a run that passed. */
  warnings: z.array(warning).optional(),
});

const turn = z.object({
  /** The tree's stamp when the turn began. */
  before: z.string().optional(),
  /** A request was made, and the agent has not been let stop since. */
  isOpen: z.boolean(),
  /** Work of the agent's went on in the background when it stopped. */
  isBusy: z.boolean().optional(),
  attempts: z.int(),
  /** The count that a prompt cleared while the agent was sent back. It returns if the host says that the turn went on. */
  cleared: z.int().optional(),
  last: z.object({ stamp: z.string(), judgement }).optional(),
  /** The ids of the warnings that the person has been shown. */
  shown: z.array(z.string()).optional(),
  /** What the agent is to be told with the next request. */
  unheard: z.string().optional(),
  /** The latest stop, and the registrations of the hook that have answered it. */
  answered: z
    .object({
      at: z.number(),
      by: z.array(z.string()),
      stamp: z.string(),
      isContinued: z.boolean().optional(),
      answer: z.object({ sendBack: z.string().optional(), tell: z.string().optional() }),
    })
    .optional(),
});

const memorySchema = z.object({
  /** The folder in which the conversation began: the top of its repository, if it has one. */
  top: z.string(),
  base: z.string().optional(),
  /** Present once the conversation was seen to begin, with the files that were uncommitted then. */
  began: z.object({ dirty: z.array(z.string()) }).optional(),
  /** A prompt event was seen, so a new request need not be inferred from a stop. */
  hearsPrompts: z.boolean().optional(),
  /** What a stop hook starts from, the first time that it fires. */
  first: turn,
  /** By the stop hook's settings. With one count for all, a hook that passes would let another send back for ever. */
  turns: z.record(z.string(), turn),
});

export type Turn = z.infer<typeof turn>;
export type Judgement = z.infer<typeof judgement>;
export type Memory = z.infer<typeof memorySchema>;

const KEEP_MS = 30 * 24 * 3600 * 1000;
const conversationsFolder = (): string => path.join(cacheFolder(), "conversations");

export const memoryFile = (key: string): string =>
  path.join(conversationsFolder(), `${createHash("sha256").update(key).digest("hex").slice(0, 32)}.json`);

export const blankMemory = (top: string): Memory => ({
  top,
  first: { isOpen: false, attempts: 0 },
  turns: {},
});

/** A damaged record counts as none. */
export function recall(file: string): Memory | undefined {
  try {
    return memorySchema.parse(JSON.parse(readText(file) ?? ""));
  } catch {
    return undefined;
  }
}

/** False when it cannot be written. */
export function remember(file: string, memory: Memory): boolean {
  try {
    writeWhole(file, JSON.stringify(memory));
    return true;
  } catch {
    return false;
  }
}

export function forgetOld(): void {
  try {
    for (const file of readdirSync(conversationsFolder()).map((name) => path.join(conversationsFolder(), name)))
      if (Date.now() - statSync(file).mtimeMs > KEEP_MS) removeQuietly(file);
  } catch {
    // The next conversation tries again.
  }
}
