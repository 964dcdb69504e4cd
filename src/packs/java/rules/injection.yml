# Request data is followed by the pack's flow model. This is for text whose origin is not known.
rules:
  - id: java-sql-built-statement
    languages: [java]
    severity: WARNING
    message: A value is formatted into quotes in an SQL statement. Keep the statement fixed and pass the value as a parameter.
    metadata: { cwe: "CWE-89" }
    mode: taint
    pattern-sources:
      - patterns:
          - pattern-either:
              - pattern: $TEXT + $VALUE
              - pattern: String.format($TEXT, ...)
          - metavariable-regex:
              metavariable: $TEXT
              regex: (?is).*(=|like|\(|,)\s*('|\\")%*(%s|"$)
    pattern-sinks:
      - patterns:
          - pattern: $DB.$RUN($SQL, ...)
          - metavariable-regex:
              metavariable: $RUN
              regex: ^(execute(Query|Update)?|prepare(Statement|Call)|create(Native|SQL)?Query|query(For\w+)?)$
          - focus-metavariable: $SQL
