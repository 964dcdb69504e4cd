// A judge behind an OpenAI-compatible endpoint.
import { type IncomingMessage, request as http } from "node:http";
import { request as https } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { HttpClient } from "@actions/http-client";
import { z } from "zod";
import { codeOf, messageOf } from "../../../core/errors.js";
import { halt, inconclusive } from "../../../core/outcome.js";
import { oneLine } from "../../../core/text.js";
import { BadReport, readJson } from "../../../formats/report.js";
import { JUDGE_KEY } from "../../../system/environment.js";
import type { Ask } from "./prompt.js";

const ATTEMPTS = 3;
const LONGEST_WAIT_MS = 60_000;
const MOST_BYTES = 5 * 1024 * 1024;

export interface Endpoint {
  url: string;
  model?: string;
  key?: string;
  /** For all its requests together. */
  seconds: number;
}

interface Reply {
  status: number;
  retryAfter?: string;
  body: string;
}

const completion = z.object({
  choices: z.array(z.object({ finish_reason: z.string().nullish(), message: z.object({ content: z.string() }) })),
});

const stop = (reason: string, remedy: string, output?: string): never => halt(inconclusive(reason, remedy, { output }));

export function endpointJudge({ url, model, key, seconds }: Endpoint): Ask {
  const address = new URL(url);
  address.pathname = `${address.pathname.replace(/(?<!\/)\/+$/, "").replace(/\/chat\/completions$/, "")}/chat/completions`;
  const deadline = Date.now() + seconds * 1000;

  const send = async (body: object): Promise<Reply> => {
    for (let attempt = 1; ; attempt += 1) {
      const signal = AbortSignal.timeout(Math.max(0, Math.ceil(deadline - Date.now())));
      const reply = await post(address, key, JSON.stringify(body), signal).catch(
        (error: unknown) => messageOf(error) || String(codeOf(error)),
      );
      const isBroken = typeof reply === "string";
      if (!isBroken && reply.status !== 429 && reply.status < 500) return reply;
      if (signal.aborted) stop(`the judge gave no answer in ${seconds} s`, "Use a faster judge, or raise `timeout`.");
      const wait = (isBroken ? undefined : waitFor(reply.retryAfter)) ?? 500 * attempt;
      if (attempt === ATTEMPTS || wait > LONGEST_WAIT_MS || Date.now() + wait >= deadline) {
        const remedy = "Check that the server at `judge` is up.";
        return isBroken ? stop(`the request to the judge failed: ${oneLine(reply)}`, remedy) : reply;
      }
      await sleep(wait);
    }
  };

  return async ({ instructions, material, schema }) => {
    const messages = [
      { role: "system", content: instructions },
      { role: "user", content: material },
    ];
    const format = { type: "json_schema", json_schema: { name: "verdicts", strict: true, schema } };
    let reply = await send({ model, messages, temperature: 0, response_format: format });
    // Not every server takes a schema, nor every model a temperature.
    if (reply.status === 400 || reply.status === 422) reply = await send({ model, messages });
    return contentOf(reply);
  };
}

/** Retry-After is seconds or a date. */
function waitFor(header = ""): number | undefined {
  const wait = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

function contentOf({ status, body }: Reply): string {
  const address = "Check `judge`, which is the address before /chat/completions, and `judge-model`.";
  if (status !== 200) {
    const remedy = [401, 403].includes(status)
      ? `Give the judge's key in ${JUDGE_KEY}, or in the action's input judge-key.`
      : status === 429 || status >= 500
        ? "Run it again when the judge's server has room, or see that server's log."
        : `${address} If the request was too long for the model, lower \`judge-size\`.`;
    stop(`the judge answered ${status}${status === 429 ? ", a rate limit" : ""}`, remedy, oneLine(body) || undefined);
  }
  try {
    const [choice] = readJson(completion, body).choices;
    if (choice?.finish_reason === "length")
      stop("the judge's reply is cut off", "Give the model a larger context, or lower `judge-size`.");
    return choice?.message.content ?? "";
  } catch (error) {
    if (!(error instanceof BadReport)) throw error;
    return stop(`the server's reply ${error.message}`, address);
  }
}

/** No redirect is followed: the diff goes only where the user said. The proxy variables apply. */
async function post(address: URL, key: string | undefined, body: string, signal: AbortSignal): Promise<Reply> {
  const client = new HttpClient();
  const agent = client.getAgent(address.href);
  // A tunnel's own request would outlive the time limit, and keep the process alive.
  if ("proxyOptions" in agent) Object.assign(agent.proxyOptions as object, { signal });
  const headers = { "content-type": "application/json", "user-agent": "zero-check" };
  try {
    const message = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = {
        method: "POST",
        agent,
        signal,
        headers: { ...headers, ...(key && { authorization: `Bearer ${key}` }) },
      };
      (address.protocol === "https:" ? https : http)(address, options, resolve).on("error", reject).end(body);
    });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of message as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > MOST_BYTES) throw new Error("its reply is far too long");
      chunks.push(chunk);
    }
    const { statusCode: status = 0, headers: given } = message;
    return { status, retryAfter: given["retry-after"], body: Buffer.concat(chunks).toString("utf8") };
  } finally {
    client.dispose();
  }
}
