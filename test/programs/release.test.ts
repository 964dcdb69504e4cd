import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { zipSync } from "fflate";
import { create } from "tar";
import { describe, expect, it } from "vitest";
import { installRelease } from "../../src/programs/release.js";
import { serving } from "../support/releases.js";
import { temp, write } from "../support/sandbox.js";
import { IS_WINDOWS } from "../support/toolchains.js";

const PROGRAM = Buffer.from("#!/bin/sh\necho installed\n");
const FILES = { "tool-1.0/README": Buffer.from("Read me.\n"), "tool-1.0/tool": PROGRAM };
const tarOf = (files: Record<string, Buffer>) =>
  create({ cwd: write(temp(), files), gzip: true }, Object.keys(files)).concat();
const sha256 = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

describe("installRelease", () => {
  it.each([
    ["tool.tar.gz", () => tarOf(FILES)],
    ["tool.zip", async () => zipSync(FILES)],
    ["tool_linux_amd64", async () => PROGRAM],
  ])("follows a redirect to %s, and keeps only the program", async (name, make) => {
    const [bytes, folder] = [await make(), temp()];
    await serving(
      ({ url, headers }, response) =>
        url === "/stored"
          ? response.end(bytes)
          : response.writeHead(302, { location: `http://${headers.host}/stored` }).end(),
      (url) => installRelease(`${url}/${name}`, sha256(bytes), `${folder}/tool`),
    );
    expect(readdirSync(folder)).toEqual(["tool"]);
    expect(readFileSync(`${folder}/tool`)).toEqual(PROGRAM);
    if (!IS_WINDOWS) expect(execFileSync(`${folder}/tool`, { encoding: "utf8" })).toBe("installed\n");
  });

  it.each<[string, (bytes: Buffer) => RequestListener, RegExp]>([
    ["other bytes", () => (_, response) => response.end("other"), /not the pinned/],
    ["no file", () => (_, response) => response.writeHead(404).end(), /answered 404/],
    [
      "half of the file",
      (bytes) => (_, response) =>
        response
          .writeHead(200, { "content-length": bytes.length })
          .write(bytes.subarray(0, 40), () => response.destroy()),
      /cut off/,
    ],
    ["an archive without the program", (bytes) => (_, response) => response.end(bytes), /holds no tool/],
  ])("writes nothing when the server has %s", async (_, listener, message) => {
    const [bytes, folder] = [await tarOf({ README: PROGRAM }), temp()];
    const installing = serving(listener(bytes), (url) =>
      installRelease(`${url}/tool.tar.gz`, sha256(bytes), `${folder}/tool`),
    );
    await expect(installing).rejects.toThrow(message);
    expect(readdirSync(folder)).toEqual([]);
  });
});
