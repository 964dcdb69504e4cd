rules:
  - id: java-tls-verification-off
    languages: [java]
    severity: ERROR
    message: Any certificate or host name is accepted, so anyone on the network can read or change this traffic. Leave the checks on, and add your own authority's certificate if you need one.
    metadata: { cwe: "CWE-295" }
    patterns:
      - pattern-either:
          - pattern: $CLIENT.setHostnameVerifier(($HOST, $SESSION) -> true)
          - pattern: $CLIENT.setDefaultHostnameVerifier(($HOST, $SESSION) -> true)
          - pattern: $CLIENT.hostnameVerifier(($HOST, $SESSION) -> true)
          - pattern: $CLIENT.setSSLHostnameVerifier(NoopHostnameVerifier.INSTANCE)
          - pattern: $BUILDER.trustManager(InsecureTrustManagerFactory.INSTANCE)
      # Under a condition, it is the user's choice.
      - pattern-not-inside: if ($CHOSEN) { ... }

  - id: java-trusts-any-certificate
    languages: [java]
    severity: WARNING
    message: This trust manager accepts every certificate. Use the default one, with your own authority's certificate if you need one.
    metadata: { cwe: "CWE-295" }
    pattern: public void checkServerTrusted(...) { }
