// Command bindings writes what follows from the Go declarations of the options:
// the bridge's readers, the JavaScript types, and package core's constants.
//
// Every exported field of a listed struct is an option. In JavaScript its name begins
// in lower case, and its comment describes it. Tags state the exceptions:
//
//	js:"name,rule,…"  another name, if not empty, and rules; js:"-" leaves the field out
//	default:"60"      the default in JavaScript, where it is not Go's zero value
//	doc:"…"           the description in JavaScript, where the comment does not fit
//	type:"…"          the JSDoc type of an option that its handler reads by hand
//
// An integer is at least 1 and a number may be anything, unless a rule says otherwise:
//
//	required  an integer with no default; doc also words the refusal
//	zero      0 is a value: an integer may be 0, and a number's 0 is not the default
//	positive  a number must be above 0
//	not       JavaScript's flag is the opposite of Go's
//	no|yes    a flag is one of these two words
//
// A pointer is nil if its option is absent. A string type has its constants as choices.
package main

//go:generate go run .

import (
	"log"
	"os"
	"path/filepath"
)

// root is the module's folder, seen from this one.
const root = "../.."

// binding names a Go type, by its package's folder, and its counterpart in JavaScript.
type binding struct{ folder, goName, jsName string }

// structs hold options. The bridge reads each with read<jsName>.
var structs = []binding{
	{"core/solver", "Settings", "SolverSettings"},
	{"core/problem", "CentroidOptions", "CentroidSettings"},
	{"core/problem", "PCAOptions", "PcaSettings"},
	{"core/problem/completion", "Options", "CompleteSettings"},
	{"core", "CovarianceOptions", "CovarianceSettings"},
	{"core/synth", "SPDOptions", "SpdDataSettings"},
	{"core/synth", "PCAOptions", "PcaDataSettings"},
}

// enums are string types whose constants core repeats. Those with a jsName are types in JavaScript.
var enums = []binding{
	{"core/solver", "Method", "SolverName"},
	{"core/solver", "Status", "Status"},
	{"core/fault", "Code", ""},
}

func main() {
	files, err := generate()
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(root, name), text, 0o600); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns the text of each file, by its path in the module.
func generate() (map[string][]byte, error) {
	d, err := parseDeclarations()
	if err != nil {
		return nil, err
	}
	readers, err := d.readers()
	if err != nil {
		return nil, err
	}
	constants, err := d.constants()
	return map[string][]byte{
		"wasm/options_gen.go":    readers,
		"wasm/js/options_gen.js": d.typedefs(),
		"core/constants_gen.go":  constants,
	}, err
}
