package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
)

type declarations struct {
	structs []optionStruct
	enums   []enum
}

type optionStruct struct {
	binding
	options []option
}

type option struct {
	field, name string // in Go and in JavaScript
	goType      string // without its star
	pointer     bool
	enum        *enum // if goType is one
	comment     string
	tag         reflect.StructTag
	rules       []string
}

type enum struct {
	binding
	constants []constant
}

// constant has its value in quotes.
type constant struct{ name, value string }

func (o option) has(rule string) bool { return slices.Contains(o.rules, rule) }

// words returns the two words that stand for a flag, if it has them.
func (o option) words() (no, yes string, ok bool) {
	return strings.Cut(strings.Join(o.rules, ""), "|")
}

func parseDeclarations() (d declarations, err error) {
	for _, b := range enums {
		t, err := findType(b)
		if err != nil {
			return d, err
		}
		d.enums = append(d.enums, enum{b, constantsOf(t)})
	}
	for _, b := range structs {
		t, err := findType(b)
		if err != nil {
			return d, err
		}
		fields, ok := t.Decl.Specs[0].(*ast.TypeSpec).Type.(*ast.StructType)
		if !ok {
			return d, fmt.Errorf("%s in %s is not a struct", b.goName, b.folder)
		}
		s := optionStruct{binding: b}
		for _, field := range fields.Fields.List {
			s.options = append(s.options, d.optionsOf(field, b.folder)...)
		}
		d.structs = append(d.structs, s)
	}
	return d, nil
}

// findType returns a type's declaration, with only its exported fields and constants.
func findType(b binding) (*doc.Type, error) {
	names, err := filepath.Glob(filepath.Join(root, b.folder, "*.go"))
	if err != nil {
		return nil, err
	}
	var files []*ast.File
	positions := token.NewFileSet()
	for _, name := range names {
		file, err := parser.ParseFile(positions, name, nil, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	pkg, err := doc.NewFromFiles(positions, files, b.folder)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(pkg.Types, func(t *doc.Type) bool { return t.Name == b.goName })
	if i < 0 {
		return nil, fmt.Errorf("there is no type %s in %s", b.goName, b.folder)
	}
	return pkg.Types[i], nil
}

func constantsOf(t *doc.Type) (constants []constant) {
	for _, group := range t.Consts {
		for _, spec := range group.Decl.Specs {
			v := spec.(*ast.ValueSpec)
			for i, value := range v.Values {
				constants = append(constants, constant{v.Names[i].Name, types.ExprString(value)})
			}
		}
	}
	return constants
}

func (d declarations) optionsOf(field *ast.Field, folder string) (options []option) {
	o := option{comment: strings.Join(strings.Fields(field.Doc.Text()), " ")}
	if field.Tag != nil {
		o.tag = reflect.StructTag(strings.Trim(field.Tag.Value, "`"))
	}
	parts := strings.Split(o.tag.Get("js"), ",")
	if parts[0] == "-" {
		return nil
	}
	o.rules = parts[1:]
	o.goType, o.pointer = strings.CutPrefix(types.ExprString(field.Type), "*")
	for i, e := range d.enums {
		if (e.folder == folder && e.goName == o.goType) || e.qualified() == o.goType {
			o.enum = &d.enums[i]
		}
	}
	for _, name := range field.Names {
		o.field, o.name = name.Name, cmp.Or(parts[0], strings.ToLower(name.Name[:1])+name.Name[1:])
		options = append(options, o)
	}
	return options
}
