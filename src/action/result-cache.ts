// Results pass one way: the default branch saves them, and pull requests read them. No other job's disk is trusted.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import { digest } from "../core/fingerprint.js";
import { tempFolder } from "../system/cleanup.js";
import { hasCacheService, runnerKind, withCacheService } from "./cache-service.js";
import type { Leg } from "./leg.js";
import type { Platform } from "./platform.js";

const FILE = "zero-check-results";

export class ResultCache {
  private readonly prefix: string;
  private readonly role?: "save" | "restore";
  private folder?: string;

  /** `commit` is the one that is checked out. */
  constructor({ eventName, event, repository, runSha }: Platform, leg: Leg, commit: string | undefined) {
    this.prefix = `${FILE}-${runnerKind()}-${digest(repository, leg.marker).slice(0, 12)}-`;
    const isDefaultBranch =
      ["push", "schedule", "workflow_dispatch"].includes(eventName) &&
      process.env.GITHUB_REF === `refs/heads/${event.repository?.default_branch}` &&
      commit === runSha;
    this.role = event.pull_request ? "restore" : isDefaultBranch ? "save" : undefined;
  }

  /** The file for the engine to use, if any. */
  async open(): Promise<string | undefined> {
    if (!this.role || !hasCacheService()) return undefined;
    const folder = (this.folder = tempFolder().path);
    const { prefix } = this;
    if (this.role === "restore") {
      await inside(folder, () =>
        withCacheService("Results were not restored", (service) =>
          service.restoreCache([FILE], `${prefix}newest`, [prefix]),
        ),
      );
    }
    return path.join(folder, FILE);
  }

  async save(): Promise<void> {
    const { folder, prefix } = this;
    if (this.role !== "save" || folder === undefined || !existsSync(path.join(folder, FILE))) return;
    await inside(folder, () =>
      withCacheService("Results were not saved", (service) => service.saveCache([FILE], prefix + randomUUID())),
    );
  }
}

/** @actions/cache files an archive under its paths as written, relative to the workspace, which differs between jobs. */
async function inside(folder: string, work: () => Promise<void>): Promise<void> {
  const [cwd, workspace = ""] = [process.cwd(), process.env.GITHUB_WORKSPACE];
  process.chdir((process.env.GITHUB_WORKSPACE = folder));
  try {
    await work();
  } finally {
    process.chdir(cwd);
    process.env.GITHUB_WORKSPACE = workspace;
  }
}
