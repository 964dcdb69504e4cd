# Request data that reaches a dangerous argument. The rules share one file because YAML
# anchors do not cross files; the first rule defines what the others reuse.
rules:
  - id: python-command-injection
    languages: [python]
    severity: ERROR
    message: Request data reaches a command line. Run a fixed program with a list of arguments and no shell.
    metadata: { cwe: "CWE-78" }
    mode: taint
    # An unknown function may be a look-up or a validator, so only the calls listed under
    # pattern-propagators carry taint from an argument to their result.
    options: &options
      taint_assume_safe_functions: true
      taint_assume_safe_indexes: true
      taint_assume_safe_booleans: true
      taint_assume_safe_numbers: true
    pattern-sources: &sources
      - &request
        label: REQUEST
        pattern-either:
          # Flask, Django, DRF, Starlette, aiohttp and Tornado request objects.
          - patterns:
              - pattern-either:
                  - pattern: flask.request.$FIELD
                  - pattern: request.$FIELD
                  - pattern: req.$FIELD
                  - pattern: self.request.$FIELD
              - metavariable-regex:
                  metavariable: $FIELD
                  regex: ^(args|form|values|json|data|body|files|cookies|headers|stream|get_json|get_data|view_args|query|query_string|query_params|path_params|match_info|rel_url|post|text|read|GET|POST|FILES|COOKIES|META|(query_|body_)?arguments)$
          - patterns:
              - pattern: flask.request.$FIELD
              - metavariable-regex:
                  metavariable: $FIELD
                  regex: ^(path|full_path|url|referrer|user_agent)$
          # Tornado handlers.
          - patterns:
              - pattern: self.$GETTER(...)
              - metavariable-regex:
                  metavariable: $GETTER
                  regex: ^get_((query_|body_)?arguments?|cookie)$
          # URL captures of Django class-based views, except those that are usually numbers.
          - patterns:
              - pattern-either:
                  - pattern: self.kwargs[$KEY]
                  - pattern: self.kwargs.get($KEY, ...)
              - pattern-inside: |
                  class $VIEW(..., $BASE, ...):
                    ...
              - metavariable-regex:
                  metavariable: $BASE
                  regex: .*View(Set)?$
              - metavariable-regex:
                  metavariable: $KEY
                  regex: ^(?!.*(pk|id|slug|year|month|day|page)["']$)
          # Flask route parameters with a string or path converter.
          - patterns:
              # Nested, because a comparison cannot see a group captured at its own level.
              - patterns:
                  - pattern: |
                      @$APP.$VERB($ROUTE, ...)
                      def $HANDLER(..., $PARAM, ...):
                        ...
                  - metavariable-regex:
                      metavariable: $ROUTE
                      regex: .*?<(?:path:|string:)?(?P<CAPTURE>\w+)>
              - metavariable-comparison:
                  comparison: str($CAPTURE) == str($PARAM)
              - focus-metavariable: $PARAM
          # FastAPI parameters that hold text or a request body.
          - patterns:
              - pattern-either:
                  - patterns:
                      - pattern: &fastapi-typed |
                          @$APP.$VERB($ROUTE, ...)
                          def $HANDLER(..., $PARAM: $TYPE, ...):
                            ...
                      - metavariable-regex:
                          metavariable: $TYPE
                          regex: (?s)^(?!.*\b(Depends|Security|Literal|pattern|regex)\b)([\w.]+\[\s*)*(\w+\.)*(str|bytes|dict|Dict|Any|UploadFile|\w*Url|\w+(Request|Body|Payload|Input|In|Create|Update|Form|Query|Schema)|Payload)\b
                  - patterns:
                      - pattern-inside: |
                          class $TYPE(pydantic.BaseModel):
                            ...
                          ...
                      - pattern: *fastapi-typed
                  - patterns:
                      - pattern-inside: |
                          import fastapi
                          ...
                      - pattern: |
                          @$APP.$VERB($ROUTE, ...)
                          def $HANDLER(..., $PARAM, ...):
                            ...
                      - pattern-not: |
                          @$APP.$VERB($ROUTE, ...)
                          def $HANDLER(..., $PARAM: $ANY, ...):
                            ...
              - pattern-not: |
                  def $HANDLER(..., $PARAM=fastapi.Depends(...), ...):
                    ...
              - pattern-not: |
                  def $HANDLER(..., $PARAM=fastapi.Security(...), ...):
                    ...
              - metavariable-regex:
                  metavariable: $VERB
                  regex: ^(get|post|put|patch|delete|head|options|api_route|websocket)$
              - metavariable-regex:
                  metavariable: $ROUTE
                  regex: ^f?["'](/[^<]*)?["']$
              - metavariable-regex:
                  metavariable: $PARAM
                  regex: ^(?!(self|cls|request)$)
              - focus-metavariable: $PARAM
    pattern-propagators: &propagators
      - patterns:
          - pattern-either:
              - pattern: $CALL(..., $FROM, ...)
              - pattern: $CALL(..., $NAME=$FROM, ...)
          - metavariable-regex:
              metavariable: $CALL
              regex: (?s)^((.*\.)?(format|format_map|join|joinpath|replace|substitute|dedent|unquote|unquote_plus|urljoin|(urlsafe_)?b64decode|decompress|fromhex|unhexlify|BytesIO|StringIO|Path|PurePath|abspath|normpath|realpath|expanduser)|str|bytes|list|dict|compile|tarfile\.open|json\.loads)$
        from: $FROM
        to: $CALL
        by-side-effect: false
      - patterns:
          # Nested so that the regex runs first: metavariable-pattern on every call times out.
          - patterns:
              - pattern: $CALL(...)
              - metavariable-regex:
                  metavariable: $CALL
                  regex: (?s).*\.(get|getlist|getone|pop|items|keys|values|copy|dict|to_dict|[lr]?strip|lower|upper|title|r?split|splitlines|r?partition|replace|remove(pre|suf)fix|format|encode|decode|read|readline|resolve|absolute|joinpath)$
          - metavariable-pattern:
              metavariable: $CALL
              pattern: $FROM.$METHOD
        from: $FROM
        to: $CALL
        by-side-effect: false
      - pattern: $LIST.append($FROM)
        from: $FROM
        to: $LIST
    pattern-sanitizers: &sanitizers
      - &converted
        pattern-either:
          - pattern: $ARGS.get(..., type=int, ...)
          - pattern: $ARGS.get(..., type=float, ...)
      # A value that the function checks counts as safe from there on.
      - &checked
        by-side-effect: true
        patterns:
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: $VALUE in $ALLOWED
                      - pattern: $VALUE not in $ALLOWED
                  - metavariable-regex:
                      metavariable: $VALUE
                      regex: ^[\w.]+$
              - patterns:
                  - pattern: $VALUE.$TEST()
                  - metavariable-regex:
                      metavariable: $TEST
                      regex: ^is(digit|decimal|numeric|alnum|alpha|identifier)$
              - patterns:
                  - pattern: $CHECK(..., $VALUE, ...)
                  - metavariable-regex:
                      metavariable: $CHECK
                      regex: ^(.*\.)?(match|fullmatch|ip_address|UUID|\w*(valid|is_safe|allowed)\w*|_?(check|verify|ensure|assert)_\w+(?<!_output)(?<!_call))$
          - focus-metavariable: $VALUE
    pattern-sinks:
      - requires: REQUEST
        patterns:
          - pattern-either:
              - &shell
                pattern-either:
                  - pattern: os.system($CMD)
                  - pattern: os.popen($CMD, ...)
                  - pattern: subprocess.getoutput($CMD, ...)
                  - pattern: subprocess.getstatusoutput($CMD, ...)
                  - pattern: subprocess.$RUN($CMD, ..., shell=True, ...)
                  - pattern: subprocess.$RUN(..., args=$CMD, shell=True, ...)
                  - pattern: asyncio.create_subprocess_shell($CMD, ...)
                  - patterns:
                      - pattern: subprocess.$RUN([$SHELL, "-c", $CMD, ...], ...)
                      - metavariable-regex:
                          metavariable: $SHELL
                          regex: .*\b(ba|z|da)?sh["']$
              - pattern: subprocess.$RUN([$CMD, ...], ...)
              - pattern: $SSH.exec_command($CMD, ...)
          - focus-metavariable: $CMD

  - id: python-shell-built-command
    languages: [python]
    severity: WARNING
    message: A shell runs a command built from other values. Pass a list of arguments without a shell, or quote each value with shlex.quote.
    metadata: { cwe: "CWE-78" }
    mode: taint
    options: *options
    pattern-sources:
      - *request
      - label: BUILT
        patterns:
          - pattern-either:
              - pattern: f"...{$PART}..."
              - pattern: '"..." + $PART'
              - pattern: '"..." % $PART'
              - pattern: '"...".format(..., $PART, ...)'
          - metavariable-regex:
              metavariable: $PART
              regex: ^\(?(?!\w*(placeholder|marks))[a-z_][\w.]*(,[\w., ]*)?\)?$
          - focus-metavariable: $PART
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: BUILT and not REQUEST
        patterns:
          - *shell
          - focus-metavariable: $CMD

  - id: python-sql-injection
    languages: [python]
    severity: ERROR
    message: Request data becomes part of an SQL statement. Keep the statement fixed and pass the values as parameters.
    metadata: { cwe: "CWE-89" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST
        patterns: &sql
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: $DB.execute($SQL, ...)
                      - pattern: $DB.executemany($SQL, ...)
                      - pattern: $DB.fetch($SQL, ...)
                      - pattern: $DB.fetch_all($SQL, ...)
                      - pattern: $DB.fetch_one($SQL, ...)
                  - metavariable-regex:
                      metavariable: $DB
                      regex: (?is)^(.*[._])?(c|cu|cur|curs|cursor|con|conn|cnx|connection|connect|db|database|sqlite|engine|session|pool|tx)\d*(\(.*\))?$
                  - pattern-not: self.session.fetch(...)
                  # A sink that wraps another sink would hide it.
                  - pattern-not: $DB.$RUN(text(...), ...)
                  - pattern-not: $DB.$RUN($MODULE.text(...), ...)
              - patterns:
                  - pattern: $DB.execute($SQL, ...)
                  - metavariable-regex:
                      metavariable: $SQL
                      regex: (?is)^(\w*sql\w*$|f?["']+\s*(select|insert|update|delete|drop|create|alter|with)\s)
              - patterns:
                  - pattern: $DB.execute($SQL, ...)
                  - pattern-either:
                      - pattern-inside: "$DB = $SOURCE.cursor(...)\n..."
                      - pattern-inside: "$DB = $SOURCE.connect(...)\n..."
                      - pattern-inside: "with $SOURCE.cursor(...) as $DB:\n  ..."
                      - pattern-inside: "with $SOURCE.connect(...) as $DB:\n  ..."
                  - pattern-not: $DB.execute(text(...), ...)
                  - pattern-not: $DB.execute($MODULE.text(...), ...)
              - pattern: $DB.executescript($SQL)
              - pattern: $DB.exec_driver_sql($SQL, ...)
              - pattern: $DB.execute_sql($SQL, ...)
              - pattern: $DB.fetchrow($SQL, ...)
              - pattern: $DB.fetchval($SQL, ...)
              - pattern: $MODEL.objects.raw($SQL, ...)
              - pattern: $QUERYSET.extra(..., where=$SQL, ...)
              - pattern: django.db.models.expressions.RawSQL($SQL, ...)
              - pattern: sqlalchemy.text($SQL)
              - pattern: sqlalchemy.sql.text($SQL)
              - pattern: sqlmodel.text($SQL)
              - pattern: db.text($SQL)
              - pattern: pandas.read_sql($SQL, ...)
              - pattern: pandas.read_sql_query($SQL, ...)
          - focus-metavariable: $SQL

  - id: python-sql-built-statement
    languages: [python]
    severity: WARNING
    message: A value is formatted into quotes in an SQL statement. Keep the statement fixed and pass the value as a parameter.
    metadata: { cwe: "CWE-89" }
    mode: taint
    options: *options
    pattern-sources:
      - *request
      - label: BUILT
        pattern-either:
          - patterns:
              - pattern-inside: f"..."
              - pattern-regex: (?i)(?:=|like|\(|,)\s*'%?\{\K[\w.]+
          - patterns:
              - pattern-either:
                  - pattern: $TEXT % $VALUE
                  - pattern: $TEXT + $VALUE
                  - pattern: $TEXT.format(...)
              - metavariable-regex:
                  metavariable: $TEXT
                  regex: (?is).*(=|like|\(|,)\s*'%*(%s|\{|"$)
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: BUILT and not REQUEST
        patterns: *sql

  - id: python-code-injection
    languages: [python]
    severity: ERROR
    message: Request data is run as Python code. Parse it with json.loads or ast.literal_eval instead.
    metadata: { cwe: "CWE-95" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST
        patterns:
          - pattern-either:
              - pattern: eval($CODE, ...)
              - pattern: exec($CODE, ...)
              - pattern: runpy.run_path($CODE, ...)
          - focus-metavariable: $CODE

  - id: python-template-injection
    languages: [python]
    severity: ERROR
    message: Request data is compiled as a template. Keep the template fixed and pass the data as a template variable.
    metadata: { cwe: "CWE-1336" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST
        patterns:
          - pattern-either:
              - pattern: flask.render_template_string($TEXT, ...)
              - pattern: jinja2.Template($TEXT, ...)
              - pattern: jinja2.Environment(...).from_string($TEXT, ...)
              - pattern: $APP.jinja_env.from_string($TEXT, ...)
              - pattern: django.template.Template($TEXT, ...)
              - pattern: mako.template.Template($TEXT, ...)
              - pattern: tornado.template.Template($TEXT, ...)
              - patterns:
                  - pattern-inside: |
                      $ENV = jinja2.Environment(...)
                      ...
                  - pattern: $ENV.from_string($TEXT, ...)
          - focus-metavariable: $TEXT

  - id: python-path-traversal
    languages: [python]
    severity: ERROR
    message: Request data chooses a file path. Reduce it to a file name with secure_filename or os.path.basename, or check that the resolved path stays inside the intended folder.
    metadata: { cwe: "CWE-22" }
    mode: taint
    options: *options
    pattern-sources: &path-sources
      - *request
      # A route capture without the path converter cannot hold a slash.
      - label: SEGMENT
        patterns:
          - patterns:
              - pattern: |
                  @$APP.$VERB($ROUTE, ...)
                  def $HANDLER(..., $PARAM, ...):
                    ...
              - metavariable-regex:
                  metavariable: $ROUTE
                  regex: .*?[<{](?:string:)?(?P<CAPTURE>\w+)[>}]
          - metavariable-comparison:
              comparison: str($CAPTURE) == str($PARAM)
          - focus-metavariable: $PARAM
    pattern-propagators: *propagators
    pattern-sanitizers: &path-sanitizers
      - *converted
      - *checked
      - pattern: $PATH.resolve(...).name
      - pattern: pathlib.Path(...).name
      - pattern: pathlib.Path(...).suffix
      - pattern: pathlib.Path(...).stem
      - pattern: $UPLOAD.temporary_file_path()
      - pattern: $NAME.split(...)[-1]
      - pattern: $NAME.rsplit(...)[$INDEX]
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: $PATH.startswith(...)
              - pattern: str($PATH).startswith(...)
              - pattern: os.path.$RESOLVE($PATH).startswith(...)
              - pattern: $PATH.is_relative_to(...)
              - pattern: $PATH.relative_to(...)
              - pattern: $PATH.resolve().is_relative_to(...)
              - pattern: $PATH.resolve().relative_to(...)
              - pattern: $BASE in $PATH.parents
              - pattern: $BASE not in $PATH.parents
              - pattern: os.path.commonpath([..., $PATH, ...])
              - pattern: '".." in $PATH'
              - pattern: '".." not in $PATH'
          - focus-metavariable: $PATH
    pattern-sinks:
      - requires: REQUEST and not SEGMENT
        patterns: &files
          - pattern-either:
              - pattern: open($FILE, ...)
              - pattern: io.open($FILE, ...)
              - pattern: codecs.open($FILE, ...)
              - pattern: aiofiles.open($FILE, ...)
              - pattern: os.remove($FILE)
              - pattern: os.unlink($FILE)
              - pattern: os.listdir($FILE)
              - pattern: os.rename(..., $FILE, ...)
              - pattern: shutil.rmtree($FILE, ...)
              - pattern: shutil.copy(..., $FILE, ...)
              - pattern: shutil.copyfile(..., $FILE, ...)
              - pattern: shutil.move(..., $FILE, ...)
              - pattern: flask.send_from_directory($FILE, ...)
              - pattern: fastapi.responses.FileResponse($FILE, ...)
              - pattern: starlette.responses.FileResponse($FILE, ...)
              - pattern: aiohttp.web.FileResponse($FILE, ...)
              - pattern: $FILE.read_text(...)
              - pattern: $FILE.read_bytes()
              - pattern: $FILE.write_text(...)
              - pattern: $FILE.write_bytes(...)
              - pattern: $FILE.unlink(...)
              - patterns:
                  - pattern: flask.send_file($FILE, ...)
                  - metavariable-regex:
                      metavariable: $FILE
                      regex: (?i)^(?!.*(BytesIO|buf|stream|\bmem|_io\b))
              - patterns:
                  - pattern: $UPLOAD.save($FILE)
                  - pattern-inside: |
                      $UPLOAD = <... flask.request.files ...>
                      ...
          - focus-metavariable: $FILE

  - id: python-path-from-route-segment
    languages: [python]
    severity: WARNING
    message: A route parameter becomes part of a file path. It cannot hold a slash, but ".." and Windows backslashes get through, so check that the resolved path stays inside the intended folder.
    metadata: { cwe: "CWE-22" }
    mode: taint
    options: *options
    pattern-sources: *path-sources
    pattern-propagators: *propagators
    pattern-sanitizers: *path-sanitizers
    pattern-sinks:
      - requires: REQUEST and SEGMENT
        patterns: *files

  - id: python-tar-extract-upload
    languages: [python]
    severity: ERROR
    message: An uploaded archive is extracted without a filter, so before Python 3.14 it can write outside the target folder. Pass filter="data".
    metadata: { cwe: "CWE-22" }
    mode: taint
    options: *options
    pattern-sources: &tar-sources
      - *request
      - label: TAR
        pattern: tarfile.open(...)
        exact: true
    pattern-propagators: *propagators
    pattern-sinks:
      - requires: TAR and REQUEST
        patterns: &unfiltered
          - pattern: $TAR.extractall(...)
          - pattern-not: $TAR.extractall(..., filter=$FILTER, ...)
          - pattern-not: $TAR.extractall(..., members=$MEMBERS, ...)
          - focus-metavariable: $TAR

  - id: python-tar-extract-unfiltered
    languages: [python]
    severity: WARNING
    message: Before Python 3.14, an archive extracted without a filter can write outside the target folder. Pass filter="data".
    metadata: { cwe: "CWE-22" }
    mode: taint
    options: *options
    pattern-sources: *tar-sources
    pattern-propagators: *propagators
    pattern-sinks:
      - requires: TAR and not REQUEST
        patterns: *unfiltered

  - id: python-ssrf
    languages: [python]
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
      # Only the start of a URL, or the part straight after the scheme, chooses the host.
      - patterns:
          - pattern-either:
              - pattern: $HEAD + $TAIL
              - pattern: $HEAD % $TAIL
              - pattern: $HEAD.format(..., $TAIL, ...)
              - pattern: $HEAD.format(..., $NAME=$TAIL, ...)
          - metavariable-regex:
              metavariable: $HEAD
              regex: ^(?!["'](\w+://["']$|(\w+://)?[%{]))
          - focus-metavariable: $TAIL
      - patterns:
          - pattern-either:
              - pattern: $HEAD % ($FIRST, ..., $TAIL, ...)
              - pattern: $HEAD.format($FIRST, ..., $TAIL, ...)
              - pattern: $HEAD.join([$FIRST, ..., $TAIL, ...])
              - pattern: os.path.join($FIRST, ..., $TAIL, ...)
              - pattern: $URL += $TAIL
          - focus-metavariable: $TAIL
      - pattern-regex: \bf(["'])(?:(?!\1).)*?(?:(?<![:/])[/?](?!/)|\}(?=\{))\K(?:(?!\1).)+
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: urllib.parse.urlparse($URL)
              - pattern: urllib.parse.urlsplit($URL)
              - patterns:
                  - pattern: $URL.startswith($PREFIX)
                  - metavariable-regex:
                      metavariable: $PREFIX
                      regex: ^(?!\(?["']https?(://)?["'])
          - focus-metavariable: $URL
    pattern-sinks:
      - requires: REQUEST
        patterns:
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: requests.$METHOD($TARGET, ...)
                      - pattern: requests.$METHOD(..., url=$TARGET, ...)
                      - pattern: httpx.$METHOD($TARGET, ...)
                      - pattern: httpx.$METHOD(..., url=$TARGET, ...)
                      - pattern: requests.Session().$METHOD($TARGET, ...)
                      - patterns:
                          - pattern-either:
                              - pattern-inside: |
                                  with $FACTORY(...) as $CLIENT:
                                    ...
                              - pattern-inside: |
                                  $CLIENT = requests.$FACTORY()
                                  ...
                          - metavariable-regex:
                              metavariable: $FACTORY
                              regex: ^((requests\.)?Session|httpx\.Client|(httpx\.)?AsyncClient|(aiohttp\.)?ClientSession)$
                          - pattern: $CLIENT.$METHOD($TARGET, ...)
                          - pattern-either:
                              - pattern-inside: "import requests\n..."
                              - pattern-inside: "import httpx\n..."
                              - pattern-inside: "import aiohttp\n..."
                  - metavariable-regex:
                      metavariable: $METHOD
                      regex: ^(get|post|put|patch|delete|head|options)$
              - pattern: requests.request($HOW, $TARGET, ...)
              - pattern: httpx.request($HOW, $TARGET, ...)
              - patterns:
                  - pattern: urllib.request.urlopen($TARGET, ...)
                  - pattern-not: urllib.request.urlopen(urllib.request.Request(...), ...)
              - pattern: urllib.request.urlretrieve($TARGET, ...)
              - pattern: urllib.request.Request($TARGET, ...)
              - pattern: tornado.httpclient.AsyncHTTPClient().fetch($TARGET, ...)
          - focus-metavariable: $TARGET

  - id: python-open-redirect
    languages: [python]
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
              - pattern: flask.redirect($TARGET, ...)
              - pattern: django.shortcuts.redirect($TARGET, ...)
              - pattern: django.http.HttpResponseRedirect($TARGET, ...)
              - pattern: fastapi.responses.RedirectResponse($TARGET, ...)
              - pattern: starlette.responses.RedirectResponse($TARGET, ...)
          - focus-metavariable: $TARGET

  - id: python-unsafe-deserialization
    languages: [python]
    severity: ERROR
    message: Request data is loaded with a format that can run code. Use JSON for data that comes from outside.
    metadata: { cwe: "CWE-502" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST
        patterns:
          - pattern-either:
              - pattern: pickle.loads($DATA, ...)
              - pattern: pickle.load($DATA, ...)
              - pattern: dill.loads($DATA, ...)
              - pattern: cloudpickle.loads($DATA, ...)
              - pattern: marshal.loads($DATA)
              - pattern: jsonpickle.decode($DATA, ...)
              - pattern: joblib.load($DATA, ...)
              - pattern: pandas.read_pickle($DATA, ...)
          - focus-metavariable: $DATA

  - id: python-unescaped-html
    languages: [python]
    severity: ERROR
    message: Request data is marked as safe HTML. Escape it first, or build the markup with format_html or Markup.format.
    metadata: { cwe: "CWE-79" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST
        patterns:
          - pattern-either:
              - pattern: django.utils.safestring.mark_safe($HTML)
              - pattern: markupsafe.Markup($HTML)
              - pattern: flask.Markup($HTML)
          - focus-metavariable: $HTML

  - id: python-xpath-injection
    languages: [python]
    severity: ERROR
    message: Request data becomes part of an XPath expression. Pass it as an XPath variable instead.
    metadata: { cwe: "CWE-643" }
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *propagators
    pattern-sanitizers: *sanitizers
    pattern-sinks:
      - requires: REQUEST
        patterns:
          - pattern-either:
              - pattern: $TREE.xpath($EXPRESSION, ...)
              - pattern: lxml.etree.XPath($EXPRESSION, ...)
          - focus-metavariable: $EXPRESSION
