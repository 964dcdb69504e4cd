//go:build ignore

// Reads a JSON list of Go texts, and writes the outline of each: null where it does not parse. Offsets are bytes.
package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"log"
	"os"
	"strings"
)

type object = map[string]interface{}

type outliner struct {
	text  string
	file  *token.File
	parts []object
}

// tokens leaves out comments, and the punctuation that only depends on where lines break.
func tokens(text string) (code string, names []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, scanner.ScanComments)
	all, names := []string{}, []string{}
	for {
		_, kind, literal := s.Scan()
		isDirective := strings.HasPrefix(literal, "//go:") && !strings.HasPrefix(literal, "//go:generate")
		switch {
		case kind == token.EOF:
			return strings.Join(all, " "), names
		case kind == token.IDENT:
			all, names = append(all, literal), append(names, literal)
		// The comments of a cgo file hold C.
		case kind == token.COMMENT && !isDirective && !strings.Contains(text, `import "C"`):
		case kind != token.SEMICOLON && kind != token.COMMA:
			all = append(all, kind.String()+literal)
		}
	}
}

func (o *outliner) span(node ast.Node, kind string) object {
	return object{"start": o.file.Offset(node.Pos()), "end": o.file.Offset(node.End()), "kind": kind}
}

func (o *outliner) add(kind, key string, whole, body ast.Node) object {
	part := o.span(body, kind)
	part["key"], part["head"] = key, o.file.Offset(whole.Pos())
	part["code"], _ = tokens(o.text[part["start"].(int):part["end"].(int)])
	o.parts = append(o.parts, part)
	return part
}

func (o *outliner) function(key string, whole ast.Node, signature *ast.FuncType, body *ast.BlockStmt) {
	unnamed := []object{}
	if signature.Results != nil {
		for _, result := range signature.Results.List {
			if len(result.Names) == 0 {
				span := o.span(result.Type, "")
				span["bare"] = !signature.Results.Opening.IsValid()
				unnamed = append(unnamed, span)
			}
		}
	}
	o.add("block", key, whole, body)["results"] = unnamed
}

func (o *outliner) literals(key string, value ast.Node) []object {
	found := []object{}
	ast.Inspect(value, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			o.function(key+".func", node, node.Type, node.Body)
		case *ast.KeyValueExpr:
			found = append(found, o.literals(key, node.Value)...)
		case *ast.BasicLit:
			if node.Kind == token.STRING {
				found = append(found, o.span(node, "string"))
			} else if node.Kind == token.INT || node.Kind == token.FLOAT {
				found = append(found, o.span(node, "number"))
			}
		case *ast.Ident:
			if node.Name == "true" || node.Name == "false" {
				found = append(found, o.span(node, "boolean"))
			}
		case *ast.ArrayType, *ast.StructType, *ast.IndexExpr:
		default:
			return true
		}
		return false
	})
	return found
}

func outline(text string) object {
	code, names := tokens(text)
	o := outliner{text: text, parts: []object{}}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", text, 0)
	if err != nil {
		return nil
	}
	if len(file.Decls) == 0 {
		code = ""
	}
	o.file = files.File(file.Pos())
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			key := node.Name.Name
			if node.Recv != nil && len(node.Recv.List) > 0 {
				key = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*") + "." + key
			}
			if node.Body != nil {
				o.function(key, node, node.Type, node.Body)
			}
		case *ast.ValueSpec:
			for at, value := range node.Values {
				if at < len(node.Names) {
					key := node.Names[at].Name
					o.add("value", key, node, value)["literals"] = o.literals(key, value)
				}
			}
		default:
			return true
		}
		return false
	})
	return object{"code": code, "names": names, "parts": o.parts, "top": o.file.Offset(file.Name.End())}
}

func main() {
	var texts []string
	if err := json.NewDecoder(os.Stdin).Decode(&texts); err != nil {
		log.Fatal(err)
	}
	outlines := []object{}
	for _, text := range texts {
		outlines = append(outlines, outline(text))
	}
	if err := json.NewEncoder(os.Stdout).Encode(outlines); err != nil {
		log.Fatal(err)
	}
}
