rules:
  - id: go-xml-external-entities
    languages: [go]
    severity: ERROR
    message: This libxml2 option substitutes external entities, which can read local files. Leave it out, or use encoding/xml.
    metadata: { cwe: "CWE-611" }
    pattern-either:
      - pattern: parser.XMLParseNoEnt
      - pattern: xml.XML_PARSE_NOENT
