import type { Project } from "../core/repository.js";
import type { Ecosystem } from "./ecosystem.js";
import { goPack } from "./go/index.js";
import type { Idioms } from "./idioms.js";
import { javaPack } from "./java/index.js";
import { nodePack } from "./node/index.js";
import type { Pack } from "./pack.js";
import { pythonPack } from "./python/index.js";
import { rustPack } from "./rust/index.js";

const packs: Pack[] = [pythonPack, goPack, nodePack, rustPack, javaPack];

export const PACKS: readonly Pack[] = packs;

/** Adds a language to this process. */
export const registerPack = (pack: Pack): void => void packs.push(pack);

/** The pack whose source the file is. */
export const packOf = (file: string | undefined): Pack | undefined =>
  file === undefined ? undefined : PACKS.find(({ files }) => files.source.test(file));

export const packNamed = (name: string | undefined): Pack | undefined =>
  PACKS.find(({ ecosystem }) => ecosystem.name === name);

export function packFor(project: Project): Pack {
  const pack = packNamed(project.ecosystem);
  if (!pack) throw new Error(`no pack is called ${project.ecosystem}`);
  return pack;
}

export const ecosystemOf = (project: Project): Ecosystem => packFor(project).ecosystem;

/** The file's language's patterns of one kind. Without a file, or for one of no pack, those of every language. */
export function idiom(kind: keyof Idioms, file?: string): readonly RegExp[] {
  const pack = packOf(file);
  return (pack ? [pack] : PACKS).flatMap(({ idioms }) => idioms[kind] ?? []);
}
