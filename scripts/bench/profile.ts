// The time that a run spends in one part of the code, for a share too small to show between two runs.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { shellLine } from "../../src/core/text.js";
import { temp } from "../../test/support/sandbox.js";
import { timed } from "./measure.js";

interface Frame {
  url: string;
  functionName: string;
}

interface Profile {
  nodes: { id: number; callFrame: Frame; children?: number[] }[];
  samples: number[];
  /** Microseconds. */
  timeDeltas: number[];
}

/** Runs the CLI from its source, whose frames still have their files' names. Counts all that a chosen frame calls. */
export function secondsIn(isChosen: (frame: Frame) => boolean, cwd: string, args: string): number {
  const folder = temp();
  const node = ["node", "--cpu-prof", `--cpu-prof-dir=${folder}`, "--import", import.meta.resolve("tsx")];
  timed(cwd, `${shellLine([...node, path.resolve("src/cli/main.ts")])} ${args}`);
  let microseconds = 0;
  for (const name of readdirSync(folder)) {
    const { nodes, samples, timeDeltas } = JSON.parse(readFileSync(path.join(folder, name), "utf8")) as Profile;
    const children = new Map(nodes.map((each) => [each.id, each.children ?? []]));
    const chosen = new Set(nodes.filter((each) => isChosen(each.callFrame)).map((each) => each.id));
    for (const id of chosen) for (const child of children.get(id) ?? []) chosen.add(child);
    samples.forEach((id, at) => (microseconds += chosen.has(id) ? (timeDeltas[at] ?? 0) : 0));
  }
  if (microseconds === 0) throw new Error("No sample fell in the chosen code.");
  return microseconds / 1e6;
}
