rules:
  - id: python-tls-verification-off
    languages: [python]
    severity: ERROR
    message: TLS certificate verification is switched off. Leave it on, and pass a CA bundle if the server uses a private authority.
    metadata: { cwe: "CWE-295" }
    pattern-either:
      - pattern: requests.$CALL(..., verify=False, ...)
      - pattern: httpx.$CALL(..., verify=False, ...)
      - pattern: requests.Session().$CALL(..., verify=False, ...)
      - pattern: boto3.$CALL(..., verify=False, ...)
      - pattern: aiohttp.TCPConnector(..., ssl=False, ...)
      - pattern: aiohttp.TCPConnector(..., verify_ssl=False, ...)
      - pattern: urllib3.$CALL(..., cert_reqs="CERT_NONE", ...)
      - patterns:
          - pattern-either:
              - pattern: $SESSION.$METHOD(..., verify=False, ...)
              - pattern: $SESSION.$METHOD(..., ssl=False, ...)
          - metavariable-regex:
              metavariable: $SESSION
              regex: (?i).*(session|http)$
          - metavariable-regex:
              metavariable: $METHOD
              regex: ^(get|post|put|patch|delete|head|request|send)$
      - patterns:
          - pattern: $SESSION.verify = False
          - pattern-either:
              - pattern-inside: |
                  $SESSION = requests.Session()
                  ...
              - pattern-inside: |
                  with requests.Session() as $SESSION:
                    ...

  - id: python-ssl-context-unverified
    languages: [python]
    severity: ERROR
    message: This SSL context accepts any certificate. Use ssl.create_default_context() and leave its checks on.
    metadata: { cwe: "CWE-295" }
    patterns:
      - pattern-either:
          - pattern: ssl._create_unverified_context()
          - pattern: ssl._create_default_https_context = ssl._create_unverified_context
          - pattern: $CONTEXT.verify_mode = ssl.CERT_NONE
          - pattern: $CALL(..., cert_reqs=ssl.CERT_NONE, ...)
      # Servers do not normally ask clients for a certificate.
      - pattern-not: $ANY(..., server_side=True, ...)
      - pattern-not-inside: |
          $CONTEXT = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
          ...
      # An explicit opt-out setting is the operator's choice.
      - pattern-not-inside:
          patterns:
            - pattern: |
                if $CONDITION:
                  ...
            - metavariable-regex:
                metavariable: $CONDITION
                regex: (?is).*(verif|insecure|unsafe|validat|check|cert|self_?signed)

  - id: python-tls-old-protocol
    languages: [python]
    severity: WARNING
    message: SSL and TLS versions before 1.2 are broken. Require TLS 1.2 or later.
    metadata: { cwe: "CWE-326" }
    pattern-either:
      - pattern: ssl.SSLContext(ssl.PROTOCOL_SSLv3)
      - pattern: ssl.SSLContext(ssl.PROTOCOL_TLSv1)
      - pattern: ssl.SSLContext(ssl.PROTOCOL_TLSv1_1)
      - pattern: $CONTEXT.minimum_version = ssl.TLSVersion.TLSv1
      - pattern: $CONTEXT.minimum_version = ssl.TLSVersion.TLSv1_1

  - id: python-ssh-host-key-unchecked
    languages: [python]
    severity: WARNING
    message: Unknown SSH host keys are accepted. Load the known host keys and use RejectPolicy.
    metadata: { cwe: "CWE-322" }
    pattern-either:
      - pattern: $CLIENT.set_missing_host_key_policy(paramiko.AutoAddPolicy())
      - pattern: $CLIENT.set_missing_host_key_policy(paramiko.AutoAddPolicy)
      - pattern: $CLIENT.set_missing_host_key_policy(paramiko.WarningPolicy())
