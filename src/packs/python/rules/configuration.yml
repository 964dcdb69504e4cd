rules:
  - id: python-flask-debug-exposed
    languages: [python]
    severity: ERROR
    message: The Flask debugger is open to the network and can run code. Switch debug off, or listen on the loopback address only.
    metadata: { cwe: "CWE-489" }
    pattern-either:
      - pattern: $APP.run(..., host="0.0.0.0", ..., debug=True, ...)
      - pattern: $APP.run("0.0.0.0", ..., debug=True, ...)

  - id: python-jinja-autoescape-off
    languages: [python]
    severity: WARNING
    message: Jinja autoescaping is off, so values reach HTML unescaped. Use autoescape=select_autoescape().
    metadata: { cwe: "CWE-79" }
    pattern-either:
      - pattern: jinja2.Environment(..., autoescape=False, ...)
      - pattern: aiohttp_jinja2.setup(..., autoescape=False, ...)

  - id: python-predictable-temp-file
    languages: [python]
    severity: WARNING
    message: Another process can take the name that mktemp returns. Use NamedTemporaryFile or mkstemp.
    metadata: { cwe: "CWE-377" }
    pattern: tempfile.mktemp(...)
