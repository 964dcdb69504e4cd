rules:
  - id: rust-tls-verification-off
    languages: [rust]
    severity: ERROR
    message: Certificate checks are switched off, so anyone on the network can read or change this traffic. Leave them on, and add your own authority's certificate if you need one.
    metadata: { cwe: "CWE-295" }
    patterns:
      - pattern-either:
          - pattern: $BUILDER.$SWITCH(true)
          - pattern: $BUILDER.$SWITCH(SslVerifyMode::NONE)
      - metavariable-regex:
          metavariable: $SWITCH
          regex: ^(danger_accept_invalid_(certs|hostnames)|set_verify)$
      # Under a condition, it is the user's choice.
      - pattern-not-inside: if $CHOSEN { ... }
      - focus-metavariable: $SWITCH
