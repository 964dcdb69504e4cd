import { CHECKS } from "../core/checks.js";
import { ANY_LANGUAGE } from "./any/index.js";
import { packOf, PACKS } from "./registry.js";
import type { Tool } from "./tool.js";

let known: { packs: number; tools: Tool[] } | undefined;

/** In the order of their checks. The user's commands, which may join any, come after the built-in tools. */
export function allTools(): readonly Tool[] {
  if (known?.packs !== PACKS.length) known = { packs: PACKS.length, tools: inOrderOfChecks() };
  return known.tools;
}

function inOrderOfChecks(): Tool[] {
  const place = ({ check }: Tool): number => CHECKS.indexOf(check ?? "integrity");
  return [...PACKS.flatMap(({ tools }) => tools), ...ANY_LANGUAGE].sort((a, b) => place(a) - place(b));
}

/** The tools that may read a file. A pack's do not read another pack's source. */
export function toolsFor(file: string | undefined): readonly Tool[] {
  const pack = packOf(file);
  return pack ? [...pack.tools, ...ANY_LANGUAGE] : allTools();
}
