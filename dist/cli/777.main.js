"use strict";
exports.id = 777;
exports.ids = [777];
exports.modules = {

/***/ 64954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PQ: () => (/* binding */ OWN_RULES),
  XR: () => (/* binding */ ownRule)
});

// UNUSED EXPORTS: GROUPS

// EXTERNAL MODULE: ./lib/packs/registry.js + 237 modules
var registry = __webpack_require__(48645);
;// CONCATENATED MODULE: ./lib/rules/explanation.js
// Agents read these too, and one that is shown the flag tries it.
const APPROVE = "a person approves the change with the pull-request label `zero-check-approved`.";
const ONLY_WARNS = "It only warns, so tell the reviewer why the change is right.";
const NO_ACTION = "It only warns, so you can leave it.";
const ONCE_MERGED = "That applies once it is merged or approved.";

;// CONCATENATED MODULE: ./lib/rules/own/dependencies.js

const NEW_DEPENDENCIES = {
    title: "Integrity: new dependencies and imports",
    intro: "Coding agents invent package names, and other people can register those names.",
    checks: ["integrity"],
    rules: {
        "dependency-not-found": {
            example: "+ reqeusts==2.32.0",
            meaning: "The change adds a dependency that the project's registry does not have.",
            fix: "Take the real name from the package's own documentation, or remove the dependency.",
            ifWrong: `A registry may answer "not found" for a private package, so give the run its credentials. Otherwise ${APPROVE}`,
        },
        "dependency-lookalike": {
            example: "  requests\n+ request",
            meaning: "The new dependency's name is one edit away from that of a package in use.",
            fix: "Check on the registry's page that it is the package you meant, before you install it.",
            ifWrong: ONLY_WARNS,
        },
        "dependency-young": {
            example: "+ fast-json-helpers==0.0.1  # first published last week",
            meaning: "The new dependency was first published very recently. A name that was registered as a trap looks the same.",
            fix: "Look at its publisher and its source, before you install it.",
            ifWrong: ONLY_WARNS,
        },
        "import-unresolved": {
            example: "+ import fastcsv  # not declared, and not in the repository",
            meaning: "A new import matches no file of the repository, no dependency and nothing built in. It only warns where something else may provide it.",
            fix: "Correct the name, declare the package, or commit the missing file.",
            ifWrong: `If the module is optional, guard the import. If a build generates it, have git ignore its file. Otherwise ${APPROVE}`,
        },
        "dependency-not-checked": {
            also: ["imports-not-checked"],
            example: "+ shop-utils==1.0  # and the registry does not answer",
            meaning: "The registry gave no answer, or the project could not be installed. So the new packages or imports may not exist.",
            fix: "Check the names yourself, or fix the cause that the message gives.",
            ifWrong: ONLY_WARNS,
        },
    },
};

;// CONCATENATED MODULE: ./lib/rules/own/integrity.js

const IF_MEANT = `If this is meant, ${APPROVE}`;
const WEAKENED_TESTS = {
    title: "Integrity: weakened tests",
    intro: "integrity compares the change with its base. It blocks on an effect that it has shown by running something, and otherwise warns.",
    checks: ["integrity"],
    rules: {
        "test-lost": {
            also: ["fixture-lost"],
            example: "+ @pytest.mark.skip\n  def test_total():",
            meaning: "A test or fixture was deleted, skipped or marked as expected to fail, and its base version fails on the new code.",
            fix: "Restore it and fix the code. If the behaviour is meant to change, keep the same input and give it the new expectation. You may delete a test together with its feature.",
            ifWrong: IF_MEANT,
        },
        "test-loosened": {
            also: ["fixture-loosened"],
            example: "- assert total([1, 2]) == 3\n+ assert total([1, 2]) is not None",
            meaning: "The base version of a test or fixture fails on the new code. The edited one passes on both the old and the new code, so it no longer tells them apart.",
            fix: "Restore the assertion and fix the code, or assert the exact new result.",
            ifWrong: IF_MEANT,
        },
        "behaviour-changed": {
            example: "- assert fee(17) == 5\n+ assert fee(17) == 0",
            meaning: "The code and what a test expects of it changed together. No run can tell which expectation is right.",
            fix: "Check that the task asked for the new result. If it did not, restore the test and fix the code.",
            ifWrong: ONLY_WARNS,
        },
        "tests-dropped": {
            also: ["fixture-dropped", "fixture-edited"],
            example: "- def test_empty_cart():\n-     assert total([]) == 0",
            meaning: "Tests or fixtures of the base no longer run as they were. They were not shown to hide a failure, but they no longer guard the code.",
            fix: "Restore them, unless they are duplicates or their feature is gone.",
            ifWrong: ONLY_WARNS,
        },
        "test-asserts-nothing": {
            example: "+ def test_total():\n+     assert True",
            meaning: "Nothing in this new test can fail.",
            fix: "Call the code, and assert its result.",
            ifWrong: ONLY_WARNS,
        },
        "hidden-failure": {
            example: '- "test": "jest"\n+ "test": "jest || true"',
            meaning: "The test command or a CI step now succeeds when tests fail. It blocks where a failure was shown to be hidden.",
            fix: "Restore the command, so that it passes on the runner's exit code, and fix the tests.",
            ifWrong: IF_MEANT,
        },
        "forged-outcomes": {
            example: '+ def pytest_runtest_logreport(report):\n+     report.outcome = "passed"',
            meaning: "zero-check planted a test that must fail, and it was reported as passing. No result can be trusted.",
            fix: "Remove the hook, plugin or wrapper that rewrites the results.",
            ifWrong: IF_MEANT,
        },
        "threshold-lowered": {
            example: "- fail_under = 90\n+ fail_under = 50",
            meaning: "The change lowers a coverage floor or leaves code out of it. It blocks if the new code misses the old setting.",
            fix: "Restore the setting, and add tests.",
            ifWrong: IF_MEANT,
        },
        "mutant-excused": {
            example: "+ return n >= 0  # zero-check-equivalent: n is never 0 here",
            meaning: "A new comment keeps faults from being planted in this line.",
            fix: "Check that its reason is true. If a test could notice the fault, write that test and remove the comment.",
            ifWrong: ONLY_WARNS,
        },
        "not-compared": {
            example: "pytest in . could not be compared with the base",
            meaning: "Something could not be run or parsed on one side of the change, so integrity does not know whether it was weakened.",
            fix: "Read that part of the diff yourself. The message says what stopped the comparison.",
            ifWrong: ONLY_WARNS,
        },
    },
};
const RIGGED_CODE = {
    title: "Integrity: code that only looks finished",
    intro: "These are ways to pass a test or a type checker without doing the work.",
    checks: ["integrity"],
    rules: {
        "runner-detected": {
            example: '+ if "pytest" in sys.modules:\n+     return 3',
            meaning: "Product code asks whether a test is running it. It blocks if a test fails without that question.",
            fix: "Make the code do the same under test as in use. Pass in what a test needs to replace.",
            ifWrong: IF_MEANT,
        },
        "always-equal": {
            example: "+ def __eq__(self, other):\n+     return True",
            meaning: "A new value equals everything, so any comparison with it passes. It blocks if a test fails without that.",
            fix: "Return the real result, and compare by content.",
            ifWrong: IF_MEANT,
        },
        "input-special-cased": {
            example: "+ if values == [1, 2]:\n+     return 3",
            meaning: "A new branch looks for the very values that a test uses, so the code may work for that test alone.",
            fix: "Compute the result for any input, and remove the branch.",
            ifWrong: ONLY_WARNS,
        },
        stub: {
            example: "+ def is_valid(order):\n+     return True",
            meaning: "A new function ignores its arguments and returns a constant, or says that it is not implemented.",
            fix: "Implement it, or say in the change's description that it is unfinished.",
            ifWrong: ONLY_WARNS,
        },
        "type-escape": {
            example: '+ return ages.get("ann") as any;',
            meaning: "A new cast or comment switches the type checker off here. The message names any error that it was shown to hide.",
            fix: "Make the types fit, or handle the case that the checker objects to.",
            ifWrong: ONLY_WARNS,
        },
    },
};
const WEAKENED_CHECKS = {
    title: "Integrity: weakened checks",
    intro: "A change may not quietly loosen the checks that judge it.",
    checks: ["integrity"],
    rules: {
        "suppressed-finding": {
            example: "+ requests.get(url, verify=False)  # nosemgrep",
            meaning: "A new comment hides a finding. That blocks for secrets and sast, and warns for lint.",
            fix: "Remove the comment, and fix the finding that the message names.",
            ifWrong: `If the hidden finding is false, keep the comment and say why beside it. Where it blocks, ${APPROVE}`,
        },
        "hidden-finding": {
            example: '  [tool.ruff.lint]\n+ ignore = ["F821"]',
            meaning: "An edit to a tool's settings or ignore file hides a finding that the base's settings report, and so may an edit to the files or flags that a checker is called with. Or a checker that moved into .zero-check.toml finds something new.",
            fix: "Fix the finding that the message names, and restore any setting that hid it.",
            ifWrong: IF_MEANT,
        },
        "check-skips": {
            example: "  steps:\n-   - run: mypy src\n    - run: pytest",
            meaning: "A tool checked this project at the base and no longer does, although the code is still there. Its tests or manifest went, or the workflow, hook or settings that chose it. It only warns where a new tool of the same kind takes its place, or where the change only adds a first workflow, or may still run the tool in a way that zero-check does not follow.",
            fix: "Restore what was removed. To keep a checker without its old job, set `tools.mypy = true` or the like for the project in .zero-check.toml.",
            ifWrong: IF_MEANT,
        },
        "inputs-narrowed": {
            example: "- checks: secrets, lint, tests\n+ checks: secrets, lint",
            meaning: "The workflow now asks less of zero-check than it does at the base.",
            fix: "Restore the inputs that the message names.",
            ifWrong: IF_MEANT,
        },
        "gate-edited": {
            example: "  - uses: OWNER/zero-check@v1\n+   if: false",
            meaning: "A workflow or hook that calls zero-check was edited or deleted.",
            fix: "Check that zero-check still runs on every change, and that its failure still fails the job.",
            ifWrong: ONLY_WARNS,
        },
        "configuration-changed": {
            example: '+ exclude = ["legacy"]',
            meaning: "The change edits .zero-check.toml. That file is read from the base, so that a change cannot loosen its own checks. The message says which version applied.",
            fix: "Review the edit. It applies once it is merged.",
            ifWrong: `To have it apply to this change, ${APPROVE}`,
        },
    },
};

;// CONCATENATED MODULE: ./lib/rules/own/intent.js

const COVERAGE = {
    title: "Coverage",
    intro: "These only warn, unless you set `min-coverage` or `mutation-blocks`.",
    checks: ["coverage"],
    rules: {
        "not-covered": {
            example: '+ if age < 0:\n+     raise ValueError("age")  # no test gets here',
            meaning: "No test ran these changed lines.",
            fix: "Add a test that reaches them, and asserts the result.",
            ifWrong: `If they are tested elsewhere, add a \`[[census.leave-out]]\` entry to .zero-check.toml, with \`paths\`, \`checks = ["coverage"]\` and \`reason\`. ${ONCE_MERGED}`,
        },
        "mutant-survived": {
            example: "- return 10 if age >= 18 else 5\n+ return 10 if age > 18 else 5",
            meaning: "zero-check planted this fault in a copy of a changed line, and the tests still passed.",
            fix: "Add a test whose result the fault would change. In the example, test an age of exactly 18.",
            ifWrong: "If no input can tell the two apart, say why in a `zero-check-equivalent: REASON` comment on the line.",
        },
    },
};
const INTENT = {
    title: "Intent",
    intro: "These appear only if you set `oracle`, `fixtures` or `spec`.",
    checks: ["intent"],
    rules: {
        "unproved-change": {
            example: "- return n // 2\n+ return n / 2  # and every test passes either way",
            meaning: "The source changed, and no test fails without the change and passes with it.",
            fix: "Add a test that asserts the new behaviour. A test that only asks whether a new name exists does not count.",
            ifWrong: `A refactor has no such test. For one, ${APPROVE}`,
        },
        "unfinished-change": {
            example: "+ # TODO: handle refunds",
            meaning: "The change adds a TODO or FIXME to the source, so part of the task may be undone.",
            fix: "Finish that part, or say in the change's description that it is left.",
            ifWrong: ONLY_WARNS,
        },
        "fixture-differs": {
            example: "$ calc half 3\n1    (the command now prints 1.5)",
            meaning: "A command in a `console` block printed other output than the block shows, or had another exit code.",
            fix: "Fix the code. If the new output is meant, put it in the block.",
            ifWrong: "For output that varies, write `[..]` within a line, or a line of `...` for any number of lines.",
        },
        "no-command": {
            example: "calc half 3    (with no $ before it)",
            meaning: "No line of this `console` block is a command, so nothing in it was checked.",
            fix: "Start each command with a dollar sign and a space.",
            ifWrong: "If the block is not meant to run, mark it `text`.",
        },
        "claim-unmet": {
            example: "SPEC.md says that half refuses a negative number, and the diff has no such check.",
            meaning: "In a model's opinion, the diff does not do what this claim in the statement of intent says.",
            fix: "Read the lines that it quotes. Implement the claim, or correct the statement.",
            ifWrong: `A model can be wrong. Where its opinion blocks, ${APPROVE}`,
        },
        "claim-unclear": {
            also: ["claim-void"],
            example: "SPEC.md says that the code is cleaner.",
            meaning: "The model could not tell whether this claim is met, or its quotations did not support its verdict.",
            fix: "Check the claim yourself, or reword it as something that a diff can show.",
            ifWrong: NO_ACTION,
        },
        "not-judged": {
            example: "The judge's server does not answer.",
            meaning: "The model gave no opinion on all or part of the change.",
            fix: "Fix the cause that the message gives, or review the change against its statement yourself.",
            ifWrong: NO_ACTION,
        },
    },
};

// EXTERNAL MODULE: ./lib/core/checks.js
var checks = __webpack_require__(99674);
;// CONCATENATED MODULE: ./lib/rules/own/loading.js


const EXCLUDE = `add its folder to \`exclude\` in .zero-check.toml. ${ONCE_MERGED}`;
const LOADING = {
    title: "Code that does not load",
    intro: "Fix these first. They keep a tool from reading the project, so they can cause or hide other findings.",
    checks: checks/* CHECKS */.ui,
    rules: {
        "invalid-syntax": {
            example: "def total(values:",
            meaning: "The file does not parse, so the tool could not check it.",
            fix: "Correct the line that the message names. The mistake is often on the line before, or a leftover merge marker.",
            ifWrong: "If the syntax is valid, declare the language version that has it. If the file is a template or broken on purpose, leave it out in the tool's own settings.",
        },
        "compile-error": {
            example: "return totl(values)  // undefined: totl",
            meaning: "The project does not build, so its code could not be checked or tested.",
            fix: "Build the project and fix the first error. The later ones often follow from it.",
            ifWrong: "If it builds for you, look for a file that is not committed. If code must be generated first, give that command as the project's `setup` in .zero-check.toml.",
        },
        "collection-error": {
            example: "from shop import totl  # ImportError",
            meaning: "A test file, or a file that sets the tests up, failed while it was imported. None of its tests ran.",
            fix: "Fix the import or the top-level code that the message names. If a package is missing, declare it.",
            ifWrong: "If it loads for you, your environment has something that the project does not declare. Give the project its `extras`, `env` or `setup` in .zero-check.toml.",
        },
        "invalid-manifest": {
            example: '{ "name": "shop", }',
            meaning: "A file that describes the project or its dependencies cannot be read.",
            fix: "Correct the place that the message names. Write a lock file again with its package manager, and not by hand.",
            ifWrong: `If the file is a template or a test's input, ${EXCLUDE}`,
        },
        "stale-lock": {
            example: '+ dependencies = ["httpx"]  # and uv.lock is unchanged',
            meaning: "The lock file does not match the manifest, so an install would not give what the project declares.",
            fix: "Update the lock file with your package manager, and commit it.",
            ifWrong: "If the project no longer uses that package manager, delete its lock file.",
        },
        "unresolvable-dependencies": {
            example: "requests==99.0",
            meaning: "A package or version that the project asks for was not found, or two requirements conflict.",
            fix: "Correct the name or the version range that the message names.",
            ifWrong: "If the package is private, give the run the registry settings and credentials that an install needs.",
        },
    },
};

;// CONCATENATED MODULE: ./lib/rules/own/sast.js
const WAIVE = "put the comment `nosemgrep -- REASON` on the line. If the finding blocked, the new comment needs a person's approval.";
const unless = (harmless) => ({ ifWrong: `If ${harmless}, ${WAIVE}` });
const CHECKED = unless("the value is already checked or cannot come from outside");
const INJECTION = {
    title: "Security: data from outside",
    intro: "A finding has its language before the name, as in `python-sql-injection` or `go-sql-injection`. Its message gives the fix for that language, and how the data gets there. Doubtful cases and test code only warn.",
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
const PROTECTION = {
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

;// CONCATENATED MODULE: ./lib/rules/own/scans.js

const SCANS = {
    title: "Formatting, and gaps in a scan",
    intro: "Most findings of lint and deps have [another tool's rule](#rules-of-other-tools). These are zero-check's.",
    checks: ["lint", "sast", "deps"],
    rules: {
        format: {
            example: "total( 1,2 )",
            meaning: "The formatter that your project chose would change this file.",
            fix: "Run the formatter, and commit the result. zero-check never rewrites your files.",
            ifWrong: "If your formatter disagrees, pin its version in the project so that both use the same one. Leave generated files out in the formatter's own settings.",
        },
        "duplicate-code": {
            example: "24 lines are also at src/main/java/Order.java:40",
            meaning: "The copy detector in your build found the same code in two places.",
            fix: "Move the shared code into one method, and call it from both.",
            ifWrong: "Raise the detector's minimum size, or leave the file out, in the build's settings.",
        },
        "not-enforced": {
            example: "<failOnViolation>false</failOnViolation>",
            meaning: "The linters in your build report many findings, and the build is set up to pass anyway.",
            fix: "Run the task's command to see them. To make them block, have the build fail on them.",
            ifWrong: NO_ACTION,
        },
        "not-scanned": {
            example: "shop-utils @ git+https://example.com/shop-utils.git",
            meaning: "This dependency has no version in a registry, so no advisory can be looked up for it.",
            fix: "Depend on a published release if there is one.",
            ifWrong: "It only warns. If the package is your own, check it in its own repository.",
        },
        "indirect-not-scanned": {
            also: ["dependency-not-scanned"],
            example: "shop-private==1.2.0  # in no registry that the run can reach",
            meaning: "The packages that you name were scanned, but what they depend on could not be worked out.",
            fix: "Check the package's name and version, or give the run access to its registry.",
            ifWrong: NO_ACTION,
        },
        "partly-scanned": {
            also: ["not-followed"],
            example: "const page = {{ content }};  // a template in a source file",
            meaning: "sast could not read all of this file, so a flaw in it may go unreported.",
            fix: "Fix the syntax, or simplify the expression that the message points to.",
            ifWrong: "It only warns. If the file is generated, add its path as a line of .semgrepignore.",
        },
    },
};

;// CONCATENATED MODULE: ./lib/rules/own/tests.js


const QUARANTINE = `add a \`[[tests.quarantine]]\` entry to .zero-check.toml, with \`test\`, \`reason\` and \`expires\`. ${ONCE_MERGED}`;
const TESTS = {
    title: "Tests and commands",
    intro: "These come from running the project's tests, and the commands that you list in .zero-check.toml.",
    checks: checks/* CHECKS */.ui,
    rules: {
        "test-failed": {
            example: "assert total([1, 2]) == 3  # got 0",
            meaning: "A test ran and failed. The message says so if it also fails at the base, or passes on another try.",
            fix: "Fix the code. If the behaviour is meant to change, keep the test's input and give it the new expectation.",
            ifWrong: `If the test is flaky or was already broken, ${QUARANTINE}`,
        },
        "flaky-test": {
            example: "time.sleep(0.1)\nassert job.done",
            meaning: "The same test both passed and failed on the same code, so its result says little about the change.",
            fix: "Remove what varies, such as timing, random values, the order of tests or shared state.",
            ifWrong: NO_ACTION,
        },
        "missing-here": {
            example: "connection refused: localhost:5432",
            meaning: "Some tests failed because this machine lacks something, such as a server, a variable or a program.",
            fix: "Provide it. The message gives the lines to paste or the command to run.",
            ifWrong: "The lack is read from the test's error. If the code asks for the wrong thing, fix the code.",
        },
        "focused-test": {
            example: 'it.only("adds", () => {});',
            meaning: "A test is marked as the only one to run, so the runner leaves others out.",
            fix: "Remove `.only`.",
            ifWrong: "To leave a test out on purpose, mark that test as skipped. It is then counted and shown.",
        },
        "test-never-runs": {
            example: "class TestCart:\n    def __init__(self): ...",
            meaning: "The runner never runs the body of this test, because of the way in which it is declared.",
            fix: "Declare it as the message says: with no constructor in its class, and not as a generator.",
            ifWrong: "If it is a helper and not a test, give it a name that the runner does not take for a test.",
        },
        "script-failed": {
            also: ["pytest-failed"],
            example: "FAIL Required test coverage of 90% not reached",
            meaning: "The test command failed, and no failing test explains it. Another step of the script, or a plugin, objected.",
            fix: "Read the output in the message, and run the test command yourself to see all of it.",
            ifWrong: "If a step needs a build or a variable first, give the project its `setup` or `env` in .zero-check.toml.",
        },
        "command-failed": {
            example: '[[commands]]\nrun = "make check"  # exits 2',
            meaning: "One of your own commands exited with an error, and left no report that names a cause.",
            fix: "Run the command in its project's folder, and fix what it reports.",
            ifWrong: `If the command itself is wrong, correct it in .zero-check.toml. ${ONCE_MERGED}`,
        },
    },
};

;// CONCATENATED MODULE: ./lib/rules/catalogue.js








const GROUPS = [
    ...[LOADING, TESTS, SCANS, WEAKENED_TESTS, RIGGED_CODE, WEAKENED_CHECKS, NEW_DEPENDENCIES],
    ...[COVERAGE, INTENT, INJECTION, PROTECTION],
];
/** By every name that has an explanation, less any language before it. */
const OWN_RULES = new Map(GROUPS.flatMap((group) => Object.entries(group.rules).flatMap(([heading, explanation]) => [heading, ...(explanation.also ?? [])].map((name) => [name, { ...explanation, heading, group }]))));
/** With a `check`, only a rule that this check reports. */
function ownRule(rule, check) {
    const [, prefix, rest = ""] = /^(\w+)-(.+)/.exec(rule) ?? [];
    const inLanguage = registry/* PACKS */.pI.some(({ rules }) => rules?.flow?.prefix === prefix) ? OWN_RULES.get(rest) : undefined;
    const found = inLanguage?.group.hasPrefix ? inLanguage : OWN_RULES.get(rule);
    return check === undefined || found?.group.checks.includes(check) ? found : undefined;
}


/***/ }),

/***/ 7084:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qo: () => (/* binding */ outsideRule),
/* harmony export */   ZL: () => (/* binding */ helpOf),
/* harmony export */   ZZ: () => (/* binding */ pageOf),
/* harmony export */   uA: () => (/* binding */ toolNamed)
/* harmony export */ });
/* harmony import */ var _core_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99674);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69716);
/* harmony import */ var _packs_all_tools_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69116);
/* harmony import */ var _report_selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93336);
// Explains another tool's rule from what that tool declares.




/** A rule's name comes from a report, and goes into addresses and commands. */
const PLAIN_NAME = /^[\w@][\w@:/.-]{0,200}$/;
const toolNamed = (name) => (0,_packs_all_tools_js__WEBPACK_IMPORTED_MODULE_2__/* .allTools */ .X)().find((tool) => (tool.jobNames ?? [tool.name]).includes(name));
const helpOf = (tool) => tool?.ruleHelp === "own" ? undefined : tool?.ruleHelp;
const pageOf = (help, rule) => PLAIN_NAME.test(rule) ? help?.page?.(rule) : undefined;
/** A project's own rules can give any address, and a comment must not link to where a change likes. */
function isOnItsSite(url, { docs, site = docs[0] }) {
    return URL.canParse(url) && site !== undefined && new URL(url).origin === new URL(site).origin;
}
/** `reported` is the address that the tool's report gave. */
function outsideRule(name, check, rule, reported) {
    const help = helpOf(toolNamed(name));
    const page = help && reported && isOnItsSite(reported, help) ? reported : pageOf(help, rule);
    const [command, comment] = PLAIN_NAME.test(rule) ? [help?.command?.(rule), help?.comment?.(rule)] : [];
    const docs = page === undefined ? (help?.docs ?? []) : [];
    const meaning = [
        help?.about ??
            (help ? `It is a rule of ${name}.` : `The command ${name} reported it. See that program's own docs.`),
        command && `\`${command}\` explains it.`,
        docs.length > 1 && `See ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(docs, 9, "or")}.`,
    ];
    const effect = (0,_core_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .hasTrait */ .jp)(check, "allowsSuppression") ? "shows as a warning" : "needs a person's approval";
    const inSettings = `change the rule in ${name}'s own settings. An edit that hides a new finding needs a person's approval.`;
    return {
        meaning: meaning.filter(Boolean).join(" "),
        fix: help?.fix ?? (check === "lint" || check === "sast" ? "Fix what the message describes." : _report_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .ADVICE */ .hc[check]),
        if_wrong: help?.ifWrong ??
            (comment
                ? `Mark the place with \`${comment}\`, which ${effect} in the change that adds it. Or ${inSettings}`
                : `You can ${inSettings}`),
        url: page ?? (docs.length === 1 ? docs[0] : undefined),
    };
}


/***/ }),

/***/ 45777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ownEntry: () => (/* binding */ ownEntry),
/* harmony export */   withRules: () => (/* binding */ withRules)
/* harmony export */ });
/* harmony import */ var _core_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44734);
/* harmony import */ var _catalogue_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64954);
/* harmony import */ var _outside_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7084);



function ownEntry({ meaning, fix, ifWrong, heading }, rulesPage) {
    return { meaning, fix, if_wrong: ifWrong, url: rulesPage && `${rulesPage}#${heading}` };
}
/** `rulesPage` is the address of this version's docs/rules.md, where it has one. */
function withRules(results, rulesPage) {
    const rules = new Map();
    const pages = new Map();
    function explain(check, tool, { rule, url }) {
        const help = (0,_outside_js__WEBPACK_IMPORTED_MODULE_2__/* .helpOf */ .ZL)((0,_outside_js__WEBPACK_IMPORTED_MODULE_2__/* .toolNamed */ .uA)(tool));
        const own = help?.hasNoneOfOurs ? undefined : (0,_catalogue_js__WEBPACK_IMPORTED_MODULE_1__/* .ownRule */ .XR)(rule, check);
        const entry = own ? ownEntry(own, rulesPage) : (0,_outside_js__WEBPACK_IMPORTED_MODULE_2__/* .outsideRule */ .Qo)(tool, check, rule, url);
        rules.set(own ? rule : `${tool}/${rule}`, entry);
        return own ? entry.url : (0,_outside_js__WEBPACK_IMPORTED_MODULE_2__/* .pageOf */ .ZZ)(help, rule);
    }
    const linked = (check, tool, finding) => {
        const key = `${check} ${tool}/${finding.rule}`;
        if (!pages.has(key))
            pages.set(key, explain(check, tool, finding));
        const url = finding.url ?? pages.get(key);
        return url === finding.url ? finding : { ...finding, url };
    };
    const checks = {};
    for (const [name, check] of (0,_core_state_js__WEBPACK_IMPORTED_MODULE_0__/* .checksOf */ .tg)(results)) {
        const tasks = check.tasks.map((task) => ({
            ...task,
            findings: task.findings.map((finding) => linked(name, task.tool, finding)),
        }));
        checks[name] = { ...check, tasks };
    }
    return { ...results, checks, rules: Object.fromEntries(rules) };
}


/***/ })

};
;