// A real Gitea with its real runner, both on loopback.
import { execFileSync, spawn, type SpawnOptions } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, openSync } from "node:fs";
import path from "node:path";
import { outsideAnyJob, packaged } from "./action.js";
import { freePort, until } from "./loopback.js";
import { commit, git, repository, sandboxEnv, temp, write } from "./sandbox.js";

const NOBODY = 65534;

// The real checkout action lives on github.com. This does the part of its work that the workflow needs.
// It keeps no credentials.
const CHECKOUT = `name: checkout
description: Fetches the event's commit.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        git init -q .
        git remote add origin "\${GITHUB_SERVER_URL%/}/$GITHUB_REPOSITORY"
        basic=$(printf %s "x-access-token:\${{ github.token }}" | base64 -w0)
        git -c "http.extraHeader=Authorization: Basic $basic" fetch -q --depth 1 origin "$GITHUB_REF"
        git checkout -q FETCH_HEAD
`;

const settings = (folder: string, port: number) => `WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${folder}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = true
DEFAULT_ACTIONS_URL = self
`;

export type Gitea = Awaited<ReturnType<typeof startGitea>>;

/** `alice` owns the repositories. `bob` is a bystander. */
export async function startGitea() {
  const [folder, port] = [temp(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  const config = path.join(write(folder, { "app.ini": settings(folder, port) }), "app.ini");
  // Gitea refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) for (const each of [folder, config]) chownSync(each, NOBODY, NOBODY);
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    USER: user ? "nobody" : process.env.USER,
    GITEA_WORK_DIR: folder,
  };
  const options = { ...user, cwd: folder, env };
  const command = (line: string) =>
    execFileSync("gitea", ["-c", config, ...line.split(" ")], { ...options, encoding: "utf8" }).trim();

  const stops: (() => Promise<unknown>)[] = [];
  const background = (program: string, args: string[], more: SpawnOptions) => {
    const log = openSync(path.join(folder, `${program}.log`), "w");
    const child = spawn(program, args, { ...more, stdio: ["ignore", log, log] });
    const ended = once(child, "exit");
    stops.unshift(() => (child.kill("SIGKILL"), ended));
  };

  command("migrate");
  const account = (name: string) => {
    const who = `--username ${name} --email ${name}@example.invalid --password ${randomBytes(12).toString("hex")}`;
    const said = command(`admin user create ${who} --must-change-password=false --access-token`);
    return /\b[0-9a-f]{40}\b/.exec(said)![0];
  };
  const tokens = { alice: account("alice"), bob: account("bob") };
  background("gitea", ["-c", config, "web"], options);

  const request = (route: string, body?: object, as: keyof typeof tokens = "alice") => {
    const [method, rest] = route.split(" ");
    const headers = { authorization: `token ${tokens[as]}`, "content-type": "application/json" };
    return fetch(`${url}/api/v1${rest}`, { method, headers, body: body && JSON.stringify(body) });
  };
  const api = async (...args: Parameters<typeof request>) => {
    const response = await request(...args);
    const text = await response.text();
    if (!response.ok) throw new Error(`${args[0]}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  };
  /** Gitea takes in a push through a queue. Until then a new repository counts as empty, and has no pull requests. */
  const push = async (from: string, repo: string, ...refs: string[]) => {
    git(from, "-c", `http.extraHeader=Authorization: token ${tokens.alice}`, "push", "-q", `${url}/${repo}`, ...refs);
    await until("the push's arrival", async () => !(await api(`GET /repos/${repo}`)).empty);
  };

  const mirror = async (owner: string, name: string, tag: string, from: string) => {
    await api("POST /orgs", { username: owner });
    await api(`POST /orgs/${owner}/repos`, { name });
    git(from, "tag", tag);
    await push(from, `${owner}/${name}`, "main", tag);
  };

  const startRunner = async () => {
    const built = packaged();
    git(built, "init", "-q", "-b", "main");
    commit(built);
    await mirror("OWNER", "zero-check", "v1", built);
    await mirror("actions", "checkout", "v5", repository({ "action.yml": CHECKOUT }));

    const home = temp();
    const runner = { labels: ["ubuntu-latest:host"], fetch_interval: "300ms", fetch_interval_max: "300ms" };
    const yaml = JSON.stringify({
      runner,
      cache: { enabled: false },
      host: { workdir_parent: path.join(home, "jobs") },
    });
    write(home, { "config.yml": yaml });
    const own = { cwd: home, env: { ...process.env, ...outsideAnyJob(), ...sandboxEnv() } };
    const registration = ["--instance", url, "--token", command("actions generate-runner-token")];
    execFileSync("gitea-runner", ["-c", "config.yml", "register", "--no-interactive", ...registration], {
      ...own,
      stdio: "pipe",
    });
    background("gitea-runner", ["-c", "config.yml", "daemon"], own);
  };

  const stop = async () => {
    for (const each of stops) await each();
  };
  await until("Gitea's start", () => api("GET /version").catch(() => undefined)).catch(async (error) => {
    await stop();
    throw error;
  });
  return { url, token: tokens.alice, request, api, push, startRunner, stop };
}
