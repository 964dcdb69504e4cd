rules:
  - id: js-jwt-none-algorithm
    languages: [javascript, typescript]
    severity: ERROR
    message: The none algorithm lets unsigned tokens through. Allow only the algorithm you sign with.
    metadata: { cwe: "CWE-347" }
    pattern-either:
      - pattern: '$JWT.verify($TOKEN, $KEY, { algorithms: [..., "none", ...] }, ...)'
      - pattern: 'verify($TOKEN, $KEY, { algorithms: [..., "none", ...] }, ...)'

  - id: js-jwt-verification-off
    languages: [javascript, typescript]
    severity: ERROR
    message: The token is decoded without checking its signature, so anyone can forge it. Leave the noVerify argument out.
    metadata: { cwe: "CWE-347" }
    pattern: jwt.decode($TOKEN, $KEY, true, ...)

  - id: js-jwt-decode-only
    languages: [javascript, typescript]
    severity: WARNING
    message: jwt.decode does not check the signature. Call jwt.verify before you trust the claims.
    metadata: { cwe: "CWE-347" }
    patterns:
      - pattern-either:
          - pattern: jwt.decode($TOKEN)
          - pattern: jwt.decode($TOKEN, { ... })
      - pattern-not-inside: |
          function $FUNCTION(...) {
            ...
            jwt.verify($TOKEN, ...);
            ...
          }

  - id: js-jwt-hardcoded-key
    languages: [javascript, typescript]
    severity: WARNING
    message: The token signing key is written in the source. Load it from the environment or a secret store.
    metadata: { cwe: "CWE-321" }
    pattern: jwt.sign($CLAIMS, "...", ...)
