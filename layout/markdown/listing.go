package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// codeNotDrawn is a formula, diagram or query that Obsidian would work out, and that is printed as typed.
const codeNotDrawn diag.Code = "not-drawn"

// fencedCodeParser is goldmark's, and warns of a block that runs to the end of the file.
type fencedCodeParser struct{ parser.BlockParser }

func (p fencedCodeParser) Continue(node ast.Node, lines text.Reader, pc parser.Context) parser.State {
	state := p.BlockParser.Continue(node, lines, pc)
	if state == parser.Close {
		stateOf(pc).closedFence = node
	}
	return state
}

func (p fencedCodeParser) Close(node ast.Node, lines text.Reader, pc parser.Context) {
	ps := stateOf(pc)
	if line, _ := lines.PeekLine(); line == nil && node != ps.closedFence {
		if margin, _ := marginOf(ps.input.text, node.Pos()); !strings.Contains(margin, ">") {
			fence := ps.input.text[node.Pos():]
			ps.problems.Add(diag.Warningf(codeUnclosed, ps.input.at(node.Pos()), "this code block is never closed, so all that follows is set as code").
				Hintf("end it with %s on a line of its own", fence[:runLength(fence)]))
		}
	}
	p.BlockParser.Close(node, lines, pc)
}

// drawnLanguages are those of the code blocks that Obsidian works out.
var drawnLanguages = []string{"mermaid", "math", "query", "base", "dataview", "dataviewjs"}

func (s *sequence) listing(n *ast.CodeBlock, at doc.At) {
	src := util.StringToReadOnlyBytes(s.input.text)
	language, _ := n.Language(src)
	switch {
	case slices.Contains(drawnLanguages, language):
		s.problems.Add(diag.Warningf(codeNotDrawn, at.Source, "a %s block is printed as typed", language).
			Hintf("save what it shows as a picture, and place that"))
	case len(s.added) == 0 && s.website.LeaveOutSettings(language, at.Source):
		return
	}
	if info := strings.TrimSpace(n.Info.Str(src)); strings.Contains(info, " ") && !strings.HasPrefix(info, "{") {
		leaveOut(s.problems, info, "the name of a code block's language", at.Source)
	}
	listing := &doc.Listing{At: at}
	for _, segment := range n.Value.Segments() {
		listing.Lines = append(listing.Lines, doc.Plain(parsing.ExpandTabs(segment.Str(src)), s.input.at(segment.Start)))
	}
	s.add(listing)
}
