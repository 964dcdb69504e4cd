rules:
  - id: python-unsafe-yaml
    languages: [python]
    severity: ERROR
    message: This YAML loader can run code from the document. Use yaml.safe_load.
    metadata: { cwe: "CWE-502" }
    pattern-either:
      - pattern: yaml.unsafe_load(...)
      - pattern: yaml.unsafe_load_all(...)
      - patterns:
          - pattern-either:
              - pattern: yaml.load($DATA, Loader=yaml.$LOADER)
              - pattern: yaml.load($DATA, yaml.$LOADER)
              - pattern: yaml.load_all($DATA, Loader=yaml.$LOADER)
              - pattern: yaml.load_all($DATA, yaml.$LOADER)
          - metavariable-regex:
              metavariable: $LOADER
              regex: ^C?(Unsafe)?Loader$

  - id: python-yaml-default-loader
    languages: [python]
    severity: WARNING
    message: Without a loader, yaml.load can run code in old PyYAML versions and fails in new ones. Use yaml.safe_load.
    metadata: { cwe: "CWE-502" }
    patterns:
      - pattern: yaml.load($DATA)
      - pattern-not-inside: |
          yaml = $PARSER(...)
          ...

  - id: python-pickle-from-network
    languages: [python]
    severity: ERROR
    message: Data from the network is unpickled, which lets the sender run code. Use JSON instead.
    metadata: { cwe: "CWE-502" }
    mode: taint
    pattern-sources:
      - pattern: requests.get(...)
      - pattern: requests.post(...)
      - pattern: httpx.get(...)
      - pattern: urllib.request.urlopen(...)
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: pickle.loads($DATA, ...)
              - pattern: pickle.load($DATA, ...)
          - focus-metavariable: $DATA

  - id: python-xml-external-entities
    languages: [python]
    severity: ERROR
    message: This XML parser resolves external entities, which can read local files. Leave entity resolution off, or use defusedxml.
    metadata: { cwe: "CWE-611" }
    pattern-either:
      - pattern: lxml.etree.XMLParser(..., resolve_entities=True, ...)
      - pattern: lxml.etree.iterparse(..., resolve_entities=True, ...)
      - pattern: $PARSER.setFeature(xml.sax.handler.feature_external_ges, True)
      - pattern: $PARSER.setFeature(xml.sax.handler.feature_external_pes, True)

  - id: python-tar-extract-trusted
    languages: [python]
    severity: ERROR
    message: The fully_trusted filter lets an archive write outside the target folder. Pass filter="data".
    metadata: { cwe: "CWE-22" }
    pattern-either:
      - pattern: $TAR.extractall(..., filter="fully_trusted", ...)
      - pattern: $TAR.extract(..., filter="fully_trusted", ...)
      - pattern: shutil.unpack_archive(..., filter="fully_trusted", ...)
