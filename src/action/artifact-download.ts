// Gets the shards' results from the run's artifacts, in whichever protocol they were uploaded.
import path from "node:path";
import { unzipSync } from "fflate";
import { z } from "zod";
import { messageOf } from "../core/errors.js";
import { clip, oneLine } from "../core/text.js";
import type { ShardFile } from "../engine/shards/sources.js";
import { tempFolder } from "../system/cleanup.js";
import { readBytes } from "../system/files.js";
import { authorized, exchange, serviceV3, serviceV4 } from "./artifact-protocols.js";
import { statusOf, withDeadline } from "./deadline.js";
import type { Inputs } from "./inputs.js";
import type { Platform } from "./platform.js";
import { shardArtifacts } from "./shards.js";

const SECONDS = 120;
const FILE = "results.json";

/** The run's artifacts by name, each with the way to get its results.json. */
type Listing = Map<string, () => Promise<Buffer | undefined>>;

const CLIENTS: Record<Platform["kind"], () => Promise<Listing>> = {
  github: withToolkit,
  act: listV4,
  enterprise: listV3,
  gitea: () => listV4().catch(listV3),
};

/** Never throws: what could not be had is a source with its trouble, and makes the merge inconclusive. */
export async function downloadShards(platform: Platform, inputs: Inputs): Promise<ShardFile[]> {
  const why = (error: unknown): string => clip(oneLine(messageOf(error)), 200);
  let listing: Listing;
  try {
    listing = await withDeadline(SECONDS, CLIENTS[platform.kind]());
  } catch (error) {
    // Gitea's answer for a run without artifacts.
    if (statusOf(error) === 404) return [];
    return [{ name: "this run's artifacts", trouble: `could not be listed (${why(error)})` }];
  }
  const sources = shardArtifacts(inputs, [...listing.keys()]).map(async (artifact): Promise<ShardFile> => {
    const name = `the artifact ${artifact}`;
    try {
      const bytes = await withDeadline(SECONDS, Promise.resolve(listing.get(artifact)?.()));
      return bytes ? { name, bytes } : { name, trouble: `holds no ${FILE}` };
    } catch (error) {
      return { name, trouble: `could not be downloaded (${why(error)})` };
    }
  });
  return Promise.all(sources);
}

async function withToolkit(): Promise<Listing> {
  const client = new (await import("@actions/artifact")).DefaultArtifactClient();
  const download = async (id: number): Promise<Buffer | undefined> => {
    const folder = tempFolder();
    await client.downloadArtifact(id, { path: folder.path });
    return readBytes(path.join(folder.path, FILE), Infinity);
  };
  const { artifacts } = await client.listArtifacts({ latest: true });
  return new Map(artifacts.map(({ name, id }) => [name, () => download(id)]));
}

const parsed = <T>(schema: z.ZodType<T>, answer: Buffer): T => schema.parse(JSON.parse(answer.toString()));

async function listV4(): Promise<Listing> {
  const { service, ids } = serviceV4();
  const call = (method: string, more = {}): Promise<Buffer> =>
    exchange("POST", `${service}/${method}`, { ...ids, ...more }, authorized());
  const download = async (name: string): Promise<Buffer | undefined> => {
    const address = z.object({ signedUrl: z.string().optional(), signed_url: z.string().optional() });
    const { signedUrl, signed_url } = parsed(address, await call("GetSignedArtifactURL", { name }));
    const url = signedUrl ?? signed_url;
    if (!url) throw new Error("the server gave no address to download from");
    const bytes = unzipSync(await exchange("GET", url), { filter: (file) => file.name === FILE })[FILE];
    return bytes && Buffer.from(bytes);
  };
  const list = z.object({ artifacts: z.array(z.object({ name: z.string() })).default([]) });
  return new Map(parsed(list, await call("ListArtifacts")).artifacts.map(({ name }) => [name, () => download(name)]));
}

async function listV3(): Promise<Listing> {
  const { artifacts, headers } = serviceV3();
  const download = async (name: string, container: string): Promise<Buffer | undefined> => {
    const url = new URL(container);
    url.searchParams.append("itemPath", name);
    const items = z.object({ value: z.array(z.object({ path: z.string(), contentLocation: z.string().optional() })) });
    const { value } = parsed(items, await exchange("GET", url.href, undefined, headers));
    const location = value.find((item) => item.path === `${name}/${FILE}`)?.contentLocation;
    if (!location) return undefined;
    // Gitea may name a signed address in its object store, which is not to have the runner's token.
    const own = new URL(location).origin === url.origin ? authorized() : {};
    return exchange("GET", location, undefined, { ...own, accept: "application/octet-stream;api-version=6.0-preview" });
  };
  const list = z.object({
    value: z.array(z.object({ name: z.string(), fileContainerResourceUrl: z.string() })).nullish(),
  });
  const { value } = parsed(list, await exchange("GET", artifacts, undefined, headers));
  return new Map(value?.map(({ name, fileContainerResourceUrl: url }) => [name, () => download(name, url)]));
}
