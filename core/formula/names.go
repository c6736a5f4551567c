package formula

import (
	"slices"
	"strings"

	"github.com/riemopt/riemopt/core/fault"
)

// lookUp returns what a name stands for. dotted says that a dot follows it, as after a module.
func (s *scope) lookUp(name string, dotted bool) *node {
	switch {
	case s.names[name] != nil:
		return s.names[name]
	case dotted:
		s.fail(fault.BadFormula, "write a function as in sum(x), without %s.", name)
	case functions[name] != nil && name[0] != '_':
		s.fail(fault.BadFormula, "%s is a function; give it an argument in brackets", name)
	case s.unnamed != nil:
		s.names[name], s.unnamed, s.adopted = s.unnamed, nil, name
		return s.names[name]
	case s.adopted != "":
		s.fail(fault.BadFormula, "there is no name %s, and %s was taken to be the variable; %s", name, s.adopted, suggest(name, sortedNames(s.names)))
	}
	s.fail(fault.BadFormula, "there is no name %s; %s", name, suggest(name, sortedNames(s.names)))
	return nil
}

func (s *scope) functionNamed(name string) *function {
	if f := functions[name]; f != nil && (s.internal || name[0] != '_') {
		return f
	}
	if s.names[name] != nil {
		s.fail(fault.BadFormula, "%s is no function; write * before the bracket, or index it as in %s[0]", name, name)
	}
	s.fail(fault.BadFormula, "there is no function %s; %s", name, suggest(name, slices.DeleteFunc(sortedNames(functions), func(known string) bool { return known[0] < 'a' })))
	return nil
}

// suggest names the nearest of the known names, or all if none is near.
func suggest(name string, known []string) string {
	const longest, mostListed = 64, 40
	nearest, fewest := "", 1+max(len(name)/2, 1)
	for _, candidate := range known {
		if len(name) > longest || len(candidate) > longest {
			continue
		}
		if edits := editDistance(strings.ToLower(name), strings.ToLower(candidate)); edits < fewest {
			nearest, fewest = candidate, edits
		}
	}
	if nearest != "" && fewest < len(name) {
		return "did you mean " + nearest + "?"
	}
	return "those known are " + strings.Join(known[:min(len(known), mostListed)], ", ")
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	var before []int
	above := upTo(len(b) + 1)
	for i := range len(a) {
		row := append(make([]int, 0, len(b)+1), i+1)
		for j := range len(b) {
			edits := min(above[j], above[j+1], row[j]) + 1
			if a[i] == b[j] {
				edits = above[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				edits = min(edits, before[j-1]+1)
			}
			row = append(row, edits)
		}
		before, above = above, row
	}
	return above[len(b)]
}
