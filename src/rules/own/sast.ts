import type { Explanation, RuleGroup } from "../explanation.js";

const WAIVE =
  "put the comment `nosemgrep -- REASON` on the line. If the finding blocked, the new comment needs a person's approval.";

const unless = (harmless: string): Pick<Explanation, "ifWrong"> => ({ ifWrong: `If ${harmless}, ${WAIVE}` });
const CHECKED = unless("the value is already checked or cannot come from outside");

export const INJECTION: RuleGroup = {
  title: "Security: data from outside",
  intro:
    "A finding has its language before the name, as in `python-sql-injection` or `go-sql-injection`. Its message gives the fix for that language, and how the data gets there. Doubtful cases and test code only warn.",
  checks: ["sast"],
  hasPrefix: true,
  rules: {
    "sql-injection": {
      also: ["sql-built-statement"],
      example: "db.execute(f\"SELECT * FROM shops WHERE city = '{request.args['city']}'\")",
      meaning: "A value becomes part of an SQL statement. Whoever sends it can read or change other data.",
      fix: "Keep the statement fixed, and pass values as parameters. Pick a table or column name from a fixed list.",
      ...CHECKED,
    },
    "nosql-code-injection": {
      also: ["xpath-injection"],
      example: "users.find({ $where: `this.name == '${req.query.name}'` });",
      meaning: "Request data becomes part of a query's own code, so its sender can change what the query does.",
      fix: "Keep the query fixed. Pass the data through a query operator or an XPath variable.",
      ...CHECKED,
    },
    "command-injection": {
      also: ["shell-built-command"],
      example: 'os.system("ping " + request.args["host"])',
      meaning: "A value reaches a shell or chooses a program. Whoever sends it can run commands on the server.",
      fix: "Run a fixed program with a list of arguments, and no shell.",
      ...CHECKED,
    },
    "code-injection": {
      also: ["template-injection"],
      example: 'eval(request.form["formula"])',
      meaning: "Request data is run as code or compiled as a template, so its sender can run code on the server.",
      fix: "Keep the code or the template fixed, and pass the data as a value. To read data, use a JSON parser.",
      ...CHECKED,
    },
    "path-traversal": {
      also: ["path-from-route-segment"],
      example: 'open(os.path.join("uploads", request.args["name"]))',
      meaning: "Request data chooses a file. With `..` or an absolute path, its sender can reach other folders.",
      fix: "Reduce it to a file name, or check that the resolved path stays inside the intended folder.",
      ...CHECKED,
    },
    "archive-path-traversal": {
      also: ["tar-extract-upload", "tar-extract-unfiltered", "tar-extract-trusted", "tar-preserve-paths"],
      example: 'tarfile.open(fileobj=request.files["backup"]).extractall("data")',
      meaning: "The names in an archive choose where files are written, so it can overwrite files outside the folder.",
      fix: "Use the library's safe filter, or check that each resolved path stays inside the folder.",
      ...unless("you made the archive yourself"),
    },
    ssrf: {
      example: 'requests.get(request.args["url"])',
      meaning: "Request data chooses the host that the server calls, so its sender can reach your internal services.",
      fix: "Use a fixed host, or check the host against a list of allowed ones.",
      ...unless("calling users' hosts is the purpose and internal addresses are blocked elsewhere"),
    },
    "open-redirect": {
      example: 'redirect(request.args["next"])',
      meaning: "Request data chooses where the user is sent, so a link to your site can lead to someone else's.",
      fix: "Check that the target is on your own site.",
      ...CHECKED,
    },
    "reflected-xss": {
      also: ["unescaped-html", "unescaped-output", "autoescape-off", "jinja-autoescape-off", "text-template-page"],
      example: "res.send(`<h1>Hello ${req.query.name}</h1>`);",
      meaning: "A value reaches a page without being escaped. Whoever sets it can run scripts in a visitor's browser.",
      fix: "Render it through a template that escapes, and do not mark it as safe HTML.",
      ...unless("the output is not HTML or the value is already sanitised"),
    },
    "unsafe-deserialization": {
      also: ["pickle-from-network", "unsafe-yaml", "yaml-default-loader", "gob-from-request", "loads-any-type"],
      example: "pickle.loads(request.data)",
      meaning: "This loader trusts its input. A crafted document can run code or exhaust memory.",
      fix: "Use JSON or the library's safe loader, or list the types that may be loaded.",
      ...unless("only your own program can write the data"),
    },
    "xml-external-entities": {
      example: "etree.XMLParser(resolve_entities=True)",
      meaning: "The XML parser follows references to outside files, so a document can read files on the server.",
      fix: "Switch the resolution of entities off.",
      ...unless("it only reads documents that you wrote"),
    },
  },
};

export const PROTECTION: RuleGroup = {
  title: "Security: protection that is off or weak",
  intro: "These too have their language before the name, as in `js-weak-hash`.",
  checks: ["sast"],
  hasPrefix: true,
  rules: {
    "tls-verification-off": {
      also: [
        "tls-verification-off-globally",
        "ssl-context-unverified",
        "trusts-any-certificate",
        "ssh-host-key-unchecked",
      ],
      example: "requests.get(url, verify=False)",
      meaning: "The server's identity is not checked, so anyone on the network can pose as it and read the traffic.",
      fix: "Leave the check on. For a private server, give the client its authority's certificate or its host key.",
      ...unless("the server is verified in another way"),
    },
    "jwt-verification-off": {
      also: ["jwt-none-algorithm", "jwt-decode-only", "jwt-unverified"],
      example: 'jwt.decode(token, options={"verify_signature": False})',
      meaning: "A token's signature is not checked, so anyone can forge its claims.",
      fix: "Verify it with the signer's key, and allow only the algorithm that you sign with.",
      ...unless("nothing trusts these claims before they are verified"),
    },
    "jwt-hardcoded-key": {
      example: 'jwt.encode(claims, "changeme")',
      meaning: "The signing key is in the source, so anyone who can read the code can forge tokens.",
      fix: "Load the key from the environment or a secret store, and replace the old one.",
      ...unless("the key is only for a demonstration"),
    },
    "broken-cipher": {
      also: ["ecb-mode", "cipher-without-iv", "zero-nonce", "small-rsa-key", "tls-old-protocol"],
      example: "AES.new(key, AES.MODE_ECB)",
      meaning: "This cipher, mode, nonce, key size or protocol version does not keep data secret.",
      fix: "Use AES-GCM or ChaCha20-Poly1305 with a new random nonce for each message, RSA keys of 2048 bits or more, and TLS 1.2 or later.",
      ...unless("an old format or device leaves no choice"),
    },
    "weak-hash": {
      example: "hashlib.md5(document).hexdigest()",
      meaning: "Someone can craft two inputs with the same MD5 or SHA-1 hash.",
      fix: "Use SHA-256. For passwords, use a password hash such as Argon2 or scrypt.",
      ...unless("the hash protects nothing, as in a cache key"),
    },
    "predictable-secret": {
      also: ["predictable-key"],
      example: "reset_token = str(random.random())",
      meaning: "A key or token comes from a random generator whose output can be predicted.",
      fix: "Use the system's cryptographic generator.",
      ...unless("guessing the value gains nothing"),
    },
    "predictable-temp-file": {
      example: 'open(tempfile.mktemp(), "w")',
      meaning: "Another process can take the temporary name before the file is made.",
      fix: "Use a function that makes and opens the file in one step, such as `mkstemp`.",
      ...unless("no one else can write to the folder"),
    },
    "flask-debug-exposed": {
      example: 'app.run(host="0.0.0.0", debug=True)',
      meaning: "The debugger is open to the network, and it can run code.",
      fix: "Switch debug off, or listen on the loopback address only.",
      ...unless("it only runs where no one else can reach the port"),
    },
  },
};
