rules:
  - id: js-tls-verification-off
    languages: [javascript, typescript]
    severity: ERROR
    message: TLS certificate verification is switched off. Leave it on, and pass the ca option if the server uses a private authority.
    metadata: { cwe: "CWE-295" }
    patterns:
      - pattern-either:
          - patterns:
              - pattern: "({ rejectUnauthorized: false })"
              # On a server this only makes the client's certificate optional.
              - pattern-not-inside: "({ requestCert: $ANY })"
              - pattern-regex: \brejectUnauthorized\b
          - pattern: $OPTIONS.rejectUnauthorized = false
      # An explicit opt-out setting is the operator's choice.
      - &opt-out
        pattern-not-inside:
          patterns:
            - pattern: if ($CONDITION) { ... }
            - metavariable-regex:
                metavariable: $CONDITION
                regex: (?is).*(verif|insecure|unsafe|unauthorized|ignore|skip|strict|self_?signed)

  - id: js-tls-verification-off-globally
    languages: [javascript, typescript]
    severity: ERROR
    message: This switches TLS certificate verification off for the whole process. Use NODE_EXTRA_CA_CERTS to trust a private authority.
    metadata: { cwe: "CWE-295" }
    patterns:
      - pattern-either:
          - pattern: process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0"
          - pattern: process.env.NODE_TLS_REJECT_UNAUTHORIZED = 0
          - pattern: process.env["NODE_TLS_REJECT_UNAUTHORIZED"] = "0"
          - pattern: process.env["NODE_TLS_REJECT_UNAUTHORIZED"] = 0
      - *opt-out

  - id: js-tls-old-protocol
    languages: [javascript, typescript]
    severity: WARNING
    message: TLS versions before 1.2 are broken. Set minVersion to TLSv1.2 or later.
    metadata: { cwe: "CWE-326" }
    pattern-either:
      - pattern: '({ minVersion: "TLSv1" })'
      - pattern: '({ minVersion: "TLSv1.1" })'
      - pattern: '({ secureProtocol: "TLSv1_method" })'
