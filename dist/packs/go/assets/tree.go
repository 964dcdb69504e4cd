//go:build ignore

// Reads a JSON list of Go texts, and writes each one's tree as code.ts has it: null where it does not parse.
package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
	"reflect"
	"strconv"
)

// Offsets are bytes.
type code struct {
	Kind  string  `json:"kind"`
	Role  string  `json:"role,omitempty"`
	Text  string  `json:"text,omitempty"`
	Start int     `json:"start"`
	End   int     `json:"end"`
	Parts []*code `json:"parts,omitempty"`
}

var kinds = map[string]string{
	"FuncDecl": "function", "FuncLit": "function", "TypeSpec": "type", "ImportSpec": "import",
	"AssignStmt": "assign", "ValueSpec": "assign", "BlockStmt": "block", "ExprStmt": "statement",
	"IfStmt": "branch", "CaseClause": "case", "ReturnStmt": "return", "CallExpr": "call", "SelectorExpr": "member",
	"BinaryExpr": "binary", "UnaryExpr": "unary", "TypeAssertExpr": "cast", "CompositeLit": "list",
}

// By field, or by node and field.
var roles = map[string]string{
	"Name": "name", "Sel": "name", "Field.Names": "name", "KeyValueExpr.Key": "name", "Type": "type", "Body": "body",
	"Cond": "condition", "CaseClause.List": "condition", "CaseClause.Body": "", "Else": "else", "Fun": "callee", "Args": "argument",
	"SelectorExpr.X": "object", "Lhs": "target", "ValueSpec.Names": "target", "Rhs": "value", "Values": "value",
	"ReturnStmt.Results": "value", "TypeAssertExpr.X": "value", "Recv": "receiver", "KeyValueExpr.Value": "value",
}

var constants = map[string]string{"true": "true", "false": "false", "nil": "null"}

type reader struct{ file *token.File }

func (r reader) parts(node ast.Node) (parts []*code) {
	value := reflect.ValueOf(node).Elem()
	for at := 0; at < value.NumField(); at++ {
		field, name := value.Field(at), value.Type().Field(at).Name
		role, found := roles[value.Type().Name()+"."+name]
		if !found {
			role = roles[name]
		}
		items := []reflect.Value{field}
		if field.Kind() == reflect.Slice {
			items = nil
			for n := 0; n < field.Len(); n++ {
				items = append(items, field.Index(n))
			}
		}
		for _, item := range items {
			if inner, isNode := item.Interface().(ast.Node); isNode && !item.IsNil() {
				parts = append(parts, r.node(inner, role))
			}
		}
	}
	return parts
}

// signature has one parameter for each name, beside the function's body.
func (r reader) signature(of *ast.FuncType) (parts []*code) {
	for _, field := range of.Params.List {
		for _, name := range field.Names {
			one := r.node(name, "parameter")
			one.Kind, one.Text, one.Parts = "parameter", "", []*code{r.node(name, "name"), r.node(field.Type, "type")}
			parts = append(parts, one)
		}
	}
	if of.Results != nil {
		parts = append(parts, r.node(of.Results, "type"))
	}
	return parts
}

func (r reader) node(node ast.Node, role string) *code {
	word := reflect.TypeOf(node).Elem().Name()
	made := &code{Kind: kinds[word], Role: role, Start: r.file.Offset(node.Pos()), End: r.file.Offset(node.End())}
	if made.Kind == "" {
		made.Kind, made.Text = "other", word
	}
	switch node := node.(type) {
	case *ast.Ident:
		made.Kind, made.Text = "name", node.Name
		if value, found := constants[node.Name]; found {
			made.Kind, made.Text = "constant", value
		}
	case *ast.BasicLit:
		made.Kind, made.Text = "number", node.Value
		if text, err := strconv.Unquote(node.Value); err == nil {
			made.Kind, made.Text = "string", text
		}
	case *ast.BinaryExpr:
		made.Text = node.Op.String()
	case *ast.UnaryExpr:
		made.Text = node.Op.String()
	case *ast.FuncType:
		made.Parts = r.signature(node)
		return made
	}
	for _, part := range r.parts(node) {
		if made.Kind == "function" && part.Text == "FuncType" {
			made.Parts = append(made.Parts, part.Parts...)
		} else {
			made.Parts = append(made.Parts, part)
		}
	}
	if made.Kind == "case" {
		body := &code{Kind: "block", Role: "body", Start: r.file.Offset(node.(*ast.CaseClause).Colon), End: made.End}
		cut := len(node.(*ast.CaseClause).List)
		body.Parts = append(body.Parts, made.Parts[cut:]...)
		made.Parts = append(made.Parts[:cut], body)
	}
	return made
}

func tree(text string) *code {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", text, 0)
	if err != nil {
		return nil
	}
	r, top := reader{files.File(file.Pos())}, &code{Kind: "block", End: len(text)}
	for _, declaration := range file.Decls {
		top.Parts = append(top.Parts, r.node(declaration, ""))
	}
	return top
}

func main() {
	var texts []string
	if err := json.NewDecoder(os.Stdin).Decode(&texts); err != nil {
		log.Fatal(err)
	}
	trees := []*code{}
	for _, text := range texts {
		trees = append(trees, tree(text))
	}
	if err := json.NewEncoder(os.Stdout).Encode(trees); err != nil {
		log.Fatal(err)
	}
}
