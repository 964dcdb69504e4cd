// Where the action is running, and on what event.
import { getExecOutput } from "@actions/exec";
import type { Finding } from "../core/results.js";
import { childEnvironment } from "../system/environment.js";
import { type Event, readEvent } from "./event.js";

export interface Platform {
  kind: "github" | "enterprise" | "gitea" | "act";
  serverUrl: string;
  apiUrl: string;
  /** "owner/name". */
  repository: string;
  eventName: string;
  event: Event;
  pullRequest?: number;
  /** Whether the code under review comes from another repository. */
  isFork: boolean;
  /** The commit that a status belongs on. */
  headSha: string;
  /** The commit that the run was started for. */
  runSha?: string;
  runUrl?: string;
  runAttempt: number;
  /** Its file, or its name where the server gives only that. */
  workflow?: string;
}

export function readPlatform(env = process.env): Platform {
  const serverUrl = (env.GITHUB_SERVER_URL || "https://github.com").replace(/\/+$/, "");
  const repository = env.GITHUB_REPOSITORY ?? "";
  const event = readEvent(env.GITHUB_EVENT_PATH);
  const { pull_request: pull, merge_group: queue, workflow_run: upstream } = event;
  const source = pull ? pull.head.repo : upstream?.head_repository;
  // Gitea's runner also sets ACT, and act gives github.com as its server.
  const hosted = /^https?:\/\/(github\.com|[^/]+\.ghe\.com)$/i.test(serverUrl) ? "github" : "enterprise";
  const kind = env.GITEA_ACTIONS === "true" ? "gitea" : env.ACT === "true" ? "act" : hosted;
  const run = kind === "gitea" ? env.GITHUB_RUN_NUMBER : env.GITHUB_RUN_ID;
  return {
    kind,
    serverUrl,
    apiUrl: (env.GITHUB_API_URL || "https://api.github.com").replace(/\/+$/, ""),
    repository,
    eventName: env.GITHUB_EVENT_NAME ?? "",
    event,
    pullRequest: pull?.number,
    // A fork that was deleted has no repository at all.
    isFork: Boolean(pull ?? upstream) && source?.full_name !== repository,
    // On GitHub, GITHUB_SHA is a merge commit that the pull request does not show.
    headSha: pull?.head.sha ?? queue?.head_sha ?? env.GITHUB_SHA ?? "",
    runSha: env.GITHUB_SHA,
    runUrl: run && repository ? `${serverUrl}/${repository}/actions/runs/${run}` : undefined,
    runAttempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
    workflow: env.GITHUB_WORKFLOW_REF?.replace(/@.*/s, "") || env.GITHUB_WORKFLOW,
  };
}

/** The commit that is checked out, and its parents. Empty outside git. */
export async function checkedOut(folder: string): Promise<string[]> {
  const git = async (...args: string[]): Promise<string> =>
    (
      await getExecOutput("git", ["-c", "safe.directory=*", ...args], {
        cwd: folder,
        silent: true,
        env: childEnvironment() as Record<string, string>,
      })
    ).stdout;
  try {
    // The commit object names its parents even in a shallow clone.
    const [head, commit] = await Promise.all([git("rev-parse", "HEAD"), git("cat-file", "commit", "HEAD")]);
    return [head.trim(), ...(commit.split("\n\n")[0]?.match(/(?<=^parent )\w+/gm) ?? [])];
  } catch {
    return [];
  }
}

/** The page that shows a line of a file, given by its path from the top of the repository. */
export function sourceLink(
  platform: Platform,
  commit: string,
  { path, line }: Pick<Finding, "path" | "line">,
): string | undefined {
  if (!path || !commit || !platform.repository || path.startsWith("../")) return undefined;
  const encoded = path.replace(/[^\w/.-]+/gu, (run) =>
    [...Buffer.from(run)].map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join(""),
  );
  const view = platform.kind === "gitea" ? "src/commit" : "blob";
  // A rendered file has no line anchors.
  const source = /\.(md|rst)$/i.test(path) && line ? (platform.kind === "gitea" ? "?display=source" : "?plain=1") : "";
  return `${platform.serverUrl}/${platform.repository}/${view}/${commit}/${encoded}${source}${line ? `#L${line}` : ""}`;
}
