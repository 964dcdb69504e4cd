rules:
  - id: python-jwt-verification-off
    languages: [python]
    severity: ERROR
    message: The token is decoded without checking its signature, so anyone can forge it. Pass the key and the allowed algorithms and leave verification on.
    metadata: { cwe: "CWE-347" }
    patterns:
      - pattern-either:
          - pattern: 'jwt.decode($TOKEN, ..., options={..., "verify_signature": False, ...}, ...)'
          - pattern: 'jose.jwt.decode($TOKEN, ..., options={..., "verify_signature": False, ...}, ...)'
          - pattern: jwt.decode($TOKEN, ..., verify=False, ...)
          - patterns:
              - pattern-inside: |
                  $OPTIONS = {..., "verify_signature": False, ...}
                  ...
              - pattern: jwt.decode($TOKEN, ..., options=$OPTIONS, ...)
      # Reading the issuer to pick a key is safe when the token is verified afterwards.
      - pattern-not-inside: |
          $CLAIMS = jwt.decode($TOKEN, ...)
          ...
          jwt.decode($TOKEN, $KEY, ..., algorithms=$ALGORITHMS, ...)

  - id: python-jwt-none-algorithm
    languages: [python]
    severity: ERROR
    message: The none algorithm lets unsigned tokens through. Allow only the algorithm you sign with.
    metadata: { cwe: "CWE-347" }
    pattern-either:
      - pattern: jwt.decode(..., algorithms=[..., "none", ...], ...)
      - pattern: jose.jwt.decode(..., algorithms=[..., "none", ...], ...)

  - id: python-jwt-hardcoded-key
    languages: [python]
    severity: WARNING
    message: The token signing key is written in the source. Load it from the environment or a secret store.
    metadata: { cwe: "CWE-321" }
    pattern-either:
      - pattern: jwt.encode($CLAIMS, "...", ...)
      - pattern: jose.jwt.encode($CLAIMS, "...", ...)
