package tomlfile

import (
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// StatementKind is what a statement does.
type StatementKind int

// The kinds of statement.
const (
	CommentLine StatementKind = iota
	Assignment
	// TableHeader is [name], and ArrayHeader is [[name]].
	TableHeader
	ArrayHeader
)

// Statement is what starts on a line of its own. It lasts until the next one.
type Statement struct {
	Kind StatementKind
	// Start is the offset of its first line.
	Start int
	// Key is as it is written there, with dots and without quotation marks.
	Key string
	// Words is an assigned string, and is "" for any other value.
	Words string
}

// Statements lists those of a text, for a program that rewrites it. It fails if the text is not valid TOML.
func Statements(text string) ([]Statement, bool) {
	if toml.Unmarshal([]byte(text), &map[string]any{}) != nil {
		return nil, false
	}
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(text))
	var all []Statement
	for parser.NextExpression() {
		all = append(all, statementOf(parser.Expression(), text))
	}
	return all, parser.Error() == nil
}

func statementOf(n *unstable.Node, text string) Statement {
	lineStart := func(n *unstable.Node) int { return strings.LastIndexByte(text[:n.Raw.Offset], '\n') + 1 }
	if n.Kind == unstable.Comment {
		return Statement{Kind: CommentLine, Start: lineStart(n)}
	}
	var s Statement
	var parts []string
	for key := n.Key(); key.Next(); {
		s.Start = lineStart(key.Node())
		parts = append(parts, string(key.Node().Data))
	}
	s.Key = strings.Join(parts, ".")
	switch n.Kind {
	case unstable.Table:
		s.Kind = TableHeader
	case unstable.ArrayTable:
		s.Kind = ArrayHeader
	default:
		s.Kind = Assignment
		if n.Value().Kind == unstable.String {
			s.Words = string(n.Value().Data)
		}
	}
	return s
}
