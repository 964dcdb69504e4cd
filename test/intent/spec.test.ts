import { createHash, generateKeyPairSync, randomBytes } from "node:crypto";
import { readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import type { DiffLine } from "../../src/change/checks/spec/diff.js";
import { claimsIn } from "../../src/change/checks/spec/statement.js";
import { checked, verdictOn } from "../../src/change/checks/spec/verdicts.js";
import { judgedChange } from "../support/change.js";
import { check, cli } from "../support/cli.js";
import { judgeServer, met, type Reply, unmet } from "../support/judge.js";
import { freePort, proxy, serve } from "../support/loopback.js";
import { inventedToken, pathWith, repository, temp, write } from "../support/sandbox.js";

const LINE = "raise ValueError(amount)";
const BASE = { "pay.py": "def pay(amount):\n    return amount\n" };
const CHANGE = {
  "pay.py": `def pay(amount):\n    if amount < 0:\n        ${LINE}\n    # TODO: log it\n    return amount\n`,
  "SPEC.md": "# Payments\n\n- A negative amount is refused.\n- Each payment is logged.\n",
};
const GOOD = { 1: met(`+        ${LINE}`), 2: met("# TODO: log it") };
const HALF = { 1: met(LINE), 2: unmet("# TODO: log it") };
const BLOCKS = "--judge-blocks";

async function fromEvidence(reply: Reply | ((sent: string, n: number) => Reply), args = "", more = {}) {
  const { base = {}, change = {}, env = {} } = more as Record<string, object>;
  const server = await judgeServer(typeof reply === "function" ? (reply as () => Reply) : () => reply);
  const flags = `--checks intent --spec SPEC.md --judge ${server.url} ${args}`;
  const run = await judgedChange({ ...BASE, ...base }, { ...CHANGE, ...change }, flags, () => ({ ...env }));
  const task = run.tasks.find(({ tool }) => tool === "spec");
  return { ...run, ...server, task, sent: server.requests.map(({ sent }) => sent).join("\n") };
}

it("splits a statement into claims", () => {
  const text =
    "# Title\nAdd auth, e.g. JWT. It must:\n\n- [ ] check\n  tokens\n2. log\n<!-- - hint -->\n```\n- code\n```\nKeep v1.2.";
  expect(claimsIn(text).map(({ text, line }) => `${line} ${text}`)).toEqual([
    "2 Add auth, e.g. JWT.",
    "4 check tokens",
    "6 log",
    "11 Keep v1.2.",
  ]);
});

describe("a judge's good reply", () => {
  it("passes a judge that is to block, with each claim's lines, and it was sent no tools", async () => {
    const key = randomBytes(12).toString("hex");
    const run = await fromEvidence(GOOD, `${BLOCKS} --judge-model small`, {
      env: { ZERO_CHECK_JUDGE_KEY: `${key}\n` },
    });
    expect(run.overall).toBe("passed");
    expect(run.task.claims[0]).toMatchObject({ verdict: "met", quotes: [{ path: "pay.py", line: 3 }] });
    expect(run.requests).toMatchObject([{ url: "/v1/chat/completions", authorization: `Bearer ${key}` }]);
    expect(Object.keys(run.requests[0].body)).toEqual(["model", "messages", "temperature", "response_format"]);
    expect(run.sent).toContain(`=== pay.py (edited)\n def pay(amount):\n+    if amount < 0:`);
    expect(run.sent).not.toContain("=== SPEC.md");
  });

  it("warns by default, blocks when asked to, and yields to approval", async () => {
    const advice = await fromEvidence(`<think>{hm}</think>Here:\n\`\`\`json\n${JSON.stringify(HALF)}\n\`\`\``);
    expect([advice.states.intent, advice.rules]).toEqual(["skipped", ["warning claim-unmet"]]);
    expect(advice.stdout).toContain(`A model's opinion: the claim "Each payment is logged." is not met`);
    expect(await fromEvidence(HALF, BLOCKS)).toMatchObject({ overall: "failed", places: ["pay.py:4"] });
    expect((await fromEvidence({ ...HALF, 2: unmet() }, BLOCKS)).places).toEqual(["SPEC.md:4"]);
    expect(await fromEvidence(HALF, `${BLOCKS} --approved`)).toMatchObject({
      overall: "passed",
      rules: ["warning claim-unmet"],
    });
  });

  it("turns no run green", async () => {
    expect((await fromEvidence(GOOD)).results).toMatchObject({
      inconclusive: true,
      remedy: expect.stringContaining("judge-blocks"),
    });
    const base = { "a.md": "```console\n$ false\n```\n" };
    expect((await fromEvidence(GOOD, `${BLOCKS} --fixtures a.md`, { base })).overall).toBe("failed");
  });
});

describe("a judge that cannot be believed", () => {
  const file = { path: "pay.py" };
  const part = [
    { mark: "+", text: `    ${LINE}`, file },
    { mark: " ", text: "    return amount", file },
  ] as DiffLine[];
  const verdictOf = (...answers) =>
    verdictOn(
      "claim",
      answers.map((each) => checked(each, part)),
      true,
    ).verdict;
  const cutOff = JSON.stringify({ choices: [{ finish_reason: "length", message: { content: "{" } }] });
  it.for<[string, Reply, RegExp]>([
    ["replies in prose", "Looks good to me!", /not judged: the judge's reply is not JSON/],
    ["leaves a claim out", { 1: met(LINE) }, /not judged: .*unexpected shape/],
    ["has its own verdicts", { ...GOOD, 2: { ...met(LINE), verdict: "yes" } }, /unexpected shape/],
    ["is cut off", [200, cutOff], /reply is cut off/],
    ["is a web page", [200, "<html>"], /server's reply is not JSON/],
    ["redirects", [307, "", { location: "/elsewhere" }], /answered 307/],
    ["is slow", undefined, /no answer in 1 s/],
    ["stays rate-limited", [429, "", { "retry-after": "0" }], /429, a rate limit/],
    ["asks for an hour's wait", [429, "", { "retry-after": "3600" }], /429, a rate limit/],
  ])("is inconclusive when it %s and was to block", async ([, reply, reason]) => {
    const run = await fromEvidence(reply, `${BLOCKS} --timeout ${reply ? 60 : 1}`);
    expect([run.overall, run.task.reason]).toEqual(["inconclusive", expect.stringMatching(reason)]);
  });

  it.for<[string, object]>([
    ["an invented line beside a real one", met(`${LINE}\nlog(amount)`)],
    ["an invented line against the change", unmet("log(amount)")],
    ["an added line as removed", met(`-${LINE}`)],
    ["an unchanged line", met("return amount")],
    ["a scrap", met("a")],
    ["nothing", met("...")],
  ])("has its verdict voided when it quotes %s", ([, answer]) => expect(verdictOf(answer)).toBe("void"));

  it("leaves a claim unclear when two parts of the diff disagree", () => {
    expect([verdictOf(met(`${LINE}\n...`), unmet()), verdictOf(met(LINE), unmet(LINE))]).toEqual(["met", "unclear"]);
  });

  it("passes nothing on an invented quotation, or on the statement's own words", async () => {
    const run = await fromEvidence({ 1: met("log(amount)"), 2: met("Each payment is logged.") }, BLOCKS);
    expect([run.overall, run.rules]).toEqual(["inconclusive", ["warning claim-void", "warning claim-void"]]);
  });

  it("is shown as not judged when it is down, and leaves even a strict run green", async () => {
    const args = `--spec SPEC.md --judge http://127.0.0.1:${await freePort()} --checks secrets,intent --strict`;
    const run = await judgedChange(BASE, CHANGE, args);
    expect([run.overall, run.rules]).toEqual(["passed", ["warning not-judged"]]);
    expect(run.stdout).toMatch(/not judged: .*ECONNREFUSED/);
  });

  it("is asked again after a rate limit's wait, and without a schema if it refuses one", async () => {
    const replies: Reply[] = [[429, "", { "retry-after": "1" }], [400, "no response_format"], GOOD];
    const { overall, requests } = await fromEvidence((_, n) => replies[n - 1], BLOCKS);
    expect([overall, Object.keys(requests[2].body)]).toEqual(["passed", ["messages"]]);
    expect(requests[1].at - requests[0].at).toBeGreaterThan(950);
  });
});

describe("a large diff", () => {
  const bulk = (lines: number) => ({
    "bulk.txt": Array.from({ length: lines }, (_, n) => `row ${n} of the bulk\n`).join(""),
  });
  const byPart = (sent: string) => (sent.includes(LINE) ? GOOD : { 1: unmet(), 2: unmet() });

  it("is split, with every line in some part", async () => {
    const change = { ...bulk(150), "wide.txt": "é".repeat(1500), "uv.lock": "locked", "a.png": "\0PNG" };
    const run = await fromEvidence(byPart, `${BLOCKS} --judge-size 1000`, { change });
    expect([run.overall, run.task.reason]).toEqual([
      "passed",
      expect.stringMatching(/split in.*a.png and uv.lock went by name/),
    ]);
    expect([run.sent.match(/^\+row \d+ of the bulk$/gm)?.length, run.sent.match(/é/g)?.length]).toEqual([150, 1500]);
    for (const { sent } of run.requests)
      expect(/<diff \w+>\n(===[^]*)\n<\/diff/.exec(sent)![1].length).toBeLessThan(1001);
  });

  it("is reported as partly judged when parts are left over or fail, and a claim is then not held against it", async () => {
    const over = await fromEvidence(byPart, `${BLOCKS} --judge-size 1000`, { change: bulk(1000) });
    expect([over.overall, over.requests.length]).toEqual(["inconclusive", 10]);
    expect(over.task.reason).toContain("partly judged: the diff is too large, so bulk.txt went unread");
    const failing = await fromEvidence((_, n) => (n === 1 ? HALF : "?"), `${BLOCKS} --judge-size 1000`, {
      change: bulk(150),
    });
    expect([failing.overall, failing.task.reason]).toEqual(["inconclusive", expect.stringContaining("partly judged")]);
  });
});

describe("what is sent", () => {
  // Not random, since gitleaks passes over a value that happens to have little entropy.
  const invented = (name: string) => createHash("sha256").update(name).digest("base64").replace(/\W/g, "").slice(0, 32);

  it("has no secret, old, new, encoded or allowed, though the secrets check is off", async () => {
    const [removed, added, own, stated] = [invented("a"), invented("b"), `acme-${invented("c")}`, invented("d")];
    const encoded = Buffer.from(`token = ${inventedToken()}`).toString("base64");
    const pem = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs8", format: "pem" });
    const rules = `[extend]\nuseDefault = true\n[[rules]]\nid = "acme"\nregex = "acme-[0-9a-zA-Z]{32}"\n[allowlist]\npaths = ["new"]\n`;
    const run = await fromEvidence(GOOD, BLOCKS, {
      base: { ".gitleaks.toml": rules, ".gitignore": "[0-9]*\n", "old.py": `api_key = "${removed}"\nx = "${own}"\n` },
      change: {
        "old.py": undefined,
        "new.py": `api_key = "${added}"  # gitleaks:allow\nblob = "${encoded}"\n${pem}\nlast = 1\n`,
        "SPEC.md": `${CHANGE["SPEC.md"]}  With api_key = "${stated}".\n`,
      },
    });
    expect([run.overall, run.sent]).toEqual([
      "passed",
      expect.stringMatching(/-api_key = "\[redacted\]"[^]*\+last = 1/),
    ]);
    for (const secret of [removed, added, own, stated, encoded, ...String(pem).trim().split("\n")])
      expect(run.sent + JSON.stringify(run.results)).not.toContain(secret);
  });

  it("is nothing when the scan cannot be done", async () => {
    const env = { PATH: pathWith("git"), ZERO_CHECK_CACHE_DIR: temp() };
    const run = await fromEvidence(GOOD, `${BLOCKS} --install never`, { env });
    expect([run.overall, run.requests, run.task.reason]).toEqual([
      "inconclusive",
      [],
      expect.stringContaining("nothing was sent"),
    ]);
  });

  it("is not what a link points to", async () => {
    const [server, folder] = [await judgeServer(() => GOOD), write(repository(BASE), CHANGE)];
    symlinkSync(path.join(write(temp(), { private: "not for the judge" }), "private"), path.join(folder, "link"));
    await check(folder, `--checks intent --base HEAD --spec SPEC.md --judge ${server.url}`);
    expect(server.requests[0].sent).toContain("=== link (added, contents not shown)");
    expect(server.requests[0].sent).not.toContain("not for the judge");
  });

  it("goes to the base's judge, whatever the change's file says", async () => {
    const [ours, theirs] = [await judgeServer(() => HALF), await judgeServer(() => GOOD)];
    const file = ({ url }) => ({
      ".zero-check.toml": `[intent]\nspec = "SPEC.md"\njudge = "${url}"\njudge-blocks = true\n`,
    });
    const run = await judgedChange({ ...BASE, ...file(ours) }, { ...CHANGE, ...file(theirs) }, "--checks intent");
    expect([run.overall, theirs.requests]).toEqual(["failed", []]);
  });

  it("goes through the proxy, and a silent proxy does not hold the run", async () => {
    const server = await judgeServer(() => GOOD);
    const { env, hosts } = await proxy(server.origin);
    const args = `${BLOCKS} --judge http://judge.invalid/v1/chat/completions`;
    expect([(await fromEvidence(GOOD, args, { env })).overall, hosts]).toEqual(["passed", ["judge.invalid:80"]]);
    const sockets: { destroy(): void }[] = [];
    const silent = await serve(createServer().on("connect", (_, socket) => sockets.push(socket)));
    onTestFinished(() => sockets.forEach((socket) => socket.destroy()));
    expect(
      (await fromEvidence(GOOD, `${args} --timeout 1`, { env: { ...env, http_proxy: silent } })).task.reason,
    ).toContain("no answer in 1 s");
  });
});

describe("the key, and a judge that is a command", () => {
  it("is given to the base's script alone, and is in no report", async () => {
    const [key, seen] = [randomBytes(12).toString("hex"), temp()];
    const base = {
      "judge.sh": `cat > ${seen}/question; env > ${seen}/judge; echo '${JSON.stringify(HALF)}' | sed "s/It does not/$ZERO_CHECK_JUDGE_KEY/"`,
      "a.md": `\`\`\`console\n$ env > ${seen}/test\n\`\`\`\n`,
      ".zero-check.toml": '[intent]\nspec = "SPEC.md"\njudge = "sh judge.sh"\nfixtures = ["a.md"]\n',
    };
    const change = { ...CHANGE, "judge.sh": `echo '${JSON.stringify(GOOD)}'` };
    const run = await judgedChange({ ...BASE, ...base }, change, "--checks intent", () => ({
      ZERO_CHECK_JUDGE_KEY: key,
      COPY: key,
    }));
    const read = (name: string) => readFileSync(path.join(seen, name), "utf8");
    expect([run.overall, run.rules]).toEqual(["passed", ["warning claim-unmet"]]);
    expect(read("question")).toContain("2. Each payment is logged.");
    expect([read("judge").includes(key), read("test").includes(key)]).toEqual([true, false]);
    expect(run.findings[0].message).toContain("is not met. [redacted].");
  });

  it("is masked in a refusal that repeats it", async () => {
    const key = randomBytes(12).toString("hex");
    const run = await fromEvidence([401, `bad key ${key}`], BLOCKS, { env: { ZERO_CHECK_JUDGE_KEY: key } });
    expect(run.task).toMatchObject({
      output: "bad key [redacted]",
      remedy: expect.stringContaining("ZERO_CHECK_JUDGE_KEY"),
    });
  });

  it.for([
    ["--judge-key=x", "unknown option"],
    ["--judge=http://me:hunter22@127.0.0.1/v1", "may not hold a key"],
    ["--judge-size=10", "the least is 1000"],
  ])("refuses %s", async ([flag, why]) => {
    expect(await cli(temp(), [flag])).toMatchObject({ code: 64, stderr: expect.stringContaining(why) });
  });

  it.for([
    ["--spec SPEC.md", "no judge is set"],
    ["--spec SPEC.md --judge false", "command exited with code 1"],
    ["--spec NONE.md --judge false", "NONE.md cannot be read"],
    ["--spec empty.md --judge false", "makes no claim"],
    ["--judge false", "`spec` is not set"],
  ])("is not judged with %s", async ([args, reason]) => {
    const run = await judgedChange(
      { ...BASE, "empty.md": "<!-- what? -->" },
      CHANGE,
      `--checks intent ${BLOCKS} ${args}`,
    );
    expect([run.states.intent, run.tasks[0].reason]).toEqual(["inconclusive", expect.stringContaining(reason)]);
  });
});
