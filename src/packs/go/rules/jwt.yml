rules:
  - id: go-jwt-verification-off
    languages: [go]
    severity: ERROR
    message: The token is parsed without checking its signature, so anyone can forge it. Use jwt.Parse with a key function.
    metadata: { cwe: "CWE-347" }
    patterns:
      - pattern: $PARSER.ParseUnverified($TOKEN, ...)
      # Reading the issuer to pick a key is safe when the token is verified afterwards.
      - pattern-not-inside: |
          func $FUNCTION(...) {
            ...
            $JWT.Parse($TOKEN, $KEYS, ...)
            ...
          }
      - pattern-not-inside: |
          func $FUNCTION(...) {
            ...
            $JWT.ParseWithClaims($TOKEN, ...)
            ...
          }

  - id: go-jwt-none-algorithm
    languages: [go]
    severity: ERROR
    message: The none algorithm lets unsigned tokens through. Sign and verify with a real key.
    metadata: { cwe: "CWE-347" }
    pattern: jwt.UnsafeAllowNoneSignatureType

  - id: go-jwt-hardcoded-key
    languages: [go]
    severity: WARNING
    message: The token signing key is written in the source. Load it from the environment or a secret store.
    metadata: { cwe: "CWE-321" }
    pattern: $TOKEN.SignedString([]byte("..."))
