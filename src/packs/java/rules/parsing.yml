rules:
  - id: java-xml-external-entities
    languages: [java]
    severity: ERROR
    message: This XML parser resolves external entities, which can read local files. Leave entity resolution off.
    metadata: { cwe: "CWE-611" }
    pattern-either:
      - pattern: $PARSER.setFeature("=~/external-(general|parameter)-entities$/", true)
      - pattern: $FACTORY.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, true)

  - id: java-loads-any-type
    languages: [java]
    severity: WARNING
    message: The document may name any class to load, which can run code if it comes from outside. List the classes that are allowed.
    metadata: { cwe: "CWE-502" }
    pattern-either:
      - pattern: $MAPPER.enableDefaultTyping(...)
      - pattern: $MAPPER.activateDefaultTyping(LaissezFaireSubTypeValidator.instance, ...)
      - pattern: $XSTREAM.addPermission(AnyTypePermission.ANY)
