rules:
  - id: go-text-template-page
    languages: [go]
    severity: WARNING
    message: text/template escapes nothing, and its output is sent as a response. Use html/template for a page.
    metadata: { cwe: "CWE-79" }
    patterns:
      - pattern-inside: |
          import "text/template"
          ...
      - pattern-either:
          - pattern: "$TEMPLATE.Execute(($WRITER : http.ResponseWriter), ...)"
          - pattern: "$TEMPLATE.ExecuteTemplate(($WRITER : http.ResponseWriter), ...)"
