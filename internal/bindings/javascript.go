package main

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

const lineWidth = 110

var (
	word = regexp.MustCompile(`\w+`)
	// goDefault is a comment's last sentence, if that is about the zero value.
	goDefault = regexp.MustCompile(` (Default|Zero means) [^.]*\.$`)
	docLink   = regexp.MustCompile(`\[([\w.]+)\]`)
)

func (d declarations) typedefs() []byte {
	var text strings.Builder
	text.WriteString(header + "/**\n * @import { ArrayInput, Iterate } from \"./types.js\"\n")
	for _, e := range d.enums {
		if e.jsName != "" {
			text.WriteString(commentLines(fmt.Sprintf("@typedef {%s} %s", e.union(), e.jsName)))
		}
	}
	text.WriteString(" */\n")
	for _, s := range d.structs {
		fmt.Fprintf(&text, "\n/**\n * @typedef {object} %s\n", s.jsName)
		spellings := s.spellings()
		for _, o := range s.options {
			name := "[" + o.name + "]"
			if o.has("required") {
				name = o.name
			}
			text.WriteString(commentLines(fmt.Sprintf("@property {%s} %s %s", o.jsType(), name, o.description(spellings))))
		}
		text.WriteString(" */\n")
	}
	return []byte(text.String() + "\nexport {};\n")
}

func (e enum) union() string {
	values := make([]string, len(e.constants))
	for i, c := range e.constants {
		values[i] = c.value
	}
	return strings.Join(values, " | ")
}

// spellings maps the Go names that a struct's comments may use to JavaScript's.
func (s optionStruct) spellings() map[string]string {
	spellings := map[string]string{}
	for _, o := range s.options {
		spellings[o.field] = o.name
		if _, yes, ok := o.words(); ok {
			spellings[o.field] = fmt.Sprintf("%s: %q", o.name, yes)
		} else if o.has("not") {
			spellings[o.field] = o.name + ": false"
		}
		if o.enum != nil {
			for _, c := range o.enum.constants {
				spellings[c.name] = c.value
			}
		}
	}
	return spellings
}

func (o option) jsType() string {
	if no, yes, ok := o.words(); ok {
		return fmt.Sprintf("%q | %q", no, yes)
	}
	if o.enum != nil {
		return cmp.Or(o.enum.jsName, o.enum.union())
	}
	return cmp.Or(o.tag.Get("type"), map[string]string{"bool": "boolean", "string": "string"}[o.goType], "number")
}

func (o option) description(spellings map[string]string) string {
	text := word.ReplaceAllStringFunc(docLink.ReplaceAllString(o.comment, "$1"), func(name string) string {
		if spelling, ok := spellings[name]; ok {
			return "`" + spelling + "`"
		}
		return name
	})
	text = cmp.Or(o.tag.Get("doc"), text)
	if value := o.tag.Get("default"); value != "" {
		return goDefault.ReplaceAllString(text, "") + " Default " + value + "."
	}
	return text
}

// commentLines wraps one JSDoc tag.
func commentLines(tag string) string {
	done, line := "", " *"
	for w := range strings.FieldsSeq(tag) {
		if len(line)+1+len(w) > lineWidth {
			done, line = done+line+"\n", " *  "
		}
		line += " " + w
	}
	return done + line + "\n"
}
