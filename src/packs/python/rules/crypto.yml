rules:
  - id: python-broken-cipher
    languages: [python]
    severity: ERROR
    message: DES, RC2, RC4 and Blowfish are broken. Use AES-GCM or ChaCha20-Poly1305.
    metadata: { cwe: "CWE-327" }
    patterns:
      - pattern-either:
          - pattern: Crypto.Cipher.$CIPHER.new(...)
          - pattern: Cryptodome.Cipher.$CIPHER.new(...)
          - pattern: cryptography.hazmat.primitives.ciphers.algorithms.$CIPHER(...)
          - pattern: cryptography.hazmat.decrepit.ciphers.algorithms.$CIPHER(...)
      - metavariable-regex:
          metavariable: $CIPHER
          regex: ^(DES|DES3|TripleDES|ARC2|RC2|ARC4|Blowfish)$

  - id: python-ecb-mode
    languages: [python]
    severity: ERROR
    message: ECB mode leaks patterns in the plaintext. Use an authenticated mode such as GCM.
    metadata: { cwe: "CWE-327" }
    pattern-either:
      - pattern: Crypto.Cipher.AES.new(..., Crypto.Cipher.AES.MODE_ECB, ...)
      - pattern: Cryptodome.Cipher.AES.new(..., Cryptodome.Cipher.AES.MODE_ECB, ...)
      - pattern: cryptography.hazmat.primitives.ciphers.modes.ECB()

  - id: python-small-rsa-key
    languages: [python]
    severity: ERROR
    message: RSA keys under 2048 bits are too weak. Generate at least 2048 bits.
    metadata: { cwe: "CWE-326" }
    patterns:
      - pattern-either:
          - pattern: cryptography.hazmat.primitives.asymmetric.rsa.generate_private_key(..., key_size=$BITS, ...)
          - pattern: cryptography.hazmat.primitives.asymmetric.rsa.generate_private_key($EXPONENT, $BITS, ...)
          - pattern: Crypto.PublicKey.RSA.generate($BITS, ...)
          - pattern: Cryptodome.PublicKey.RSA.generate($BITS, ...)
          - pattern: rsa.newkeys($BITS, ...)
      - metavariable-comparison:
          comparison: $BITS < 2048

  - id: python-weak-hash
    languages: [python]
    severity: WARNING
    message: MD5 and SHA-1 are not collision resistant. Use SHA-256, or pass usedforsecurity=False if the hash protects nothing.
    metadata: { cwe: "CWE-328" }
    patterns:
      - pattern-either:
          - pattern: hashlib.md5(...)
          - pattern: hashlib.sha1(...)
          - pattern: hashlib.new("md5", ...)
          - pattern: hashlib.new("sha1", ...)
      - pattern-not: $HASH(..., usedforsecurity=False, ...)
