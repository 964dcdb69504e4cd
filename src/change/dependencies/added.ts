// Asks the registries about the dependencies that a change adds.
import { outcomeOf, type RawFinding } from "../../core/outcome.js";
import type { Project, Repository } from "../../core/repository.js";
import type { Registry, RegistryAnswer, Wanted } from "../../packs/packages.js";
import { PACKS } from "../../packs/registry.js";
import type { Context } from "../../runtime/context.js";
import { Slots } from "../../runtime/slots.js";
import { type Asked, findingsOf, youngSince } from "./verdict.js";

interface Sides {
  head: Repository;
  base: Repository;
}
type ContextFor = (folder: string) => Context;

const AT_ONCE = 4;
const REROUTED = "it was not asked, since the change also edits which registry is used, or with which credentials";

/** `projects` are those of the head whose manifests changed. */
export async function newDependencies(
  projects: readonly Project[],
  sides: Sides,
  contextFor: ContextFor,
): Promise<RawFinding[]> {
  const all = PACKS.map(async ({ ecosystem: { name, registry } }) => {
    const own = projects.filter((project) => project.ecosystem === name);
    if (registry === "none" || own.length === 0) return [];
    const before = sides.base.projects.filter((project) => project.ecosystem === name);
    const wanted = (among: readonly Project[], repo: Repository): Promise<Question[]> =>
      wantedBy(among, repo, registry, contextFor);
    const known = new Set((await wanted(before, sides.base)).map((each) => each.wanted.name));
    const added = (await wanted(own, sides.head)).filter((each) => !known.has(each.wanted.name));
    const asked = await askAll(added, registry, { ...sides, before }, contextFor);
    return findingsOf(asked, [...known], (each) => registry.stem?.(each) ?? each);
  });
  return (await Promise.all(all)).flat();
}

interface Question {
  wanted: Wanted;
  project: Project;
}

async function wantedBy(
  projects: readonly Project[],
  repo: Repository,
  registry: Registry<Project>,
  contextFor: ContextFor,
): Promise<Question[]> {
  const all = projects.map(async (project) =>
    (await registry.wanted(project, repo, contextFor(project.path))).map((wanted) => ({ wanted, project })),
  );
  return (await Promise.all(all)).flat();
}

function askAll(
  questions: readonly Question[],
  registry: Registry<Project>,
  { head, base, before }: Sides & { before: readonly Project[] },
  contextFor: ContextFor,
): Promise<Asked[]> {
  const slots = new Slots(AT_ONCE);
  // A registry that hangs would otherwise take the whole time limit for each package.
  const hanging = new Map<string, RegistryAnswer>();

  // The head's settings could send credentials to a host of the change's choosing, and the base's a private name to a
  // public registry. So a question is put only where the two agree.
  const isRerouted = ({ wanted, project }: Question, route: readonly string[]): boolean => {
    const twin = before.find((each) => each.path === project.path);
    const old = (twin ? [twin] : before).flatMap((each) => registry.route(wanted, each, base));
    return (
      route.some((each) => !old.includes(each)) || (twin !== undefined && old.some((each) => !route.includes(each)))
    );
  };
  const ask = async ({ wanted, project }: Question, way: string): Promise<RegistryAnswer> => {
    const answer =
      hanging.get(way) ??
      (await registry.ask(wanted, project, contextFor(project.path), youngSince()).catch((error): RegistryAnswer => {
        const { reason, timedOut } = outcomeOf(error);
        return { kind: "unknown", why: reason, timedOut };
      }));
    if (answer.kind === "unknown" && answer.timedOut) hanging.set(way, answer);
    return answer;
  };

  const seen = new Set<string>();
  return Promise.all(
    questions.flatMap((question) => {
      const { wanted, project } = question;
      const route = registry.route(wanted, project, head);
      const way = JSON.stringify([route, wanted.source]);
      if (seen.has(way + wanted.name)) return [];
      seen.add(way + wanted.name);
      const answer: Promise<RegistryAnswer> = isRerouted(question, route)
        ? Promise.resolve({ kind: "unknown", why: REROUTED })
        : slots.use(0, () => ask(question, way));
      return answer.then((each) => ({ wanted, answer: each }));
    }),
  );
}
