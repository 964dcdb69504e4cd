const { exec, execFile, spawn } = require("child_process");
const { execSync } = require("node:child_process");
const cp = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const serializer = require("node-serialize");

app.get("/x", (req, res) => {
  // ruleid: js-command-injection
  exec("ls " + req.query.dir);
  const { dir } = req.body;
  // ruleid: js-command-injection
  execSync(`ls ${dir.trim()}`);
  // ruleid: js-command-injection
  cp.exec(["ls", dir].join(" "));
  // ruleid: js-command-injection
  spawn("sh", ["-c", "ls " + dir]);
  // ruleid: js-command-injection
  spawn("ls", [dir], { shell: true });
  const { query } = req;
  // ruleid: js-command-injection
  exec(query.command);
  // ok: js-command-injection
  execFile("ls", [dir]);
  // ok: js-command-injection
  spawn("ping", ["-c", dir], { stdio: "inherit" });
  // ok: js-command-injection
  exec("sleep " + Number(dir));
  // ok: js-command-injection
  exec(COMMANDS[dir]);
  // ok: js-command-injection
  regex.exec(req.query.x);
  if (!ALLOWED.includes(req.query.tool)) {
    return res.sendStatus(400);
  }
  // ok: js-command-injection
  exec(req.query.tool);
  if (!/^[a-z]+$/.test(dir)) return res.sendStatus(400);
  // ok: js-command-injection
  exec("ls " + dir);
});

app.get("/destructured", ({ query }, res) => {
  // ruleid: js-command-injection
  exec(query.command);
});

app.get("/renamed", (incoming, outgoing) => {
  // ruleid: js-command-injection
  exec(incoming.query.command);
});

router.get("/koa", async (ctx) => {
  // ruleid: js-command-injection
  exec(ctx.request.body.command);
});

hono.get("/hono", (c) => {
  // ruleid: js-command-injection
  exec(c.req.query("command"));
});

fastify.route({
  url: "/fastify",
  handler: async (request, reply) => {
    // ruleid: js-sql-injection
    db.query("SELECT id FROM users WHERE name = " + request.params.name);
  },
});

module.exports = {
  async list(req, res) {
    // ruleid: js-sql-injection
    db.query("SELECT id FROM users WHERE name = " + req.params.name);
  },
};

app.get("/sql", async (req, res) => {
  const name = req.query.name;
  const statement = `SELECT id FROM users WHERE name = '${name}'`;
  // ruleid: js-sql-injection
  await pool.query(statement);
  // ruleid: js-sql-injection
  await prisma.$queryRawUnsafe(statement);
  // ruleid: js-sql-injection
  db.get("SELECT id FROM users WHERE name = '" + name + "'");
  const { id, role = "user" } = req.params;
  // ruleid: js-sql-injection
  await pool.query("SELECT name FROM users WHERE id = " + id);
  // ruleid: js-sql-injection
  await pool.query("SELECT name FROM users WHERE role = " + role);
  const { sort = "id" } = req.query;
  const column = COLUMNS.includes(sort) ? sort : "id";
  // ok: js-sql-injection
  await pool.query("SELECT name FROM users ORDER BY " + column);
  if (!COLUMNS.includes(sort)) return res.sendStatus(400);
  // ok: js-sql-injection
  await pool.query("SELECT name FROM users ORDER BY " + sort);
  // ok: js-sql-injection
  await pool.query("SELECT id FROM users WHERE name = $1", [name]);
  // ok: js-sql-injection
  await pool.query({ text: "SELECT id FROM users WHERE name = $1", values: [name] });
  // ok: js-sql-injection
  await db.execute(sql`SELECT id FROM users WHERE name = ${name}`);
  // ok: js-sql-injection
  await pool.query`SELECT id FROM users WHERE name = ${name}`;
  // ok: js-sql-injection
  await db.get(name);
  // ruleid: js-nosql-code-injection
  await users.find({ $where: `this.name === '${name}'` });
  // ok: js-nosql-code-injection
  await users.find({ name: String(name) });
});

function built(name) {
  // ruleid: js-sql-built-statement
  db.query(`SELECT id FROM users WHERE name = '${name}'`);
  // ok: js-sql-built-statement
  db.query(`SELECT id FROM ${TABLE} WHERE name = ?`, [name]);
}

app.post("/code", (req, res) => {
  // ruleid: js-code-injection
  eval(req.body.code);
  // ruleid: js-code-injection
  new Function("x", "return " + req.body.code);
  // ok: js-code-injection
  JSON.parse(req.body.code);
  // ruleid: js-template-injection
  ejs.render("Hello " + req.body.name);
  // ok: js-template-injection
  ejs.render("Hello <%= name %>", { name: req.body.name });
  // ruleid: js-unsafe-deserialization
  serializer.unserialize(Buffer.from(req.cookies.state, "base64").toString());
  // ok: js-unsafe-deserialization
  serializer.unserialize(saved);
});

app.get("/files", (req, res) => {
  const name = req.query.name;
  // ruleid: js-path-traversal
  fs.readFileSync(path.join(ROOT, name));
  // ruleid: js-path-traversal
  res.sendFile(path.resolve(ROOT, name));
  // ruleid: js-path-traversal
  fs.createReadStream(ROOT + req.url);
  // ok: js-path-traversal
  res.sendFile(name, { root: ROOT });
  // ok: js-path-traversal
  fs.readFileSync(path.join(ROOT, path.basename(name)));
  // ok: js-path-traversal
  fs.unlinkSync(req.file.path);
  const file = path.resolve(ROOT, name);
  if (!file.startsWith(ROOT + path.sep)) return res.sendStatus(400);
  // ok: js-path-traversal
  fs.readFileSync(file);
});

function unpack(zip, dir) {
  for (const entry of zip.getEntries()) {
    // ruleid: js-archive-path-traversal
    fs.writeFileSync(path.join(dir, entry.entryName), entry.getData());
    // ok: js-archive-path-traversal
    fs.writeFileSync(path.join(dir, path.basename(entry.entryName)), entry.getData());
  }
}

app.get("/calls", async (req, res) => {
  const value = req.query.u;
  // ruleid: js-ssrf
  await fetch(value);
  // ruleid: js-ssrf
  await axios.get(`https://${value}/status`);
  // ruleid: js-ssrf
  await axios.get(`${value}/status`);
  // ruleid: js-ssrf
  await axios({ method: "get", url: "https://" + value });
  const { body } = req;
  // ruleid: js-ssrf
  await fetch(body.url);
  const { target } = req.body;
  // ruleid: js-ssrf
  await fetch(target);
  // ok: js-ssrf
  await fetch("https://example.com/users/" + value);
  // ok: js-ssrf
  await fetch(`https://example.com/users/${value}`);
  // ok: js-ssrf
  await fetch(`${BASE}/users?q=${value}&r=${req.query.r}`);
  // ok: js-ssrf
  await fetch(`${BASE}${value}`);
  // ok: js-ssrf
  await axios({ url: BASE, params: { value } });
  // ruleid: js-open-redirect
  res.redirect(value);
  // ok: js-open-redirect
  res.redirect(`/users/${value}`);
});

app.get("/page", (req, res) => {
  // ruleid: js-reflected-xss
  res.send("<h1>Hello " + req.query.name + "</h1>");
  const page = `<h1>Hello ${req.query.name}</h1>`;
  // ruleid: js-reflected-xss
  res.status(200).send(page);
  const { title } = req.query;
  // ruleid: js-reflected-xss
  res.send(`<h1>${title}</h1>`);
  // ok: js-reflected-xss
  res.send(`<h1>Hello ${escapeHtml(req.query.name)}</h1>`);
  // ok: js-reflected-xss
  res.send({ message: `Hello ${req.query.name}` });
  // ok: js-reflected-xss
  res.send(req.body);
  res.type("text/plain");
  // ok: js-reflected-xss
  res.send("Hello " + req.query.name);
});
