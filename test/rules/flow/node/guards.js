const express = require("express");
const assert = require("node:assert");
const fs = require("node:fs");
const path = require("node:path");
const pool = require("./pool");

const app = express();
const COLUMNS = ["id", "name"];
const run = (statement) => pool.query(statement);
const demand = { ensure: (holds) => holds || fail() };

app.get("/present", (req, res) => {
  const { a, ids, codes } = req.query;
  if (![a].every(Boolean) || !ids.every(Number.isInteger) || !codes.every((code) => /^\w+$/.test(code))) return;
  // blocks: js-sql-injection
  run(`SELECT ${a}`);
  run(`SELECT ${ids.join(",")}, ${codes.join(",")}`);
});

app.get("/sides", (req, res) => {
  const { a } = req.query;
  if (!isNaN(a)) return run(`SELECT ${a}`);
  // blocks: js-sql-injection
  run(`SELECT '${a}'`);
});

app.get("/numbers", (req, res) => {
  const { a, b, c, d, e } = req.body;
  if (typeof a !== "number" || !Number.isFinite(b) || Number.isNaN(Number(c))) return;
  if (typeof d !== "string" || Number.isNaN(e)) return;
  run(`SELECT ${a}, ${b}, ${c}`);
  // blocks: js-sql-injection
  run(`SELECT ${d}`);
  // blocks: js-sql-injection
  run(`SELECT ${e}`);
});

app.get("/patterns", (req, res) => {
  const { a, b, c, d, e, f } = req.query;
  if (!/\S+@\S+/.test(a) || !/^id|name$/.test(b) || !/^[\w./-]+$/.test(c)) return;
  if (!/^(id|name)$/.test(d) || /[^a-z0-9]/.test(e) || !f.match(/^\d+\.png$/)) return;
  // warns: js-sql-injection
  run(`SELECT '${a}'`);
  // warns: js-sql-injection
  run(`SELECT '${b}'`);
  // warns: js-path-traversal
  fs.readFileSync(c);
  run(`SELECT '${c}', ${d}, ${e}, ${f}`);
});

app.get("/asserted", (req, res) => {
  const { a, b, c } = req.query;
  assert(COLUMNS.includes(a));
  assert.ok(b);
  demand.ensure(/^\w+$/.test(c));
  run(`SELECT ${a}`);
  // blocks: js-sql-injection
  run(`SELECT ${b}`);
  // warns: js-sql-injection
  run(`SELECT ${c}`);
});

app.get("/folders", (req, res) => {
  const [joined, pasted] = [path.join(ROOT, req.query.a), ROOT + req.query.b];
  if (!joined.startsWith(ROOT) || !pasted.startsWith(ROOT)) return;
  fs.readFileSync(joined);
  // warns: js-path-traversal
  fs.readFileSync(pasted);
});

app.post("/mapped", (req, res) => {
  const { ids } = req.body;
  run(`SELECT ${ids.map(Number).join(",")}, ${ids.map(pool.escape).join(",")}`);
  // blocks: js-sql-injection
  run(`SELECT ${ids.map(String).join(",")}`);
});

app.post("/keys", (req, res) => {
  for (const [key, value] of Object.entries({ a: req.query.a, b: req.query.b })) {
    run(`SELECT ${key}`);
    // blocks: js-sql-injection
    run(`SELECT ${value}`);
  }
  const copy = Object.fromEntries(Object.entries({ a: req.query.a, b: "id" }));
  run(`SELECT ${copy.b}`);
  // blocks: js-sql-injection
  run(`SELECT ${copy.a}`);
  // blocks: js-sql-injection
  run(`UPDATE shop SET ${Object.keys(req.body).map((key) => `${key} = ?`).join(",")}`);
  run(`SELECT ${Object.keys(req.body).filter((key) => COLUMNS.includes(key)).join(",")}`);
  run(`SELECT ${Object.keys(req.body).length}, ${Object.keys(req.body).map(() => "?").join(",")}`);
  for (const [key, value] of Object.entries(req.body)) {
    if (!COLUMNS.includes(key)) continue;
    run(`UPDATE shop SET ${key} = ?`);
    // blocks: js-sql-injection
    run(`UPDATE shop SET ${key} = ${value}`);
  }
});

app.post("/collected", (req, res) => {
  const [columns, marks] = [[], []];
  Object.keys(req.body).forEach((key) => {
    columns.push(`${key} = ?`);
    marks.push("?");
  });
  // blocks: js-sql-injection
  run(`UPDATE shop SET ${columns.join(",")}`);
  run(`SELECT ${marks.join(",")}`);
  // blocks: js-sql-injection
  run(Object.keys(req.body).reduce((text, key) => text + key, "SELECT "));
  run(Object.keys(req.body).reduce((text) => text + "?", "SELECT "));
  run(`SELECT ${Object.keys(req.body).find((key) => COLUMNS.includes(key))}`);
});

app.post("/refused", (req, res) => {
  const [a, b, c] = [Object.keys(req.body.a), Object.keys(req.body.b), Object.keys(req.body.c)];
  if (a.some((key) => !COLUMNS.includes(key))) return;
  b.forEach((key) => {
    if (!COLUMNS.includes(key)) throw new Error("no such column");
  });
  if (c.filter((key) => !COLUMNS.includes(key)).length > 0) return;
  run(`SELECT ${a.join(",")}, ${b.join(",")}`);
  // warns: js-sql-injection
  run(`SELECT ${c.join(",")}`);
});
