package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"

	"github.com/invopop/jsonschema"
)

// enums are the string constants of each exported type, by its import path and name. Reflection cannot list them.
type enums map[string][]any

func (e enums) schema(t reflect.Type) *jsonschema.Schema {
	if values := e[t.PkgPath()+"."+t.Name()]; values != nil {
		return &jsonschema.Schema{Type: "string", Enum: values}
	}
	return nil
}

func readEnums(root string) (enums, error) {
	found := enums{}
	err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(source) {
			if spec, ok := node.(*ast.ValueSpec); ok {
				found.add(path.Join("parlor", filepath.ToSlash(filepath.Dir(name))), spec)
			}
		}
		return nil
	})
	return found, err
}

func (e enums) add(pkg string, spec *ast.ValueSpec) {
	kind, named := spec.Type.(*ast.Ident)
	if !named || !kind.IsExported() || len(spec.Values) != 1 {
		return
	}
	if literal, ok := spec.Values[0].(*ast.BasicLit); ok && literal.Kind == token.STRING {
		value, _ := strconv.Unquote(literal.Value) // The parser has accepted it.
		e[pkg+"."+kind.Name] = append(e[pkg+"."+kind.Name], value)
	}
}
