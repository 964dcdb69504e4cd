rules:
  - id: rust-jwt-unverified
    languages: [rust]
    severity: WARNING
    message: A token's signature is not verified, so anyone can forge its claims. Decode it with the signer's key before you trust them.
    metadata: { cwe: "CWE-347" }
    pattern-either:
      - pattern: $VALIDATION.insecure_disable_signature_validation()
      - pattern: jsonwebtoken::dangerous_insecure_decode(...)
