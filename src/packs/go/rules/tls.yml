rules:
  - id: go-tls-verification-off
    languages: [go]
    severity: ERROR
    message: TLS certificate verification is switched off. Leave it on, and set RootCAs if the server uses a private authority.
    metadata: { cwe: "CWE-295" }
    patterns:
      - pattern-either:
          - patterns:
              - pattern: "tls.Config{..., InsecureSkipVerify: true, ...}"
              - pattern-not: "tls.Config{..., VerifyPeerCertificate: $CHECK, ...}"
              - pattern-not: "tls.Config{..., VerifyConnection: $CHECK, ...}"
          - patterns:
              - pattern: $CONFIG.InsecureSkipVerify = true
              - pattern-not-inside: |
                  $CONFIG.InsecureSkipVerify = true
                  ...
                  $CONFIG.VerifyPeerCertificate = $CHECK
              - pattern-not-inside: |
                  $CONFIG.InsecureSkipVerify = true
                  ...
                  $CONFIG.VerifyConnection = $CHECK
      # An explicit opt-out setting is the operator's choice.
      - pattern-not-inside:
          patterns:
            - pattern: if $CONDITION { ... }
            - metavariable-regex:
                metavariable: $CONDITION
                regex: (?is).*(verif|insecure|unsafe|validat|ignore|skip|self_?signed)

  - id: go-tls-old-protocol
    languages: [go]
    severity: WARNING
    message: SSL and TLS versions before 1.2 are broken. Set MinVersion to tls.VersionTLS12 or later.
    metadata: { cwe: "CWE-326" }
    pattern-either:
      - pattern: "tls.Config{..., MinVersion: tls.VersionSSL30, ...}"
      - pattern: "tls.Config{..., MinVersion: tls.VersionTLS10, ...}"
      - pattern: "tls.Config{..., MinVersion: tls.VersionTLS11, ...}"

  - id: go-ssh-host-key-unchecked
    languages: [go]
    severity: WARNING
    message: Any SSH host key is accepted. Use knownhosts.New or ssh.FixedHostKey.
    metadata: { cwe: "CWE-322" }
    pattern: ssh.InsecureIgnoreHostKey()
