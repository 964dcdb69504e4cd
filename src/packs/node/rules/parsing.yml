rules:
  - id: js-xml-external-entities
    languages: [javascript, typescript]
    severity: ERROR
    message: The noent option substitutes external entities, which can read local files. Leave it off.
    metadata: { cwe: "CWE-611" }
    pattern-either:
      - pattern: "$XML.parseXml($TEXT, { noent: true })"
      - pattern: "$XML.parseXmlString($TEXT, { noent: true })"
      - pattern: "parseXml($TEXT, { noent: true })"

  - id: js-tar-preserve-paths
    languages: [javascript, typescript]
    severity: ERROR
    message: With preservePaths, an archive can write outside the target folder. Leave the option off.
    metadata: { cwe: "CWE-22" }
    pattern-either:
      - pattern: "tar.x({ preservePaths: true }, ...)"
      - pattern: "tar.extract({ preservePaths: true }, ...)"
