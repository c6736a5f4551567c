// Command gen writes the kernel package's unrolled loops from the templates beside it.
//
// Each jump in Go's WebAssembly goes through a table at the top of the function, so
// a loop over single vecs is several times slower than these long bodies. Their
// loops test at the end: in any other kind, the compiler puts off the sums that only
// the next iteration needs, and spills their terms.
//
// Such a loop steps its pointers once more after its last access, perhaps out of their
// arrays, which the pointer checks of -race refuse. So the loops are go:nocheckptr. That
// is safe because they make no calls: the collector never follows those last values.
// They are also go:norace, as watching each of their loads makes a call many times slower.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
	"text/template"
)

func main() {
	for _, name := range []string{"picks", "strips", "tiles"} {
		if err := generate(name); err != nil {
			log.Fatal(err)
		}
	}
}

func generate(name string) error {
	source, err := template.New(name + ".tmpl").Funcs(template.FuncMap{
		"upTo": upTo,
		"last": func(i, n int) bool { return i == n-1 },
		"odd":  func(i int) int { return i % 2 },
		"list": func(items ...any) []any { return items },
		"at": func(p string, i any) string {
			return fmt.Sprintf("(*(*vec)(unsafe.Add(%s.inside, %v*vecSize-1)))", p, i)
		},
	}).ParseFiles("gen/" + name + ".tmpl")
	if err != nil {
		return err
	}
	text := bytes.NewBufferString("// Code generated from gen/" + name + ".tmpl. DO NOT EDIT.\n\npackage kernel\n")
	if err := source.Execute(text, nil); err != nil {
		return err
	}
	code, err := format.Source(text.Bytes())
	if err != nil {
		return err
	}
	return os.WriteFile(name+"_gen.go", code, 0o600)
}

// upTo returns 1, 2, …, n.
func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}
