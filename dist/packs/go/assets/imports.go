//go:build ignore

// Prints the imports of each text in the input, or null for one that does not parse.
package main

import (
	"encoding/json"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"log"
	"os"
	"strconv"
	"strings"
)

type imported struct {
	Written   string `json:"written"`
	Line      int    `json:"line"`
	IsGuarded bool   `json:"isGuarded"`
}

func importsOf(text string) []imported {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", text, parser.ImportsOnly|parser.ParseComments)
	if err != nil {
		return nil
	}
	isConstrained, isIgnored := false, false
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if condition, err := constraint.Parse(comment.Text); err == nil && comment.Pos() < file.Package {
				isConstrained = true
				isIgnored = isIgnored || strings.Contains(condition.String(), "ignore")
			}
		}
	}
	all := []imported{}
	for _, spec := range file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		// Another release or compiler has another standard library. go.mod answers for every tag but "ignore".
		isStandard := !strings.Contains(strings.Split(path, "/")[0], ".")
		all = append(all, imported{path, files.Position(spec.Pos()).Line, isIgnored || (isConstrained && isStandard)})
	}
	return all
}

func main() {
	var texts []string
	if err := json.NewDecoder(os.Stdin).Decode(&texts); err != nil {
		log.Fatal(err)
	}
	all := make([][]imported, len(texts))
	for at, text := range texts {
		all[at] = importsOf(text)
	}
	if err := json.NewEncoder(os.Stdout).Encode(all); err != nil {
		log.Fatal(err)
	}
}
