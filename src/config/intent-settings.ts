import { z } from "zod";
import { never, type Setting, text, unlessTrue } from "./setting.js";

export const isAddress = (judge: string): boolean => /^https?:\/\//i.test(judge);
const judge = text
  .refine((value) => !isAddress(value) || URL.canParse(value), "that is not a valid address")
  .refine((value) => !/^https?:\/\/[^/]*@/i.test(value), "an address may not hold a key. Use ZERO_CHECK_JUDGE_KEY");

/** The parts of the intent check. In the file they stand under `[intent]`. */
export const INTENT_SETTINGS = {
  oracle: {
    schema: z.boolean(),
    meaning: "A change to source code must bring [a test that fails without it](oracle.md).",
    shown: "false",
    initial: false,
    traits: ["isOfRun"],
    asksLess: unlessTrue,
  },
  // Integrity runs the fixtures that a change drops, whatever dropped them.
  fixtures: {
    schema: z.array(text),
    meaning: "Globs of Markdown files whose console blocks are run.",
    shown: "none",
    initial: [],
    traits: ["isOfRun"],
    asksLess: never,
  },
  spec: {
    schema: text,
    meaning: "A file that states the change's intent, for the judge.",
    shown: "none",
    traits: ["isOfRun", "isPath"],
    asksLess: never,
  },
  judge: {
    schema: judge,
    meaning: "The judge: an OpenAI-compatible endpoint's address, or a shell command.",
    shown: "none",
    placeholder: "address or command",
    traits: ["isOfRun"],
    asksLess: (_before, _after, others) => others["judge-blocks"] === "true",
  },
  "judge-model": {
    schema: text,
    meaning: "The model to ask that endpoint for.",
    shown: "the server's own",
    placeholder: "name",
    traits: ["isOfRun"],
    asksLess: never,
  },
  "judge-blocks": {
    schema: z.boolean(),
    meaning: "A claim that the judge finds unmet blocks. Otherwise it only warns.",
    shown: "false",
    initial: false,
    traits: ["isOfRun"],
    asksLess: unlessTrue,
  },
  "judge-size": {
    schema: z.int().refine((size) => size >= 1000, "the least is 1000"),
    meaning: "Characters of the diff in one request to the judge.",
    shown: "48000",
    initial: 48_000,
    traits: ["isOfRun"],
    asksLess: never,
  },
} satisfies Record<string, Setting>;
