package formula

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type class int

const (
	endOfText class = iota
	endOfLine
	word
	numeral
	symbol
)

type token struct {
	class class
	text  string
	// line and column count from 1, in characters.
	line, column int
}

// scan cuts a formula into tokens, and ends them with endOfText. As in Python, a line goes on
// inside brackets, and after a backslash.
func scan(text string) []token {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	var tokens []token
	line, column, depth := 1, 1, 0
	for text != "" {
		class, length := nextToken(text)
		t := token{class, text[:length], line, column}
		text, column = text[length:], column+utf8.RuneCountInString(t.text)
		switch t.text {
		case "(", "[":
			depth++
		case ")", "]":
			depth--
		}
		if strings.HasSuffix(t.text, "\n") {
			line, column = line+1, 1
		}
		if class != endOfText && (class != endOfLine || depth <= 0) {
			tokens = append(tokens, t)
		}
	}
	return append(tokens, token{endOfText, "", line, column})
}

// nextToken measures the token that text begins with. What is to be passed over has the class endOfText.
func nextToken(text string) (_ class, length int) {
	span := func(from int, within func(rune) bool) int {
		if end := strings.IndexFunc(text[from:], func(r rune) bool { return !within(r) }); end >= 0 {
			return from + end
		}
		return len(text)
	}
	inWord := func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	isDigit := func(at int) bool { return at < len(text) && text[at] >= '0' && text[at] <= '9' }
	inNumeral := func(r rune) bool { return r == '.' || inWord(r) }
	switch first, width := utf8.DecodeRuneInString(text); {
	case first == '\n' || first == ';':
		return endOfLine, 1
	case first == '#':
		return endOfText, span(0, func(r rune) bool { return r != '\n' })
	case strings.HasPrefix(text, "\\\n"):
		return endOfText, 2
	case unicode.IsSpace(first) || first == '\ufeff':
		return endOfText, width
	case isDigit(0) || (first == '.' && isDigit(1)):
		end := span(0, inNumeral)
		if isDigit(end+1) && (text[end-1] == 'e' || text[end-1] == 'E') && (text[end] == '-' || text[end] == '+') {
			end = span(end+1, inNumeral)
		}
		return numeral, end
	case inWord(first):
		return word, span(0, inWord)
	case strings.HasPrefix(text, "**"):
		return symbol, 2
	default:
		return symbol, width
	}
}
