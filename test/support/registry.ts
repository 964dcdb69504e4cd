// A package registry on loopback that speaks enough of npm's, Python's, Go's and Cargo's protocols to be asked.
import { createServer } from "node:http";
import { zipSync } from "fflate";
import { serve } from "./loopback.js";
import { temp, write } from "./sandbox.js";

interface Options {
  /** Answers every request with this. */
  status?: number;
  /** Refuses a request whose Authorization header does not end in this. */
  token?: string;
  undated?: boolean;
}

/** `ages` gives the days since each package's first release. Each also has a release of today. */
export async function registry(ages: Record<string, number>, { status, token, undated }: Options = {}) {
  const requests: { path: string; authorization?: string }[] = [];
  const server = createServer((request, response) => {
    const [path, { authorization }] = [decodeURIComponent(request.url!), request.headers];
    requests.push({ path, authorization });
    if (status) return void response.writeHead(status).end();
    if (token && !authorization?.endsWith(token)) return void response.writeHead(401).end();
    const [type, body] = answer(path) ?? [];
    if (body === undefined) return void response.writeHead(404).end("not found");
    response.writeHead(200, { "content-type": type }).end(body);
  });
  const url = await serve(server);

  const releases = (name: string) =>
    Object.entries({ "1.0.0": ages[name], "1.1.0": 0 }).map(([version, days]) => ({
      version,
      time: undated ? undefined : new Date(Date.now() - days * 86_400_000 - 60_000).toISOString().replace(/\.\d+/, ""),
    }));
  const json = (value: unknown, type = "application/json") => [type, JSON.stringify(value)] as const;

  function answer(path: string): readonly [string, string | Uint8Array] | undefined {
    const [, kind, rest] = /^\/(\w+)\/(.*)/.exec(path) ?? [];
    if (path === "/cargo/config.json") return json({ dl: `${url}/crates` });
    if (kind === "wheels") {
      const [name, version] = rest.split("-");
      const metadata = Buffer.from(`Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`);
      return ["application/zip", zipSync({ [`${name}-${version}.dist-info/METADATA`]: metadata })];
    }
    const name = { npm: rest, simple: rest?.slice(0, -1), go: rest?.split("/@")[0], cargo: rest?.split("/").at(-1) }[
      kind
    ];
    if (name === undefined || !(name in ages)) return undefined;
    const all = releases(name);
    if (kind === "npm") {
      const versions = Object.fromEntries(all.map(({ version }) => [version, { name, version }]));
      const time = Object.fromEntries(all.map(({ version, time }) => [version, time]));
      return json({ name, "dist-tags": { latest: "1.1.0" }, versions, time });
    }
    if (kind === "simple") {
      const files = all.map(({ version, time }) => {
        const filename = `${name.replaceAll("-", "_")}-${version}-py3-none-any.whl`;
        return { filename, url: `${url}/wheels/${filename}`, hashes: {}, "upload-time": time };
      });
      return json({ meta: { "api-version": "1.1" }, name, files }, "application/vnd.pypi.simple.v1+json");
    }
    if (kind === "cargo") {
      const fixed = { name, deps: [], cksum: "0".repeat(64), features: {}, yanked: false };
      return [
        "text/plain",
        all.map(({ version, time }) => JSON.stringify({ ...fixed, vers: version, pubtime: time })).join("\n"),
      ];
    }
    if (rest.endsWith("/list")) return ["text/plain", all.map(({ version }) => `v${version}\n`).join("")];
    if (rest.endsWith(".mod")) return ["text/plain", `module ${name}\n`];
    const release = all.find(({ version }) => rest.endsWith(`/v${version}.info`));
    return release && json({ Version: `v${release.version}`, Time: release.time });
  }

  const cargoConfig = `[source.crates-io]\nreplace-with = "here"\n[source.here]\nregistry = "sparse+${url}/cargo/"\n`;
  return {
    url,
    requests,
    /** Whether a request named the package. */
    heardOf: (name: string) => requests.some(({ path }) => path.includes(name)),
    /** Makes it every package manager's default. */
    env: {
      npm_config_registry: `${url}/npm/`,
      PIP_INDEX_URL: `${url}/simple/`,
      GOPROXY: `${url}/go`,
      CARGO_HOME: write(temp(), { "config.toml": cargoConfig }),
    },
  };
}
