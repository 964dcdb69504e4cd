rules:
  - id: js-broken-cipher
    languages: [javascript, typescript]
    severity: ERROR
    message: DES, RC2, RC4 and Blowfish are broken. Use aes-256-gcm or chacha20-poly1305.
    metadata: { cwe: "CWE-327" }
    pattern-either:
      - pattern: $CRYPTO.createCipheriv("=~/^(des|rc2|rc4|bf|blowfish)/i", ...)
      - pattern: createCipheriv("=~/^(des|rc2|rc4|bf|blowfish)/i", ...)
      - pattern: CryptoJS.DES.encrypt(...)
      - pattern: CryptoJS.TripleDES.encrypt(...)
      - pattern: CryptoJS.RC4.encrypt(...)

  - id: js-ecb-mode
    languages: [javascript, typescript]
    severity: ERROR
    message: ECB mode leaks patterns in the plaintext. Use an authenticated mode such as GCM.
    metadata: { cwe: "CWE-327" }
    pattern-either:
      - pattern: $CRYPTO.createCipheriv("=~/^aes.*ecb$/i", ...)
      - pattern: createCipheriv("=~/^aes.*ecb$/i", ...)
      - pattern: CryptoJS.mode.ECB

  - id: js-cipher-without-iv
    languages: [javascript, typescript]
    severity: ERROR
    message: createCipher derives a weak key and reuses the same IV. Use createCipheriv with a random IV.
    metadata: { cwe: "CWE-329" }
    pattern: crypto.createCipher(...)

  - id: js-small-rsa-key
    languages: [javascript, typescript]
    severity: ERROR
    message: RSA keys under 2048 bits are too weak. Generate at least 2048 bits.
    metadata: { cwe: "CWE-326" }
    patterns:
      - pattern: "({ modulusLength: $BITS })"
      - metavariable-comparison:
          comparison: $BITS < 2048
      - focus-metavariable: $BITS

  - id: js-weak-hash
    languages: [javascript, typescript]
    severity: WARNING
    message: MD5 and SHA-1 are not collision resistant. Use SHA-256 if the hash protects anything.
    metadata: { cwe: "CWE-328" }
    pattern-either:
      - pattern: $CRYPTO.createHash("=~/^(md5|sha1)$/i", ...)
      - pattern: createHash("=~/^(md5|sha1)$/i", ...)
