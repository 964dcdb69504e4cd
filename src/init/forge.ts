// What the repository's remote says about where its workflows run.
import { existsSync } from "node:fs";
import path from "node:path";
import { git } from "../system/git.js";

export interface Forge {
  /** Undefined for a host that runs neither kind of workflow. */
  kind?: "github" | "gitea";
  host?: string;
  /** Where the remote's owner would keep a copy of the action. */
  ownCopy: string;
  branch: string;
}

/** Reads a URL or git's `user@host:path`. Any credentials in it are dropped. */
function addressOf(remote: string): { host: string; web: string; owner: string } | undefined {
  const raw = remote.includes("://") ? remote : remote.replace(/^([^/:]{2,}):\/?/, "ssh://$1/");
  if (!URL.canParse(raw)) return undefined;
  const { protocol, hostname, origin, pathname } = new URL(raw);
  const above = pathname.split("/").filter(Boolean).slice(0, -1);
  const owner = above.at(-1);
  if (!hostname || !owner) return undefined;
  const session = protocol.startsWith("http") ? origin : `https://${hostname}`;
  return { host: hostname, web: [session, ...above].join("/"), owner };
}

function kindOf(top: string, host: string | undefined): Forge["kind"] {
  if (host === undefined) return existsSync(path.join(top, ".gitea")) ? "gitea" : "github";
  if (/github|(^|\.)ghe\./i.test(host)) return "github";
  return /gitlab|bitbucket|azure\.com$|visualstudio\.com$|sr\.ht$/i.test(host) ? undefined : "gitea";
}

async function defaultBranch(top: string, remote: string): Promise<string> {
  const named = await git(top, "symbolic-ref", `refs/remotes/${remote}/HEAD`);
  if (named) return named.slice(`refs/remotes/${remote}/`.length);
  for (const usual of ["main", "master"])
    if (await git(top, "for-each-ref", `refs/heads/${usual}`, `refs/remotes/${remote}/${usual}`)) return usual;
  return (await git(top, "symbolic-ref", "--short", "HEAD")) ?? "main";
}

export async function forgeOf(top: string, given: Forge["kind"]): Promise<Forge> {
  const remotes = ((await git(top, "remote")) ?? "").split("\n").filter(Boolean);
  const remote = remotes.includes("origin") ? "origin" : (remotes[0] ?? "origin");
  const address = addressOf((await git(top, "remote", "get-url", "--", remote)) ?? "");
  const kind = given ?? kindOf(top, address?.host);
  // Gitea looks for a bare name on github.com, where the same account may be a stranger's.
  const owner = (kind === "gitea" ? address?.web : address?.owner) ?? "OWNER";
  return { kind, host: address?.host, ownCopy: `${owner}/zero-check@v1`, branch: await defaultBranch(top, remote) };
}
