import type { Settings } from "../config/settings.js";
import type { Program, ProgramRequirement } from "../programs/program.js";
import { locate, type ProgramLocation, provide } from "../programs/provider.js";
import type { Installer } from "../programs/routes.js";
import { type Command, execute, type Exit } from "../system/process.js";
import type { Progress, Work } from "./progress.js";
import { Slots } from "./slots.js";

export const INSTALL_SECONDS = 1800;
const INSTALLS_AT_ONCE = 4;

/** Remembers each key's promise, so that work asked for twice is done once. */
export function memo(): <T>(key: string, work: () => Promise<T>) => Promise<T> {
  const started = new Map<string, Promise<unknown>>();
  return <T>(key: string, work: () => Promise<T>) => {
    if (!started.has(key)) started.set(key, work());
    return started.get(key) as Promise<T>;
  };
}

/** What every task of one invocation shares: the job slots and the programs. */
export class RunResources implements Installer {
  readonly built = new Map<string, readonly string[]>();
  readonly mode: Settings["install"];
  readonly slots: Slots;
  private readonly installs = new Slots(INSTALLS_AT_ONCE);
  private readonly once = memo();

  constructor(
    settings: Settings,
    readonly progress: Progress,
  ) {
    this.mode = settings.install;
    this.slots = new Slots(settings.jobs);
  }

  get(need: ProgramRequirement): Promise<Program> {
    return this.once(`get ${JSON.stringify(need)}`, async () => {
      const located = await this.locate(need);
      return located.program && !located.isDamaged?.() ? located.program : provide(need, this);
    });
  }

  locate(need: ProgramRequirement): Promise<ProgramLocation> {
    return this.once(`locate ${JSON.stringify(need)}`, () => locate(need, this));
  }

  install(label: string, command: Command, kind: Work = "install"): Promise<Exit> {
    return this.installs.use(0, () => this.announce(label, () => execute(command, INSTALL_SECONDS), kind));
  }

  async announce<T>(label: string, work: () => Promise<T>, kind: Work = "install"): Promise<T> {
    const end = this.progress.begin(kind, label);
    try {
      return await work();
    } finally {
      end();
    }
  }
}
