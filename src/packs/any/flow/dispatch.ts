// Which of the project's methods a call may mean, where the receiver's own type does not say.
import { folderOf, nameOf } from "../../../core/paths.js";
import { functionsIn, ownerOf } from "./names.js";
import { nearestFirst } from "./modules.js";
import type { Closure, Frame, Type } from "./types.js";

/** A name that more files define says too little. */
const MOST_FILES = 40;
const MOST_TARGETS = 4;

const plain = (name = ""): string => name.replaceAll(/[^a-z]/gi, "").toLowerCase();

function candidates(name: string, { world, file }: Frame): Closure[] {
  const files = nearestFirst(world.modules.defining(name), file).slice(0, MOST_FILES);
  const { found, awaits } = functionsIn(files, name, world);
  world.modules.want(awaits);
  return awaits.length > 0 ? [] : found.filter(({ routine }) => !routine.isAbstract);
}

export function implementations({ shape }: Type, name: string, frame: Frame): Closure[] {
  const declares = ({ type, routine }: Closure): boolean =>
    [...(type?.shape.bases ?? []), routine.contract].some((base) => base?.split(/[<[]/)[0]?.endsWith(shape.name));
  const { modules } = frame.world;
  const hasAll = ({ routine, outer }: Closure): boolean =>
    routine.owner !== undefined &&
    shape.methods.every((method) =>
      modules.defining(method.name).some((file) => modules.in(folderOf(outer.file)).includes(file)),
    );
  return candidates(name, frame)
    .filter(shape.kind === "structural" ? hasAll : declares)
    .slice(0, MOST_TARGETS);
}

/** By the receiver's name, as `user_repo` for `UserRepo`, or else by a method's name that is long and has one definition. */
export function namesakes(receiver: string, name: string, frame: Frame): Closure[] {
  const word = plain(receiver);
  const all = candidates(name, frame);
  const alike = all.filter((each) => {
    const owner = plain(ownerOf(each) ?? nameOf(each.outer.file).replace(/\.\w+$/, ""));
    return (
      word.length > 1 && (owner.endsWith(word) || word.endsWith(owner) || (word.length > 3 && owner.includes(word)))
    );
  });
  if (alike.length > 0) return alike.slice(0, 1);
  return all.length === 1 && /[a-z](_|[A-Z])[a-z]/.test(name) ? all : [];
}
