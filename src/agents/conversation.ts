// Answers one event, from what is remembered of its conversation.
import path from "node:path";
import { filesOf } from "../engine/outputs.js";
import { loadSettings } from "../engine/run.js";
import type { Haste } from "../runtime/tree-session.js";
import { lockUntilExit } from "../system/lock.js";
import { dirtyFiles, headOf, stampOf, topOf } from "./checkout.js";
import type { HookEvent } from "./event.js";
import type { HookAnswer } from "./hosts.js";
import {
  blankMemory,
  forgetOld,
  type Judgement,
  type Memory,
  memoryFile,
  recall,
  remember,
  type Turn,
} from "./memory.js";
import { type HookOptions, runForHook } from "./run.js";
import {
  aboutLastTurn,
  gaveUp,
  isOurOwn,
  MOST_ATTEMPTS,
  needsPerson,
  passedWith,
  sendBack,
  stillStands,
  uncounted,
} from "./wording.js";

/** By the attempts made so far. */
const HASTE: readonly Haste[] = ["any failure", "the same failure"];

interface Visit {
  event: HookEvent;
  options: HookOptions;
  memory: Memory;
  file: string;
  top: string;
  stamp: string;
}

export async function answerEvent(event: HookEvent, options: HookOptions): Promise<HookAnswer> {
  // The turn stays open, so its work is judged with the next.
  if (event.isAborted) return {};
  const file = memoryFile(event.conversation ?? (await topOf(event.cwd)));
  await lockUntilExit(`${file}.lock`, options.until);
  const known = recall(file);
  const top = await topOf(event.cwd, known?.top);
  const memory = known ?? blankMemory(top);
  const visit = { event, options, memory, file, top, stamp: await stampOf(top, reportsOf(top, options)) };
  if (event.moment === "stop") return stopped(visit);

  // With no name, one conversation cannot be told from the next. A compaction comes after work that nobody has judged.
  if (!known && event.conversation !== undefined && !event.isCompaction) await begin(visit);
  if (event.moment === "prompt" && event.prompt !== undefined && !isOurOwn(event.prompt)) {
    memory.hearsPrompts = true;
    for (const turn of [memory.first, ...Object.values(memory.turns)]) requested(turn, visit.stamp);
  }
  const inform = event.moment === "prompt" ? takeUnheard(memory) : undefined;
  remember(file, memory);
  return { inform };
}

function takeUnheard({ turns }: Memory): string | undefined {
  const text = Object.values(turns).find(({ unheard }) => unheard)?.unheard;
  for (const turn of Object.values(turns)) turn.unheard = undefined;
  return text;
}

/** zero-check's own reports are no change. */
function reportsOf(top: string, { folder, given }: HookOptions): string[] {
  try {
    return filesOf(loadSettings(path.resolve(top, folder), given));
  } catch {
    // The run says what is wrong with the settings.
    return [];
  }
}

async function begin({ memory, top, stamp }: Visit): Promise<void> {
  forgetOld();
  memory.base = await headOf(top);
  memory.began = { dirty: await dirtyFiles(top) };
  memory.first.before = stamp;
}

function requested(turn: Turn, stamp: string): void {
  // What the person edits between turns is not the agent's doing. What an interrupted turn or a background task left is.
  if (!turn.isOpen && !turn.isBusy) turn.before = stamp;
  // VS Code fires the prompt event for a subagent too, in the middle of the turn.
  if (turn.isOpen) turn.cleared ??= turn.attempts;
  turn.isOpen = true;
  turn.answered = undefined;
  turn.attempts = 0;
}

async function stopped(visit: Visit): Promise<HookAnswer> {
  const { event, options, memory, file, stamp } = visit;
  const turn = (memory.turns[JSON.stringify([options.folder, options.raw])] ??= { ...memory.first });
  if (turn.answered && isSameStop(visit, turn.answered)) {
    turn.answered.by.push(options.registration);
    remember(file, memory);
    return turn.answered.answer;
  }
  // A host's word that a turn is new proves nothing while the agent is sent back: Gemini CLI says so after any tool call.
  if (event.isContinued === false && !turn.isOpen && !memory.hearsPrompts) turn.attempts = 0;
  if (event.isContinued) turn.attempts += turn.cleared ?? 0;
  turn.cleared = undefined;

  const judgement = memory.began && stamp === turn.before ? undefined : await judgementOf(visit, turn);
  const baseline = turn.last?.judgement;
  const reminder = baseline && baseline.state !== "passed" ? stillStands(baseline) : undefined;
  const answer = judgement ? decide(judgement, turn) : { tell: reminder };

  turn.isOpen = answer.sendBack !== undefined;
  turn.isBusy = event.isBusy;
  // Once it is sent back, the agent has work to answer for, even if it changes nothing more.
  turn.before = turn.isOpen ? undefined : stamp;
  turn.answered = { at: Date.now(), by: [options.registration], stamp, isContinued: event.isContinued, answer };
  const isCounted = remember(file, memory);
  return judgement && turn.isOpen && !isCounted ? { tell: uncounted(judgement, file) } : answer;
}

/** A host that finds the hook in two places fires both, at once or in turn. That is one attempt, with one answer. */
function isSameStop({ event, options, stamp }: Visit, answered: NonNullable<Turn["answered"]>): boolean {
  const wasWaiting = performance.timeOrigin < answered.at && answered.at <= Date.now();
  const isOther = !answered.by.includes(options.registration) && answered.stamp === stamp;
  return answered.isContinued === event.isContinued && (wasWaiting || isOther);
}

async function judgementOf({ event, options, memory, file, top, stamp }: Visit, turn: Turn): Promise<Judgement> {
  const same = turn.last?.stamp === stamp ? turn.last.judgement : undefined;
  if (memory.began && same?.state === "failed" && !same.isCutShort) return same;
  // An agent that changed nothing doubts the answer. Nor are its few attempts to be spent on one failure at a time.
  const haste = same?.state === "failed" ? "none" : (HASTE[turn.attempts] ?? "none");
  // With no base on record, HEAD is kept as one, so that committing is no way out of a finding.
  if (event.conversation === undefined && turn.attempts === 0) memory.base = undefined;
  memory.base ??= await headOf(top);
  // Should the run be killed, its turn is still to be judged.
  turn.isOpen = true;
  remember(file, memory);
  const judgement = await runForHook(top, event.cwd, memory, { ...options, haste });
  turn.last = { stamp, judgement };
  return judgement;
}

function decide(judgement: Judgement, turn: Turn): HookAnswer {
  if (judgement.state === "passed") {
    turn.attempts = 0;
    // The base stays for the whole conversation, so each turn's run finds the earlier turns' warnings again.
    const fresh = judgement.warnings?.filter(({ id }) => !turn.shown?.includes(id)) ?? [];
    turn.shown = judgement.warnings?.map(({ id }) => id);
    if (fresh.length === 0) return { tell: judgement.forPerson };
    turn.unheard = aboutLastTurn(fresh);
    return { tell: [judgement.lead, judgement.forPerson, passedWith(fresh)].filter(Boolean).join("\n\n") };
  }
  if (judgement.state === "inconclusive") return { tell: needsPerson(judgement) };
  if (turn.attempts >= MOST_ATTEMPTS) return { tell: gaveUp(judgement) };
  return { sendBack: sendBack(judgement, ++turn.attempts) };
}
