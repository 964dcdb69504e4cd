import { expect, test } from "vitest";
import { answerOf, begun, PROTOCOLS, startHook } from "../support/agents.js";
import { NODE } from "../support/projects.js";
import { repository, write } from "../support/sandbox.js";

test.concurrent.for([
  ["claude", "UserPromptSubmit"],
  ["gemini", "BeforeAgent"],
  ["copilot", undefined],
] as const)("%s: a pass with a possible shortcut is mentioned once", async ([agent, hookEventName]) => {
  const folder = repository({ ...NODE, ".zero-check.toml": 'checks = ["tests", "integrity"]\n' });
  const talk = await begun(agent, folder);
  write(folder, { "a.ts": "export const a = window as any;\n" });
  const mention = expect.stringContaining("a.ts:1 [integrity type-escape]");
  expect(await talk.stop()).toEqual({ ran: true, told: mention });

  const answer = await answerOf(
    startHook(folder, ["--agent", agent], PROTOCOLS[agent].prompt(talk.id, folder, "Go on.")),
  );
  expect(answer).toEqual(hookEventName ? { hookSpecificOutput: { hookEventName, additionalContext: mention } } : {});
  write(folder, { "notes.md": "More.\n" });
  expect(await talk.stop()).toEqual({ ran: true });
  await talk.prompt();
});
