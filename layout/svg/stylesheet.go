package svg

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// read files each rule under the last test of its selector, so that an
// element meets only the rules that might match it.
func (c *styleSheet) read(elements []*node) {
	if len(elements) > 0 {
		c.rules = map[string][]*rule{}
	}
	for _, sheet := range elements {
		c.readRules(sheet, css.NewParser(parse.NewInputString(sheet.text), false))
	}
}

func (c *styleSheet) readRules(sheet *node, parser *css.Parser) {
	for c.budget.spend(sheet, cost{steps: 200}) {
		kind, _, name := parser.Next()
		head := joined(parser.Values())
		switch {
		case isEnd(parser, kind):
			return
		case kind == css.BeginRulesetGrammar:
			declarations := appendBlock(nil, parser)
			for selector := range strings.SplitSeq(head, ",") {
				c.ruleCount++
				c.addRule(sheet, selector, &rule{order: c.ruleCount, declarations: declarations})
			}
		case kind == css.AtRuleGrammar && string(name) == "@import":
			// An imported web font is replaced, with a warning where it is used.
			if !strings.Contains(head, "font") {
				c.report.unreadSheet(sheet, urlOf(head))
			}
		case kind != css.BeginAtRuleGrammar:
		case string(name) == "@font-face":
			c.fontFaces = append(c.fontFaces, appendBlock(nil, parser))
		case string(name) == "@media" && slices.Contains([]string{"print", "all"}, head):
			// Its rules come next, and are read like any others.
		default:
			appendBlock(nil, parser)
		}
	}
}

// isEnd tells the end of the text from a fault, after which the parser goes on as a browser does.
func isEnd(parser *css.Parser, kind css.GrammarType) bool {
	return kind == css.ErrorGrammar && !parser.HasParseError()
}

// appendDeclarations reads a style attribute.
func appendDeclarations(list []property, text string) []property {
	return appendBlock(list, css.NewParser(parse.NewInputString(text), true))
}

// appendBlock reads to the end of the block that the parser is in, passing over any blocks inside it.
func appendBlock(list []property, parser *css.Parser) []property {
	for depth := 0; depth >= 0; {
		kind, _, name := parser.Next()
		switch {
		case isEnd(parser, kind):
			return list
		case kind == css.BeginRulesetGrammar, kind == css.BeginAtRuleGrammar:
			depth++
		case kind == css.EndRulesetGrammar, kind == css.EndAtRuleGrammar:
			depth--
		case depth > 0:
		case kind == css.DeclarationGrammar:
			list = append(list, property{string(name), joined(parser.Values())})
		case kind == css.CustomPropertyGrammar:
			list = append(list, property{string(name), withoutComments(joined(parser.Values()))})
		}
	}
	return list
}

func joined(tokens []css.Token) string {
	var text strings.Builder
	for _, token := range tokens {
		text.Write(token.Data)
	}
	return strings.TrimSpace(text.String())
}

// withoutComments is for the value of a variable, which the parser leaves as it was written.
func withoutComments(value string) string {
	var kept []css.Token
	lexer := css.NewLexer(parse.NewInputString(value))
	for kind, data := lexer.Next(); kind != css.ErrorToken; kind, data = lexer.Next() {
		if kind != css.CommentToken {
			kept = append(kept, css.Token{Data: data})
		}
	}
	return joined(kept)
}
