# Request data that reaches a dangerous argument. The rules share one file because YAML
# anchors do not cross files; the first rule defines what the others reuse.
rules:
  - id: js-command-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data reaches a command line. Use execFile or spawn with a fixed program, a list of arguments and no shell.
    metadata: { cwe: "CWE-78" }
    mode: taint
    # An unknown function may be a look-up or a validator, so only the calls listed under
    # pattern-propagators carry taint to their result.
    options: &options
      taint_assume_safe_functions: true
      taint_assume_safe_indexes: true
      taint_assume_safe_booleans: true
      taint_assume_safe_numbers: true
    pattern-sources: &sources
      - &request
        label: REQUEST
        pattern-either:
          # Express, Fastify, Koa, Next.js and node:http.
          - patterns:
              - pattern-either:
                  - pattern: req.$FIELD
                  - pattern: request.$FIELD
                  - pattern: ctx.request.$FIELD
              - metavariable-regex:
                  metavariable: $FIELD
                  regex: ^(query|body|params|headers|cookies)$
          - patterns:
              - pattern: ctx.$FIELD
              - metavariable-regex:
                  metavariable: $FIELD
                  regex: ^(query|querystring|params|headers)$
          # Fetch-style requests and Hono.
          - patterns:
              - pattern-either:
                  - pattern: req.$GETTER(...)
                  - pattern: request.$GETTER()
                  - pattern: $CONTEXT.req.$GETTER(...)
              - metavariable-regex:
                  metavariable: $GETTER
                  regex: ^(json|text|formData|parseBody|query|queries|param|header|get)$
          - pattern: $REQ.nextUrl.searchParams
          # A route handler whose request parameter has another name.
          - patterns:
              - pattern-inside: $APP.$VERB("=~/^\//", ..., function ($REQ, $RES, ...) { ... })
              - pattern-either:
                  - pattern: $REQ.query
                  - pattern: $REQ.body
                  - pattern: $REQ.params
          # semgrep loses taint in a destructured name that has a default, so mark its uses.
          - patterns:
              - pattern-inside: "const { $NAME = $DEFAULT } = req.$FIELD; ..."
              - metavariable-regex:
                  metavariable: $FIELD
                  regex: ^(query|body|params)$
              - pattern: $NAME
              - pattern-not-inside: |
                  if (<... $CHECK($NAME) ...>) $REJECT;
                  ...
              - pattern-not-inside: "$ALLOWED.includes($NAME) ? $YES : $NO"
          # Destructured requests and Next.js route parameters.
          - patterns:
              - pattern-either:
                  - pattern: const { $FIELD } = req
                  - pattern: const { $FIELD } = request
                  - pattern: function ({ $FIELD }, res, ...) { ... }
                  - pattern: function $METHOD($REQ, { $FIELD }) { ... }
              - metavariable-regex:
                  metavariable: $FIELD
                  regex: ^(query|body|params)$
              - pattern-not:
                  patterns:
                    - pattern: function $METHOD($REQ, { $FIELD }) { ... }
                    - metavariable-regex:
                        metavariable: $METHOD
                        regex: ^(?!(GET|POST|PUT|PATCH|DELETE)$)
              - focus-metavariable: $FIELD
      # The request's own URL has a fixed host, so it is labelled apart from its query.
      - &url
        label: URL
        pattern-either:
          - pattern: req.url
          - pattern: request.url
          - pattern: req.originalUrl
          - pattern: req.path
      - &query
        label: REQUEST
        requires: URL
        pattern-either:
          - pattern: $URL.searchParams
          - pattern: $URL.query
          - pattern: searchParams
    pattern-propagators: &propagators
      - patterns:
          - pattern: $CALL(..., $FROM, ...)
          - metavariable-regex:
              metavariable: $CALL
              regex: (?s)^(String|decodeURI(Component)?|atob|join|resolve|normalize|JSON\.parse|Buffer\.from|url\.parse|(path|posix)\.(join|resolve|normalize)|util\.format|.*\.(concat|replace|replaceAll))$
        from: $FROM
        to: $CALL
        by-side-effect: false
      - patterns:
          # Nested so that the regex runs first: metavariable-pattern on every call times out.
          - patterns:
              - pattern: $CALL(...)
              - metavariable-regex:
                  metavariable: $CALL
                  regex: (?s).*\.(get|getAll|toString|trim\w*|to(Lower|Upper)Case|slice|substring|split|join|concat)$
          - metavariable-pattern:
              metavariable: $CALL
              pattern: $FROM.$METHOD
        from: $FROM
        to: $CALL
        by-side-effect: false
      - pattern: $LIST.push($FROM)
        from: $FROM
        to: $LIST
    pattern-sanitizers: &sanitizers
      - &converted
        pattern-either:
          - pattern: +$VALUE
          - pattern: $VALUE * $FACTOR
          - pattern: $VALUE - $OFFSET
          - pattern: $VALUE.length
          - pattern: $URL.pathname
      # A value that the function checks counts as safe from there on.
      - &checked
        by-side-effect: true
        patterns:
          - pattern: $CHECK($VALUE, ...)
          - &validator
            metavariable-regex:
              metavariable: $CHECK
              regex: (?s)^(.*\.)?(includes|has|test|isInteger|isNaN|isIP\w*|isUUID|\w*([Vv]alid|isSafe|[Aa]llowed)\w*)$
          - focus-metavariable: $VALUE
      # The same for a request field that is checked in place and then read again.
      - &checked-field
        patterns:
          - pattern: req.$PART.$NAME
          - pattern-either:
              - pattern-inside: |
                  if (<... !$CHECK(req.$PART.$NAME) ...>) $REJECT;
                  ...
              - pattern-inside: if ($CHECK(req.$PART.$NAME)) { ... }
          - *validator
    pattern-sinks:
      - requires: REQUEST or URL
        patterns:
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: child_process.$RUN($CMD, ...)
                      - pattern: require("child_process").$RUN($CMD, ...)
                      - pattern: require("node:child_process").$RUN($CMD, ...)
                      - patterns:
                          - pattern-either:
                              - pattern-inside: "import { $RUN } from '$MODULE'; ..."
                              - pattern-inside: "import { $EXPORT as $RUN } from '$MODULE'; ..."
                              - pattern-inside: "const { $RUN } = require('$MODULE'); ..."
                              - pattern-inside: "const { $EXPORT: $RUN } = require('$MODULE'); ..."
                              - pattern-inside: "const $RUN = require('$MODULE').$EXPORT; ..."
                          - &child-process
                            metavariable-regex:
                              metavariable: $MODULE
                              regex: ^((node:)?child_process|shelljs)$
                          - pattern: $RUN($CMD, ...)
                      - patterns:
                          - pattern-either:
                              - pattern-inside: "import $CP from '$MODULE'; ..."
                              - pattern-inside: "import * as $CP from '$MODULE'; ..."
                              - pattern-inside: "const $CP = require('$MODULE'); ..."
                          - *child-process
                          - pattern: $CP.$RUN($CMD, ...)
                          - metavariable-regex:
                              metavariable: $RUN
                              regex: ^(exec|spawn|fork)
              - patterns:
                  - pattern-inside: "const $RUN = $PROMISIFY($EXEC); ..."
                  - metavariable-regex:
                      metavariable: $PROMISIFY
                      regex: ^(.*\.)?promisify$
                  - metavariable-regex:
                      metavariable: $EXEC
                      regex: ^(exec|(cp|child_?[Pp]rocess|require\(.*child_process.\))\.exec)$
                  - pattern: $RUN($CMD, ...)
              - patterns:
                  - pattern-either:
                      - pattern: $RUN("=~/^(.*\/)?(ba|z|da)?sh$/", ["-c", $CMD, ...], ...)
                      - pattern: "$RUN($PROGRAM, $CMD, { shell: true }, ...)"
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: ^(\w+\.)?(spawn|execFile)(Sync)?$
          - focus-metavariable: $CMD

  - id: js-sql-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data becomes part of an SQL statement. Keep the statement fixed and pass the values as parameters.
    metadata: { cwe: "CWE-89" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: &text-sanitizers
      - *converted
      - *checked
      - *checked-field
      # An object holding request data is a set of options or values, not text.
      - patterns:
          - pattern: "({ $KEY: $VALUE })"
          # Object patterns also match destructuring, which must keep its taint.
          - &not-destructuring
            pattern-not-inside:
              pattern-regex: (?:\b(?:const|let|var)\s*\{[^;]*?\}(?=\s*[=:])|\{[\w\s,:]*\}(?=\s*,\s*res\b)|\{\s*params\s*\})
          - pattern-not: "({ $KEY: function (...) { ... } })"
          - metavariable-regex:
              metavariable: $VALUE
              regex: (?s)^(?!.*(=>|\bfunction\b|\breturn\b|\bawait\b|;))
          - focus-metavariable: $VALUE
    pattern-sinks:
      - requires: REQUEST or URL
        patterns: &sql
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: $DB.query($SQL, ...)
                      - pattern: $DB.execute($SQL, ...)
                      # How the parser reads an awaited call with type arguments.
                      - pattern: (await $DB.query)($SQL, ...)
                      - pattern: $DB.prepare($SQL, ...)
                      - pattern: $DB.raw($SQL, ...)
                      - pattern: $DB.unsafe($SQL, ...)
                      - pattern: $DB.exec($SQL, ...)
                  - metavariable-regex:
                      metavariable: $DB
                      regex: (?i)^(.*\.)?(\w*(db|database|pool|conn|connection|sql|sequelize|knex|datasource|queryrunner)|con|client|pg|sqlite|tx|trx|manager)(\(\))?$
              - patterns:
                  # Key-value stores have these methods too, so the text must look like SQL.
                  - pattern-either:
                      - pattern: $DB.get($SQL, ...)
                      - pattern: $DB.query($SQL, ...)
                  - metavariable-regex:
                      metavariable: $SQL
                      regex: (?is)^(\w*sql\w*$|["'`]\s*(select|insert|update|delete|with)\s)
              - pattern: db.all($SQL, ...)
              - pattern: db.run($SQL, ...)
              - pattern: db.each($SQL, ...)
              - pattern: $DB.whereRaw($SQL, ...)
              - pattern: $DB.orderByRaw($SQL, ...)
              - patterns:
                  - pattern: $DB.$METHOD($SQL, ...)
                  - metavariable-regex:
                      metavariable: $METHOD
                      regex: ^.(query|execute)RawUnsafe$
          # Tagged templates turn their values into parameters.
          - pattern-not: $DB.$ANY`...`
          - focus-metavariable: $SQL

  - id: js-sql-built-statement
    languages: [javascript, typescript]
    severity: WARNING
    message: A value is formatted into quotes in an SQL statement. Keep the statement fixed and pass the value as a parameter.
    metadata: { cwe: "CWE-89" }
    mode: taint
    options: *options
    pattern-sources:
      - *request
      - *url
      - *query
      - label: BUILT
        pattern-regex: (?i)(?:=|like)\s*'%?(?:\$\{|"\s*\+\s*)\K[\w.]+
    pattern-propagators: *propagators
    pattern-sanitizers: *text-sanitizers
    pattern-sinks:
      - requires: BUILT and not (REQUEST or URL)
        patterns: *sql

  - id: js-nosql-code-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data becomes part of a MongoDB where expression, which runs as JavaScript. Use query operators instead.
    metadata: { cwe: "CWE-943" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST or URL
        patterns:
          - pattern: "({ $where: $CODE })"
          - focus-metavariable: $CODE

  - id: js-code-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data is run as JavaScript. Parse it with JSON.parse instead.
    metadata: { cwe: "CWE-95" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST or URL
        patterns:
          - pattern-either:
              - pattern: eval($CODE)
              - pattern: new Function(..., $CODE)
              - pattern: Function(..., $CODE)
              - pattern: new vm.Script($CODE, ...)
              - pattern: vm.runInContext($CODE, ...)
              - pattern: vm.runInNewContext($CODE, ...)
              - pattern: vm.runInThisContext($CODE, ...)
              - pattern: runInNewContext($CODE, ...)
          - focus-metavariable: $CODE

  - id: js-template-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data is compiled as a template. Keep the template fixed and pass the data as a template variable.
    metadata: { cwe: "CWE-1336" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST or URL
        patterns:
          - pattern-either:
              - pattern: ejs.render($TEXT, ...)
              - pattern: ejs.compile($TEXT, ...)
              - pattern: pug.render($TEXT, ...)
              - pattern: pug.compile($TEXT, ...)
              - pattern: Handlebars.compile($TEXT, ...)
              - pattern: handlebars.compile($TEXT, ...)
              - pattern: nunjucks.renderString($TEXT, ...)
              - pattern: _.template($TEXT, ...)
          - focus-metavariable: $TEXT

  - id: js-unsafe-deserialization
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data is loaded with a format that can run code. Use JSON.parse for data that comes from outside.
    metadata: { cwe: "CWE-502" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST or URL
        patterns:
          - pattern-either:
              - pattern-inside: "import $NAME from 'node-serialize'; ..."
              - pattern-inside: "const $NAME = require('node-serialize'); ..."
          - pattern-either:
              - pattern: $MODULE.unserialize($DATA)
              - pattern: unserialize($DATA)
          - focus-metavariable: $DATA

  - id: js-path-traversal
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data chooses a file path. Reduce it with path.basename, or check that the resolved path stays inside the intended folder.
    metadata: { cwe: "CWE-22" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: &path-sanitizers
      - *converted
      - *checked
      - *checked-field
      - pattern: $NAME.replace(/.../, ...)
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: $PATH.startsWith(...)
              - pattern: $PATH.includes("..")
              - pattern: $PATH.indexOf(...)
              - pattern: path.resolve($PATH).startsWith(...)
              - pattern: path.relative($BASE, $PATH)
          - focus-metavariable: $PATH
    pattern-sinks:
      - requires: REQUEST or URL
        patterns:
          - pattern-either:
              - &file-calls
                patterns:
                  - pattern: $CALL($FILE, ...)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: ^((fs\w*\.(promises\.)?)?(readFile|writeFile|appendFile|createReadStream|createWriteStream|unlink|readdir)|fs\w*\.(promises\.)?(rm|rmdir|open))(Sync)?$
              - patterns:
                  - pattern-either:
                      - pattern: res.sendFile($FILE, ...)
                      - pattern: res.download($FILE, ...)
                  # With a root, Express refuses paths that leave it.
                  - pattern-not: "res.$SEND(..., { root: $ROOT }, ...)"
                  - pattern-not: res.sendFile($FILE, options, ...)
          - focus-metavariable: $FILE

  - id: js-archive-path-traversal
    languages: [javascript, typescript]
    severity: ERROR
    message: An archive entry's name chooses where a file is written, so it can escape the target folder. Check that the resolved path stays inside that folder.
    metadata: { cwe: "CWE-22" }
    mode: taint
    options: *options
    pattern-sources:
      - pattern: $ENTRY.entryName
      - patterns:
          - pattern-inside: $STREAM.pipe(unzipper.Parse(...)).on("entry", ...)
          - pattern: $ENTRY.path
    pattern-propagators: *propagators
    pattern-sanitizers: *path-sanitizers
    pattern-sinks:
      - patterns:
          - *file-calls
          - focus-metavariable: $FILE

  - id: js-ssrf
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data chooses the host that the server calls. Use a fixed host, or check the host against an allow list.
    metadata: { cwe: "CWE-918" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: &url-sanitizers
      - *converted
      - *checked
      - *checked-field
      # Only the start of a URL, or the part straight after the scheme, chooses the host.
      - patterns:
          - pattern: $HEAD + $TAIL
          - metavariable-regex:
              metavariable: $HEAD
              regex: ^(?!["']\w+://["']$)
          - focus-metavariable: $TAIL
      - patterns:
          - pattern-either:
              - pattern: $URL += $TAIL
              - pattern: $HEAD.replace($PART, $TAIL)
              - pattern: $HEAD.concat(..., $TAIL, ...)
              - pattern: "[$HEAD, ..., $TAIL, ...].join(...)"
              - pattern: new URL($TAIL, $BASE)
              - pattern: "({ params: $TAIL })"
              - pattern: "({ data: $TAIL })"
              - pattern: "({ body: $TAIL })"
              - pattern: "({ headers: $TAIL })"
              - pattern: "({ path: $TAIL })"
          - *not-destructuring
          - focus-metavariable: $TAIL
      - patterns:
          - pattern-inside: "`...`"
          - pattern-regex: (?:(?<![:/])[/?]|\})[^`/{}\n]*\$\{\K[^}`]+(?=\})
      - by-side-effect: true
        patterns:
          - pattern-either:
              - patterns:
                  - pattern: new URL($URL)
                  - pattern-not: new URL($REQ.url)
              - patterns:
                  - pattern: $URL.startsWith($PREFIX)
                  - metavariable-regex:
                      metavariable: $PREFIX
                      regex: ^(?!["']https?(://)?["'])
          - focus-metavariable: $URL
    pattern-sinks:
      - requires: REQUEST
        patterns:
          - pattern-either:
              - pattern: fetch($TARGET, ...)
              - pattern: "axios({ url: $TARGET })"
              - pattern: "axios.request({ url: $TARGET })"
              - patterns:
                  - pattern-either:
                      - pattern: axios($TARGET, ...)
                      - pattern: got($TARGET, ...)
                      - patterns:
                          - pattern-either:
                              - pattern: axios.$METHOD($TARGET, ...)
                              - pattern: got.$METHOD($TARGET, ...)
                              - pattern: superagent.$METHOD($TARGET, ...)
                              - pattern: http.$METHOD($TARGET, ...)
                              - pattern: https.$METHOD($TARGET, ...)
                          - metavariable-regex:
                              metavariable: $METHOD
                              regex: ^(get|post|put|patch|delete|head|request)$
                  - metavariable-regex:
                      metavariable: $TARGET
                      regex: (?i)^(?!\{|\w*(options|opts|config)$)
          - focus-metavariable: $TARGET

  - id: js-open-redirect
    languages: [javascript, typescript]
    severity: WARNING
    message: Request data chooses where the user is redirected. Check that the target is on your own site.
    metadata: { cwe: "CWE-601" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *url-sanitizers
    pattern-sinks:
      - requires: REQUEST
        patterns:
          - pattern: $RESPONSE.redirect(..., $TARGET)
          - focus-metavariable: $TARGET

  - id: js-reflected-xss
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data is sent back inside an HTML response. Escape it, render it through a template, or answer with JSON.
    metadata: { cwe: "CWE-79" }
    mode: taint
    options: *options
    pattern-sources:
      - *request
      - *url
      - *query
      - label: TEXT
        pattern-either:
          - pattern: '"..." + $VALUE'
          - pattern: $VALUE + "..."
          - pattern: "`...${$VALUE}...`"
    pattern-propagators: *propagators
    pattern-sanitizers: *text-sanitizers
    pattern-sinks:
      - requires: REQUEST and TEXT
        patterns:
          - pattern-either:
              - pattern: res.send($HTML)
              - pattern: res.status(...).send($HTML)
              - pattern: c.html($HTML, ...)
              - patterns:
                  # These send no content type of their own, so the text must look like HTML.
                  - pattern-either:
                      - pattern: res.end($HTML)
                      - pattern: res.write($HTML)
                      - pattern: ctx.body = $HTML
                  - metavariable-regex:
                      metavariable: $HTML
                      regex: ^["'`]\s*<[!a-z]
          - pattern-not-inside: |
              res.type("=~/^(?!.*html)/");
              ...
          - pattern-not-inside: |
              res.$SET("=~/^content-type$/i", "=~/^(?!.*html)/");
              ...
          - focus-metavariable: $HTML
