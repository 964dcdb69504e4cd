# Request data is followed by the pack's flow model. This is for text whose origin is not known.
rules:
  - id: rust-sql-built-statement
    languages: [rust]
    severity: WARNING
    message: A value is formatted into quotes in an SQL statement. Keep the statement fixed and pass the value as a parameter.
    metadata: { cwe: "CWE-89" }
    mode: taint
    pattern-sources:
      - patterns:
          - pattern: format!($TEXT, ...)
          - metavariable-regex:
              metavariable: $TEXT
              regex: (?is)^r?#*"\s*(select|insert|update|delete|with)\s.*(=|like|\(|,)\s*'%?\{
    pattern-sinks:
      - patterns:
          - pattern: $RUN($SQL, ...)
          - metavariable-regex:
              metavariable: $RUN
              regex: (?s)^(.*(\.|::))?(query(_as|_scalar|_row|_one)?|sql_query|execute(_batch)?|prepare)(::<.*>)?$
          - focus-metavariable: $SQL
