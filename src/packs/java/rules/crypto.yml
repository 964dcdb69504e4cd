rules:
  - id: java-broken-cipher
    languages: [java]
    severity: ERROR
    message: DES, RC2, RC4 and Blowfish are broken. Use AES/GCM/NoPadding or ChaCha20-Poly1305.
    metadata: { cwe: "CWE-327" }
    pattern: Cipher.getInstance("=~/^(DES|DESede|TripleDES|RC2|RC4|ARCFOUR|Blowfish)($|\/)/i", ...)

  - id: java-ecb-mode
    languages: [java]
    severity: WARNING
    message: ECB mode, which AES uses when no mode is named, leaks patterns in the plaintext. Use AES/GCM/NoPadding.
    metadata: { cwe: "CWE-327" }
    pattern: Cipher.getInstance("=~/^AES($|\/ECB)/i", ...)

  - id: java-weak-hash
    languages: [java]
    severity: WARNING
    message: MD5 and SHA-1 are not collision resistant. Use SHA-256 if the hash protects anything.
    metadata: { cwe: "CWE-328" }
    pattern: MessageDigest.getInstance("=~/^(MD5|SHA-?1)$/i", ...)
