package main

import (
	"bytes"
	"go/ast"
	"go/parser"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/riemopt/riemopt/internal/fixture"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	for name, want := range fixture.Must(generate())(t) {
		if got := fixture.Must(os.ReadFile(filepath.Join(root, name)))(t); !bytes.Equal(got, want) {
			t.Errorf("%s is out of date: run go generate ./internal/bindings", name)
		}
	}
}

// declaring returns the declarations of a struct with one field.
func declaring(t *testing.T, field string) declarations {
	t.Helper()
	fields := fixture.Must(parser.ParseExpr("struct{" + field + "}"))(t).(*ast.StructType).Fields.List
	options := declarations{}.optionsOf(fields[0], "core")
	return declarations{structs: []optionStruct{{binding{"core", "Options", "Settings"}, options}}}
}

func TestAFieldGivesItsReaderAndItsType(t *testing.T) {
	for field, want := range map[string][2]string{
		"MaxTries int":                      {`o.MaxTries = in.integer("maxTries", 1, 0)`, "{number} [maxTries]"},
		"Ridge *float64":                    {`in.number("ridge", 0); !in.given()["ridge"].IsUndefined()`, "{number} [ridge]"},
		"Raw bool `js:\"clean,not\"`":       {`o.Raw = !in.flag("clean", true)`, "{boolean} [clean]"},
		"Exp bool `js:\"map,first|exp\"`":   {`in.choice("map", "first", "exp")`, `{"first" | "exp"} [map]`},
		"Rank int `js:\",required\"`":       {`in.required("rank"`, "{number} rank"},
		"Spread float64 `default:\"0.25\"`": {`in.number("spread", 0.25)`, "Default 0.25."},
	} {
		d := declaring(t, field)
		for i, got := range [][]byte{fixture.Must(d.readers())(t), d.typedefs()} {
			if !strings.Contains(string(got), want[i]) {
				t.Errorf("%s: expected %s in\n%s", field, want[i], got)
			}
		}
	}
}

func TestAFieldThatCannotBeReadIsRefused(t *testing.T) {
	for _, field := range []string{"Band []float64", "Step float64 `js:\",above\"`"} {
		if _, err := declaring(t, field).readers(); err == nil {
			t.Errorf("%s was accepted", field)
		}
	}
}
