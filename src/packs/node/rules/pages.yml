rules:
  - id: js-autoescape-off
    languages: [javascript, typescript]
    severity: WARNING
    message: These templates escape nothing. If they make pages, set autoescape to true.
    metadata: { cwe: "CWE-79" }
    patterns:
      - pattern: "({ autoescape: $OFF })"
      - metavariable-regex:
          metavariable: $OFF
          regex: ^false$
      - focus-metavariable: $OFF
