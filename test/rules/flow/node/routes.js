const express = require("express");
const { exec, execFile } = require("node:child_process");
const fs = require("node:fs/promises");
const path = require("node:path");
const serializer = require("node-serialize");
const store = require("./store");

const app = express();
const COLUMNS = new Set(["id", "name"]);
const wrap = (handler) => (req, res, next) => handler(req, res).catch(next);
const heading = (text) => `<h1>${text}</h1>`;
const escaped = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;");

function ping({ host, count }) {
  // blocks: js-command-injection
  exec(`ping ${host}`);
  exec(`ping -c ${count} localhost`);
  execFile("ping", [host]);
}

async function read(name) {
  // blocks: js-path-traversal
  return fs.readFile(path.join("files", name));
}

async function readInside(name) {
  const file = path.resolve(ROOT, name);
  if (!file.startsWith(ROOT + path.sep)) throw new Error("outside");
  return fs.readFile(file);
}

app.get(
  "/shops",
  wrap(async (req, res) => {
    const { city, sort } = req.query;
    await store.inCity(city);
    await store.named(city);
    await store.sorted(COLUMNS.has(sort) ? sort : "id");
    ping({ host: city, count: Number(req.query.count) });
    await Promise.all(req.body.names.map((name) => read(name)));
    await readInside(city);
    // blocks: js-reflected-xss
    res.send(heading(city));
    res.send(heading(escaped(city)));
    // blocks: js-unescaped-html
    res.render("hello", { raw: city });
    res.render("hello", { escaped: city });
  }),
);

// blocks: js-unsafe-deserialization
const restore = (text) => serializer.unserialize(Buffer.from(text, "base64").toString());

app.post("/reset", (req, res) => {
  restore(req.cookies.state);
  // blocks: js-predictable-secret
  const token = () => Math.random().toString(36).slice(2);
  res.json({ resetToken: token(), delay: Math.random() * 100 });
});
