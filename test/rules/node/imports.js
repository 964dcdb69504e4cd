import cp, { exec, execSync as run } from "node:child_process";
import * as processes from "child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";

const execAsync = promisify(exec);

export async function handler(req, res) {
  // ruleid: js-command-injection
  exec("ls " + req.query.dir);
  // ruleid: js-command-injection
  run("ls " + req.query.dir);
  // ruleid: js-command-injection
  cp.exec("ls " + req.query.dir);
  // ruleid: js-command-injection
  processes.execSync("ls " + req.query.dir);
  // ruleid: js-command-injection
  await execAsync("ls " + req.query.dir);
  // ok: js-command-injection
  regex.exec(req.query.x);
  // ruleid: js-path-traversal
  await readFile(req.query.file);
}

export async function GET(request, { params }) {
  const { searchParams } = new URL(request.url);
  // ruleid: js-command-injection
  exec(`ls ${searchParams.get("dir")}`);
  // ruleid: js-command-injection
  exec(request.nextUrl.searchParams.get("c"));
  const { command } = await request.json();
  // ruleid: js-command-injection
  exec(command);
  // ruleid: js-command-injection
  exec(params.command);
  // ruleid: js-ssrf
  await fetch(searchParams.get("u"));
  const url = new URL(request.url);
  // ruleid: js-ssrf
  await fetch(url.searchParams.get("u"));
  // ok: js-ssrf
  await fetch(request.url);
}

export function helper(name, { params }) {
  // ok: js-command-injection
  exec(params.command);
}
