// A loopback server that gives GitHub's documented replies: statuses, comments, events and both artifact protocols.
import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { zipSync } from "fflate";
import { action, type Job, unzipped } from "./action.js";
import { serve } from "./loopback.js";
import { type Files, inventedToken } from "./sandbox.js";

/** "silence" leaves the request unanswered. */
export type Reply = [status: number, body?: object, headers?: Record<string, string>] | "silence";

export const [HEAD, MERGE] = ["a".repeat(40), "b".repeat(40)];
export const BOT = { id: 41898282, login: "github-actions[bot]", type: "Bot" };
export const FORBIDDEN: Reply = [403, { message: "Resource not accessible by integration" }];
const INVALID: Reply = [422, { message: "Validation Failed" }];

export const pullRequest = (from = "acme/shop", sha = HEAD) => ({
  pull_request: { number: 7, head: { sha, repo: { full_name: from } } },
});

export async function github() {
  const token = inventedToken();
  const claims = Buffer.from(JSON.stringify({ scp: "Actions.Example Actions.Results:run-1:job-1" }));
  const runtimeToken = `e30.${claims.toString("base64url")}.${randomBytes(16).toString("hex")}`;
  const state = {
    /** "METHOD /path" of each request. */
    requests: [] as string[],
    statuses: [] as Record<string, string>[],
    comments: [] as { id: number; body: string; user: object }[],
    /** The pull request's newest commit. While it is not set, that is the commit of the latest run. */
    head: undefined as string | undefined,
    /** The pull request's events, oldest first. */
    events: [] as object[],
    /** The pushes to its branch, newest first. */
    activity: [] as object[],
    /** Each finished artifact's files, by its name. */
    artifacts: {} as Record<string, Record<string, string>>,
    /** The user of a personal token. A job's token has none. */
    user: undefined as object | undefined,
    /** May answer in the server's place. `proceed` does what the server would have done. */
    intercept: (() => undefined) as (route: string, proceed: () => Reply) => Reply | undefined,
  };
  const pending: Record<string, Record<string, string>> = {};
  let latestHead = HEAD;

  function rest(route: string, url: URL, body): Reply {
    const [, sha] = /^POST \/repos\/acme\/shop\/statuses\/(\w+)$/.exec(route) ?? [];
    if (sha) {
      if (body.description.length > 140 || !/^(error|failure|pending|success)$/.test(body.state)) return INVALID;
      state.statuses.push({ ...body, sha });
      return [201, body];
    }
    const [, ref] = /^GET \/repos\/acme\/shop\/commits\/(\w+)\/statuses$/.exec(route) ?? [];
    if (ref) {
      const all = state.statuses.flatMap(({ sha, ...status }, at) => (sha === ref ? { id: at + 1, ...status } : []));
      return [200, all.reverse()];
    }
    if (route === "GET /repos/acme/shop/pulls/7") return [200, { number: 7, head: { sha: state.head ?? latestHead } }];
    if (route === "GET /repos/acme/shop/issues/7/events") return [200, state.events];
    if (route === "GET /repos/acme/shop/activity")
      return [200, url.searchParams.get("ref") === "refs/heads/change" ? state.activity : []];
    if (route === "GET /user") return state.user ? [200, state.user] : FORBIDDEN;
    if (route === "GET /repos/acme/shop/issues/7/comments") {
      const [page, size] = [url.searchParams.get("page") ?? 1, url.searchParams.get("per_page") ?? 30].map(Number);
      url.searchParams.set("page", String(page + 1));
      const link = page * size < state.comments.length ? { link: `<${url}>; rel="next"` } : undefined;
      return [200, state.comments.slice((page - 1) * size, page * size), link];
    }
    if (body?.body?.length > 65_536) return INVALID;
    if (route === "POST /repos/acme/shop/issues/7/comments") {
      const id = Math.max(0, ...state.comments.map((each) => each.id)) + 1;
      state.comments.push({ id, body: body.body, user: state.user ?? BOT });
      return [201, state.comments.at(-1)];
    }
    const comment = state.comments.find(({ id }) => route.endsWith(` /repos/acme/shop/issues/comments/${id}`));
    if (comment && route.startsWith("DELETE")) {
      state.comments.splice(state.comments.indexOf(comment), 1);
      return [204];
    }
    return comment ? [200, Object.assign(comment, { body: body.body })] : [404, { message: "Not Found" }];
  }

  function downloads(route: string, url: URL, body): Reply | undefined {
    const names = Object.keys(state.artifacts);
    if (route.endsWith("/ListArtifacts")) {
      const ids = { workflow_run_backend_id: "run-1", workflow_job_run_backend_id: "job-0" };
      const all = names.map((name, at) => ({ ...ids, name, database_id: String(at + 1), size: "1" }));
      return [200, { artifacts: all.filter((each) => (body.id_filter ?? each.database_id) === each.database_id) }];
    }
    if (route.endsWith("/GetSignedArtifactURL"))
      return [200, { signed_url: `${url.origin}/blob/results/${body.name}?sig=signed` }];
    if (route.startsWith("GET /pipelines/"))
      return [200, { value: names.map((name) => ({ name, fileContainerResourceUrl: `${url.origin}/container/1` })) }];
    if (route !== "GET /container/1") return undefined;
    const [name, file] = url.searchParams.get("itemPath")!.split("/");
    if (file) return [200, Buffer.from(state.artifacts[name][file]), { "content-type": "application/octet-stream" }];
    const paths = Object.keys(state.artifacts[name]).map((each) => `${name}/${each}`);
    const items = paths.map((path) => ({ path, contentLocation: `${url.origin}/container/1?itemPath=${path}` }));
    return [200, { value: [{ path: name, itemType: "folder" }, ...items] }];
  }

  function artifacts(route: string, url: URL, body, bytes: Buffer): Reply {
    if (route.endsWith("/CreateArtifact")) {
      if (state.artifacts[body.name])
        return [409, { code: "already_exists", msg: "an artifact with this name exists" }];
      return [200, { ok: true, signed_upload_url: `${url.origin}/blob/results/${body.name}?sig=signed` }];
    }
    if (route.startsWith("POST /pipelines/")) return [201, { fileContainerResourceUrl: `${url.origin}/container/1` }];
    if (route === "PUT /container/1") {
      const [name, file] = url.searchParams.get("itemPath")!.split("/");
      pending[name] = { [file]: bytes.toString() };
      return [201, {}];
    }
    const name = body?.name ?? url.searchParams.get("artifactName");
    state.artifacts[name] = pending[name];
    return [200, { ok: true, artifact_id: "1" }];
  }

  function answer(route: string, url: URL, { headers }: IncomingMessage, bytes: Buffer): Reply {
    if (route.startsWith("PUT /blob/")) {
      if (url.searchParams.get("comp") === "block") pending[route.split("/").at(-1)!] = unzipped(bytes);
      return [201];
    }
    if (route.startsWith("GET /blob/")) {
      const files = Object.entries(state.artifacts[route.split("/").at(-1)!]);
      const zip = zipSync(Object.fromEntries(files.map(([name, text]) => [name, Buffer.from(text)])));
      return [200, Buffer.from(zip), { "content-type": "application/zip" }];
    }
    const isRest = /^\/(repos|user)/.test(url.pathname);
    if (headers.authorization?.split(" ")[1] !== (isRest ? token : runtimeToken))
      return [401, { message: "Bad credentials" }];
    const body = headers["content-type"]?.includes("json") && bytes.length > 0 ? JSON.parse(String(bytes)) : undefined;
    return isRest ? rest(route, url, body) : (downloads(route, url, body) ?? artifacts(route, url, body, bytes));
  }

  const url = await serve(
    createServer(async (request, response) => {
      const bytes = await buffer(request);
      const address = new URL(request.url!, `http://${request.headers.host}`);
      const route = `${request.method} ${address.pathname}`;
      state.requests.push(route);
      const proceed = () => answer(route, address, request, bytes);
      const reply = state.intercept(route, proceed) ?? proceed();
      if (reply === "silence") return;
      const [status, body, headers] = reply;
      response.writeHead(status, { ...(body && { "content-type": "application/json" }), ...headers });
      response.end(Buffer.isBuffer(body) ? body : body && JSON.stringify(body));
    }),
  );

  /** Runs the action on a pull request, with every service at `origin`. */
  const run = (target: string | Files, { inputs, event, env }: Job = {}, origin = url) => {
    latestHead = (event?.[1] as Partial<ReturnType<typeof pullRequest>>)?.pull_request?.head.sha ?? HEAD;
    return action(target, {
      inputs: { token, "tool-cache": "false", cache: "false", ...inputs },
      event: event ?? ["pull_request", pullRequest()],
      env: {
        GITHUB_SERVER_URL: "https://github.com",
        GITHUB_API_URL: origin,
        GITHUB_REPOSITORY: "acme/shop",
        GITHUB_SHA: MERGE,
        GITHUB_RUN_ID: "99",
        ACTIONS_RUNTIME_TOKEN: runtimeToken,
        ACTIONS_RESULTS_URL: `${origin}/`,
        ACTIONS_RUNTIME_URL: `${origin}/pipelines/`,
        ...env,
      },
    });
  };
  return Object.assign(state, { url, token, runtimeToken, run });
}
