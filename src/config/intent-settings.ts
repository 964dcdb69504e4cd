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
    meaning: "A change to source must bring [a test that fails without it](intent.md#the-oracle).",
    shown: "false",
    initial: false,
    traits: ["isOfRun"],
    asksLess: unlessTrue,
  },
  // Integrity runs the fixtures that a change drops, whatever dropped them.
  fixtures: {
    schema: z.array(text),
    meaning:
      "Globs of Markdown files whose `console` blocks are run. They always start at the checked folder, and `!` takes files out.",
    shown: "none",
    initial: [],
    traits: ["isOfRun"],
    asksLess: never,
  },
  spec: {
    schema: text,
    meaning: "The file that states the change's intent. Without it, the action looks in the pull request.",
    shown: "none",
    traits: ["isOfRun", "isPath"],
    asksLess: never,
  },
  judge: {
    schema: judge,
    meaning: "An OpenAI-compatible endpoint if it starts with `http://` or `https://`, else a shell command.",
    shown: "none",
    placeholder: "address or command",
    traits: ["isOfRun"],
    asksLess: (_before, _after, others) => others["judge-blocks"] === "true",
  },
  "judge-model": {
    schema: text,
    meaning: "The model to ask the endpoint for.",
    shown: "the server's own",
    placeholder: "name",
    traits: ["isOfRun"],
    asksLess: never,
  },
  "judge-blocks": {
    schema: z.boolean(),
    meaning: "An unmet claim blocks, and one that was not judged is inconclusive.",
    shown: "false",
    initial: false,
    traits: ["isOfRun"],
    asksLess: unlessTrue,
  },
  "judge-size": {
    schema: z.int().refine((size) => size >= 1000, "the least is 1000"),
    meaning: "Characters of the diff in one request, at least 1,000.",
    shown: "48000",
    initial: 48_000,
    traits: ["isOfRun"],
    asksLess: never,
  },
} satisfies Record<string, Setting>;
