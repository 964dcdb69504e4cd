rules:
  - id: go-broken-cipher
    languages: [go]
    severity: ERROR
    message: DES and RC4 are broken. Use AES-GCM or ChaCha20-Poly1305.
    metadata: { cwe: "CWE-327" }
    pattern-either:
      - pattern: des.NewCipher(...)
      - pattern: des.NewTripleDESCipher(...)
      - pattern: rc4.NewCipher(...)

  - id: go-small-rsa-key
    languages: [go]
    severity: ERROR
    message: RSA keys under 2048 bits are too weak. Generate at least 2048 bits.
    metadata: { cwe: "CWE-326" }
    patterns:
      - pattern: rsa.GenerateKey($RANDOM, $BITS)
      - metavariable-comparison:
          comparison: $BITS < 2048

  - id: go-weak-hash
    languages: [go]
    severity: WARNING
    message: MD5 and SHA-1 are not collision resistant. Use SHA-256 if the hash protects anything.
    metadata: { cwe: "CWE-328" }
    pattern-either:
      - pattern: md5.New()
      - pattern: md5.Sum(...)
      - pattern: sha1.New()
      - pattern: sha1.Sum(...)

  - id: go-predictable-key
    languages: [go]
    severity: ERROR
    message: A key is generated from math/rand, which is predictable. Use crypto/rand.Reader.
    metadata: { cwe: "CWE-338" }
    pattern-either:
      - pattern: rsa.GenerateKey(rand.New(...), ...)
      - pattern: ecdsa.GenerateKey($CURVE, rand.New(...))
      - pattern: ed25519.GenerateKey(rand.New(...))

  - id: go-zero-nonce
    languages: [go]
    severity: WARNING
    message: Data is encrypted with an all-zero nonce or IV. Fill a fresh one from crypto/rand for every message.
    metadata: { cwe: "CWE-329" }
    pattern-either:
      - pattern: $AEAD.Seal($OUT, make([]byte, $AEAD.NonceSize()), ...)
      - pattern: cipher.NewCBCEncrypter($BLOCK, make([]byte, $SIZE))
