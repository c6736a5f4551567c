// Command gen writes the kernel package's unrolled.go from unrolled.tmpl.
package main

import (
	"bytes"
	"go/format"
	"log"
	"os"
	"text/template"
)

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	source, err := template.New("unrolled.tmpl").Funcs(template.FuncMap{
		"upTo": upTo,
		"last": func(i, n int) bool { return i == n-1 },
		"odd":  func(i int) int { return i % 2 },
		"list": func(items ...any) []any { return items },
	}).ParseFiles("gen/unrolled.tmpl")
	if err != nil {
		return err
	}
	var text bytes.Buffer
	if err := source.Execute(&text, nil); err != nil {
		return err
	}
	code, err := format.Source(text.Bytes())
	if err != nil {
		return err
	}
	return os.WriteFile("unrolled.go", code, 0o600)
}

// upTo returns 1, 2, …, n.
func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}
