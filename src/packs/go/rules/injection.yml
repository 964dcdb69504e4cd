# Request data that reaches a dangerous argument. The rules share one file because YAML
# anchors do not cross files; the first rule defines what the others reuse.
rules:
  - id: go-command-injection
    languages: [go]
    severity: ERROR
    message: Request data chooses a program or reaches a shell. Run a fixed program and pass the data as a separate argument.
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
          # net/http, also when reached through a framework's context.
          - patterns:
              - pattern-either:
                  - pattern: "($REQ : *http.Request).$FIELD"
                  - pattern: "($CTX : *gin.Context).Request.$FIELD"
                  - pattern: "($CTX : echo.Context).Request().$FIELD"
              - metavariable-regex:
                  metavariable: $FIELD
                  regex: ^(FormValue|PostFormValue|PathValue|Form|PostForm|Header|Body|Cookie|Referer|UserAgent)$
          - pattern: $REQ.URL.Query()
          - pattern: "($REQ : *http.Request).URL.RawQuery"
          # gin, echo and fiber.
          - patterns:
              - pattern-either:
                  - pattern: "($CTX : *gin.Context).$GETTER(...)"
                  - pattern: "($CTX : echo.Context).$GETTER(...)"
                  - pattern: "($CTX : *echo.Context).$GETTER(...)"
                  - pattern: "($CTX : *fiber.Ctx).$GETTER(...)"
                  - pattern: "($CTX : fiber.Ctx).$GETTER(...)"
              - metavariable-regex:
                  metavariable: $GETTER
                  regex: ^((Default|Get)?(Query|PostForm)(Array|Map)?|Params?|QueryParams?|FormValue|GetHeader|GetRawData|Cookies?|Body)$
          - pattern: "($CTX : *fiber.Ctx).Get(...)"
          - pattern: chi.URLParam(...)
          - pattern: mux.Vars(...)
      # A struct that a request body is decoded into.
      - &decoded
        label: REQUEST
        by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: "json.NewDecoder(($REQ : *http.Request).Body).Decode(&$INPUT)"
              - patterns:
                  - pattern-either:
                      - pattern: "($CTX : *gin.Context).$BIND(&$INPUT)"
                      - pattern: "($CTX : echo.Context).$BIND(&$INPUT)"
                      - pattern: "($CTX : *fiber.Ctx).$BIND(&$INPUT)"
                  - metavariable-regex:
                      metavariable: $BIND
                      regex: ^((Should)?Bind\w*|(Body|Query)Parser)$
          - focus-metavariable: $INPUT
      # Labelled apart because http.ServeFile rejects ".." in the URL path itself.
      - &url-path
        label: URLPATH
        pattern: "($REQ : *http.Request).URL.Path"
    pattern-propagators: &propagators
      - patterns:
          - pattern: $CALL(..., $FROM, ...)
          - metavariable-regex:
              metavariable: $CALL
              regex: ^(fmt\.Sprint\w*|strings\.(Join|Trim\w*|To(Lower|Upper)|Replace\w*|Split\w*|Fields|NewReader)|(file)?path\.(Join|Clean|Abs|FromSlash)|url\.(Query|Path)Unescape|io(util)?\.ReadAll|bytes\.New(Reader|Buffer\w*)|base64\.\w+\.DecodeString|string|append)$
        from: $FROM
        to: $CALL
        by-side-effect: false
      - patterns:
          # Nested so that the regex runs first: metavariable-pattern on every call times out.
          - patterns:
              - pattern: $CALL(...)
              - metavariable-regex:
                  metavariable: $CALL
                  regex: (?s).*\.(Get|String)$
          - metavariable-pattern:
              metavariable: $CALL
              pattern: $FROM.$METHOD
        from: $FROM
        to: $CALL
        by-side-effect: false
      - pattern: $BUILDER.WriteString($FROM)
        from: $FROM
        to: $BUILDER
      - pattern: json.Unmarshal($FROM, &$INPUT)
        from: $FROM
        to: $INPUT
    pattern-sanitizers: &sanitizers # Arguments that a format string prints as numbers.
      - &numeric
        patterns:
          - pattern-either:
              - patterns:
                  - pattern: fmt.Sprintf($FORMAT, ..., $NUMBER, ...)
                  - metavariable-regex:
                      metavariable: $FORMAT
                      regex: ^["`](?:[^%]|%%|%[\d.]*[dftx])*$
              - patterns:
                  - pattern: fmt.Sprintf($FORMAT, ..., $NUMBER)
                  - metavariable-regex:
                      metavariable: $FORMAT
                      regex: (?s).*%d[^%]*$
              - patterns:
                  - pattern: fmt.Sprintf($FORMAT, ..., $NUMBER, $LAST)
                  - metavariable-regex:
                      metavariable: $FORMAT
                      regex: (?s).*%d[^%]*%[^%]*$
          - focus-metavariable: $NUMBER
      # A value that the function checks counts as safe from there on.
      - &checked
        by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: slices.Contains($ALLOWED, $VALUE)
              - pattern: $_, $FOUND := $ALLOWED[$VALUE]
              - pattern: "!$ALLOWED[$VALUE]"
              - patterns:
                  - pattern: $VALUE != $LITERAL
                  - metavariable-regex:
                      metavariable: $LITERAL
                      regex: ^"[^"]
              - patterns:
                  - pattern: $CHECK(..., $VALUE, ...)
                  - metavariable-regex:
                      metavariable: $CHECK
                      regex: ^(.*\.)?(MatchString|ParseIP|ParseAddr|IsLocal|\w*([Vv]alid|[Ii]sSafe|[Aa]llowed)\w*)$
          - focus-metavariable: $VALUE
    pattern-sinks:
      - requires: REQUEST or URLPATH
        patterns:
          - pattern-either:
              - pattern: exec.Command($CMD, ...)
              - pattern: exec.CommandContext($CTX, $CMD, ...)
              - pattern: syscall.Exec($CMD, ...)
              - pattern: os.StartProcess($CMD, ...)
              - patterns:
                  - pattern-either:
                      - pattern: exec.Command($SHELL, $FLAG, $CMD, ...)
                      - pattern: exec.CommandContext($CTX, $SHELL, $FLAG, $CMD, ...)
                  - metavariable-regex:
                      metavariable: $SHELL
                      regex: (?i).*\b((ba|z|da|pw)?sh|shell|cmd|powershell)(\.exe)?"?$
                  - metavariable-regex:
                      metavariable: $FLAG
                      regex: (?i)^"(-l?c|/c|-command)"$
          - focus-metavariable: $CMD

  - id: go-sql-injection
    languages: [go]
    severity: ERROR
    message: Request data becomes part of an SQL statement. Keep the statement fixed and pass the values as parameters.
    metadata: { cwe: "CWE-89" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST or URLPATH
        patterns: &sql
          - pattern-either:
              - pattern: $DB.QueryContext($CTX, $SQL, ...)
              - pattern: $DB.QueryRowContext($CTX, $SQL, ...)
              - pattern: $DB.ExecContext($CTX, $SQL, ...)
              - pattern: $DB.PrepareContext($CTX, $SQL)
              - pattern: "($DB : *sql.DB).Query($SQL, ...)"
              - pattern: "($DB : *sql.DB).Exec($SQL, ...)"
              - pattern: "($DB : *sql.DB).QueryRow($SQL, ...)"
              - patterns:
                  - pattern-either:
                      - pattern: $DB.Query($SQL, ...)
                      - pattern: $DB.QueryRow($SQL, ...)
                      - pattern: $DB.Exec($SQL, ...)
                  - metavariable-regex:
                      metavariable: $SQL
                      regex: (?is)^(\w*sql\w*$|(fmt\.Sprintf\(\s*)?["`]\s*(select|insert|update|delete|drop|with)\s)
              - patterns:
                  - pattern-either:
                      - pattern: $DB.Query($SQL, ...)
                      - pattern: $DB.QueryRow($SQL, ...)
                      - pattern: $DB.Queryx($SQL, ...)
                      - pattern: $DB.Exec($SQL, ...)
                      - pattern: $DB.MustExec($SQL, ...)
                      - pattern: $DB.Prepare($SQL)
                      - pattern: $DB.Raw($SQL, ...)
                      - pattern: $DB.Order($SQL)
                      - pattern: $DB.Select(&$ROWS, $SQL, ...)
                      - pattern: $DB.Get(&$ROW, $SQL, ...)
                      - patterns:
                          # Where also takes structs and maps, which are safe.
                          - pattern: $DB.Where($SQL, ...)
                          - metavariable-regex:
                              metavariable: $SQL
                              regex: ^(["`]|fmt\.Sprintf)
                      - patterns:
                          # pgx takes a context first.
                          - pattern-either:
                              - pattern: $DB.Query($CTX, $SQL, ...)
                              - pattern: $DB.QueryRow($CTX, $SQL, ...)
                              - pattern: $DB.Exec($CTX, $SQL, ...)
                          - metavariable-regex:
                              metavariable: $CTX
                              regex: ^(\w*[Cc]tx|context\.\w+\(\)|.*\.Context\(\))$
                  - metavariable-regex:
                      metavariable: $DB
                      regex: (?is)^(?!ctx$)(\w+\.)*\w*(db|database|tx|conn|pool|sql|pg)(\(\))?(\.\w+\(.*\))?$
          # The arguments of a prepared statement are parameters.
          - metavariable-regex:
              metavariable: $DB
              regex: (?is)^(?!.*(stmt|statement)\w*$)
          - pattern-not: "($DB : *sql.Stmt).$ANY(...)"
          - pattern-not-inside: |
              $DB, $ERR := $CONN.PrepareContext(...)
              ...
          - focus-metavariable: $SQL

  - id: go-sql-built-statement
    languages: [go]
    severity: WARNING
    message: A value is formatted into quotes in an SQL statement. Keep the statement fixed and pass the value as a parameter.
    metadata: { cwe: "CWE-89" }
    mode: taint
    options: *options
    pattern-sources:
      - *request
      - *decoded
      - *url-path
      - label: BUILT
        patterns:
          - pattern-either:
              - pattern: fmt.Sprintf($TEXT, ...)
              - pattern: $TEXT + $VALUE
          - metavariable-regex:
              metavariable: $TEXT
              regex: (?is).*(=|like|\(|,)\s*'%*(%[sv]|["`]$)
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: BUILT and not (REQUEST or URLPATH)
        patterns: *sql

  - id: go-template-injection
    languages: [go]
    severity: ERROR
    message: Request data is parsed as a template. Keep the template fixed and pass the data to Execute.
    metadata: { cwe: "CWE-1336" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST or URLPATH
        patterns:
          - pattern-either:
              - pattern: template.New(...).Parse($TEXT)
              - pattern: template.New(...).Funcs(...).Parse($TEXT)
              - patterns:
                  - pattern-inside: |
                      $TEMPLATE := template.New(...)
                      ...
                  - pattern: $TEMPLATE.Parse($TEXT)
          - focus-metavariable: $TEXT

  - id: go-code-injection
    languages: [go]
    severity: ERROR
    message: Request data is run as a script or loaded as a plugin. Keep the code fixed and pass the data as a value.
    metadata: { cwe: "CWE-94" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST or URLPATH
        patterns:
          - pattern-either:
              - pattern: $VM.RunString($CODE)
              - pattern: $VM.DoString($CODE)
              - pattern: plugin.Open($CODE)
          - focus-metavariable: $CODE

  - id: go-unescaped-html
    languages: [go]
    severity: ERROR
    message: Request data is marked as safe for a page. Pass it to html/template as a plain string so that it is escaped.
    metadata: { cwe: "CWE-79" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST or URLPATH
        patterns:
          - pattern-either:
              - pattern: template.HTML($HTML)
              - pattern: template.HTMLAttr($HTML)
              - pattern: template.JS($HTML)
          - focus-metavariable: $HTML

  - id: go-path-traversal
    languages: [go]
    severity: ERROR
    message: Request data chooses a file path. Open it through os.Root, check it with filepath.IsLocal, or reduce it with filepath.Base.
    metadata: { cwe: "CWE-22" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers:
      - *numeric
      - *checked
      - pattern: $PACKAGE.Clean("/" + $PATH)
      - pattern: $PACKAGE.Join("/", $PATH)
      - &contained
        by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: strings.HasPrefix($PATH, ...)
              - pattern: strings.HasPrefix(filepath.Clean($PATH), ...)
              - pattern: strings.Contains($PATH, "..")
              - pattern: strings.ContainsAny($PATH, ...)
              - pattern: filepath.Rel($BASE, $PATH)
          - focus-metavariable: $PATH
    pattern-sinks:
      - requires: REQUEST or URLPATH
        patterns:
          - &file-calls
            pattern-either:
              - pattern: os.Create($FILE)
              - pattern: os.OpenFile($FILE, ...)
              - pattern: os.WriteFile($FILE, ...)
              - pattern: ioutil.WriteFile($FILE, ...)
          - focus-metavariable: $FILE
      - requires: REQUEST or URLPATH
        patterns:
          - pattern-either:
              - pattern: os.Open($FILE)
              - pattern: os.ReadFile($FILE)
              - pattern: os.ReadDir($FILE)
              - pattern: os.Remove($FILE)
              - pattern: os.RemoveAll($FILE)
              - pattern: os.Rename(..., $FILE, ...)
              - pattern: ioutil.ReadFile($FILE)
              - pattern: "($CTX : *gin.Context).File($FILE)"
              - pattern: "($CTX : echo.Context).File($FILE)"
              - pattern: $CTX.FileAttachment($FILE, ...)
              - pattern: $CTX.SaveUploadedFile($UPLOAD, $FILE)
              - pattern: "($CTX : *fiber.Ctx).SendFile($FILE, ...)"
          - focus-metavariable: $FILE
      - requires: REQUEST
        patterns:
          - pattern: http.ServeFile($WRITER, $REQ, $FILE)
          - focus-metavariable: $FILE

  - id: go-archive-path-traversal
    languages: [go]
    severity: ERROR
    message: An archive entry's name chooses where a file is written, so it can escape the target folder. Check the name with filepath.IsLocal, or write through os.Root.
    metadata: { cwe: "CWE-22" }
    mode: taint
    options: *options
    pattern-sources:
      - patterns:
          - pattern-inside: |
              import "archive/zip"
              ...
          - pattern: $ARCHIVE.File
      - patterns:
          - pattern-inside: |
              import "archive/tar"
              ...
          - pattern: $ARCHIVE.Next()
      - patterns:
          - pattern: func $FUNCTION(..., $ENTRY *zip.File, ...) { ... }
          - focus-metavariable: $ENTRY
    pattern-propagators: *propagators
    pattern-sanitizers:
      - *checked
      - *contained
      - pattern: $PACKAGE.Clean("/" + $PATH)
    pattern-sinks:
      - patterns:
          - *file-calls
          - focus-metavariable: $FILE

  - id: go-ssrf
    languages: [go]
    severity: ERROR
    message: Request data chooses the host that the server calls. Use a fixed host, or check the host against an allow list.
    metadata: { cwe: "CWE-918" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: &url-sanitizers
      - *numeric
      - *checked
      # Only the start of a URL, or the part straight after the scheme, chooses the host.
      - patterns:
          - pattern-either:
              - pattern: $HEAD + $TAIL
              - pattern: fmt.Sprintf($HEAD, $TAIL, ...)
          - metavariable-regex:
              metavariable: $HEAD
              regex: ^(?!"(\w+://"$|(\w+://)?%))
          - focus-metavariable: $TAIL
      - patterns:
          - pattern-either:
              - pattern: fmt.Sprintf($HEAD, $FIRST, ..., $TAIL, ...)
              - pattern: $URL += $TAIL
          - focus-metavariable: $TAIL
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: url.Parse($URL)
              - patterns:
                  - pattern: strings.HasPrefix($URL, $PREFIX)
                  - metavariable-regex:
                      metavariable: $PREFIX
                      regex: ^(?!"https?(://)?")
          - focus-metavariable: $URL
    pattern-sinks:
      - requires: REQUEST
        patterns:
          - pattern-either:
              - pattern: http.Get($TARGET)
              - pattern: http.Head($TARGET)
              - pattern: http.Post($TARGET, ...)
              - pattern: http.PostForm($TARGET, ...)
              - pattern: http.NewRequest($METHOD, $TARGET, ...)
              - pattern: http.NewRequestWithContext($CTX, $METHOD, $TARGET, ...)
              - pattern: http.DefaultClient.Get($TARGET)
              - pattern: "($CLIENT : *http.Client).Get($TARGET)"
              - pattern: "($CLIENT : http.Client).Get($TARGET)"
              - pattern: net.Dial($NETWORK, $TARGET)
              - patterns:
                  - pattern-inside: |
                      $CLIENT := &http.Client{...}
                      ...
                  - pattern: $CLIENT.Get($TARGET)
          - focus-metavariable: $TARGET

  - id: go-open-redirect
    languages: [go]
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
          - pattern-either:
              - pattern: http.Redirect($WRITER, $REQ, $TARGET, $STATUS)
              - pattern: "($CTX : *gin.Context).Redirect($STATUS, $TARGET)"
              - pattern: "($CTX : echo.Context).Redirect($STATUS, $TARGET)"
          - focus-metavariable: $TARGET

  - id: go-gob-from-request
    languages: [go]
    severity: WARNING
    message: The gob decoder is not hardened against hostile input. Use JSON with a size limit for request data.
    metadata: { cwe: "CWE-502" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sinks:
      - requires: REQUEST
        patterns:
          - pattern: gob.NewDecoder($DATA)
          - focus-metavariable: $DATA
