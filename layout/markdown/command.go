package markdown

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
	"zinedeck/layout/markdown/internal/website"
)

const (
	// codeUnknownCommand is a backslash word that is no command, or not on a line of its own.
	codeUnknownCommand diag.Code = "unknown-command"
	// codeBadCommand is a command in the wrong place or with the wrong words after it.
	codeBadCommand diag.Code = "bad-command"
)

var commandNames = []string{"page", "contents", "fill", "colophon", "columns", "column", "end", "qr"}

// commandNode is a line such as "\page" or "\qr address caption".
type commandNode struct {
	parsing.Block
	name, argument string
	caption        ast.Node
}

type commandParser struct{ parsing.LineParser }

func (commandParser) Trigger() []byte { return []byte{'\\'} }

func (commandParser) Open(_ ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, start := parsing.RestOfLine(lines)
	name, rest := cutCommand(line)
	rest = strings.TrimLeft(rest, " \t")
	options := stateOf(pc).options
	if options.Website {
		name = website.OurCommand(name)
	}
	if !isCommand(name, rest) && !isOptionalCommand(name, rest, options) {
		return nil, parser.NoChildren
	}
	node := parsing.Ready(&commandNode{name: name, argument: rest})
	if space := strings.IndexAny(rest, " \t"); name == "qr" && space >= 0 {
		node.argument = rest[:space]
		from, to := start+len(line)-len(rest)+space, start+len(line)
		if caption := strings.TrimLeft(rest[space:], " \t"); caption[0] == '[' && strings.IndexByte(caption, ']') == len(caption)-1 {
			from, to = to-len(caption)+1, to-1
		}
		node.caption = parsing.HoldText(node, lines.Source(), from, to)
	}
	lines.AdvanceToEOL()
	return node, parser.NoChildren
}

// optionalCommands are those that only some formats have.
func optionalCommands(options Options) (names []string) {
	if options.DesignMarks {
		names = append(names, "lines")
	}
	if options.TableForms {
		names = append(names, "table")
	}
	if options.Index {
		names = append(names, "index")
	}
	return names
}

func isOptionalCommand(name, argument string, options Options) bool {
	return slices.Contains(optionalCommands(options), name) && (argument == "" || name != "index")
}

func isCommand(name, argument string) bool {
	return slices.Contains(commandNames, name) && (argument == "" || name == "qr" || name == "columns")
}

// cutCommand splits text that starts with a backslash after its word, which it returns in lower case.
func cutCommand(text string) (name, rest string) {
	text = strings.TrimPrefix(text, `\`)
	rest = strings.TrimLeftFunc(text, unicode.IsLetter)
	return strings.ToLower(text[:len(text)-len(rest)]), rest
}

func (s *sequence) command(n *commandNode, at doc.At) {
	if n.name == "page" {
		s.boxes.EndPage()
	}
	switch {
	case n.name == "qr" && n.argument == "":
		s.problems.Add(diag.Errorf(codeBadCommand, at.Source, `\qr needs an address`).Hintf(`write \qr https://example.com and a caption if you like`))
	case n.name == "qr":
		s.add(&doc.QRCode{At: at, Address: bareAddress(n.argument), Caption: s.inlineText(n.caption)})
	case n.name == "table":
		s.tableForm(n.argument, at)
	case n.name == "lines":
		s.add(&doc.Lines{At: at, Count: s.lineCount(n.argument, at.Source)})
	case n.name == "columns", n.name == "column", n.name == "end":
		s.columnsCommand(n, at)
	default:
		s.add(&doc.Command{At: at, Kind: doc.CommandKind(n.name)})
	}
}

// columnsCommand acts on \columns, \column or \end.
func (s *sequence) columnsCommand(n *commandNode, at doc.At) {
	isLoneColumn := n.name == "column" && len(s.open) == 0
	switch {
	case n.name == "columns" && s.depth > parsing.MaxNesting:
		s.refused++
		if s.refused == 1 {
			s.problems.Add(parsing.TooDeep(at.Source))
		}
	case n.name == "columns":
		columns := &doc.Columns{At: at, Columns: make([][]doc.Block, 1), Shares: s.shares(n.argument, at.Source)}
		s.add(columns)
		s.open = append(s.open, columns)
		s.depth++
	case isLoneColumn && s.boxes.InCallout(): // Homebrewery's wide boxes have columns, and ours have none
	case isLoneColumn && s.options.DesignMarks: // it ends one of the page's own columns
		s.add(&doc.Command{At: at, Kind: doc.CommandKind(n.name)})
	case len(s.open) == 0:
		s.problems.Add(diag.Errorf(codeBadCommand, at.Source, `this \%s has no \columns above it`, n.name).
			Hintf(`columns start with \columns, are parted by \column and stop at \end`))
	case n.name == "column":
		columns := s.open[len(s.open)-1]
		columns.Columns = append(columns.Columns, nil)
	case s.refused > 0:
		s.refused--
	default:
		s.closeColumns()
	}
}

// tableForm reads the word after \table.
func (s *sequence) tableForm(argument string, at doc.At) {
	forms := []string{"column", "wide", "folded", "paired", "beside", "turned"}
	form := strings.ToLower(strings.TrimSpace(argument))
	if !slices.Contains(forms, form) {
		s.problems.Add(diag.Errorf(codeBadCommand, at.Source, `\table needs the name of a form, and %q is not one`, argument).
			Hintf("%s", diag.DidYouMean(form, forms)).Hintf("the forms are %s", strings.Join(forms, ", ")))
		return
	}
	s.add(&doc.Command{At: at, Kind: doc.CommandKind("table " + form)})
}

// lineCount reads the number after \lines, which may be left out.
func (s *sequence) lineCount(argument string, at diag.Span) int {
	const most = 200
	count, err := strconv.Atoi(argument)
	if argument != "" && (err != nil || count < 1 || count > most) {
		s.problems.Add(diag.Errorf(codeBadCommand, at, "%q is not a number of lines from 1 to %d", argument, most).
			Hintf(`write \lines 3, or \lines alone to fill the page`))
		return 1
	}
	return count
}

// bareAddress undoes what editors do to an address: "<address>" and "[address](address)".
func bareAddress(address string) string {
	if _, linked, found := strings.Cut(address, "]("); found && address[0] == '[' {
		return strings.TrimSuffix(linked, ")")
	}
	return strings.TrimSuffix(strings.TrimPrefix(address, "<"), ">")
}

func (s *sequence) shares(argument string, at diag.Span) (shares []float64) {
	const least, most = 0.01, 1000
	for word := range strings.FieldsFuncSeq(argument, func(r rune) bool { return strings.ContainsRune(" \t[],:%", r) }) {
		share, err := strconv.ParseFloat(word, 64)
		if usable := share >= least && share <= most; err != nil || !usable {
			s.problems.Add(diag.Errorf(codeBadCommand, at, `%q is not a share of the width`, word).
				Hintf(`\columns 2 1 makes the first column twice as wide as the second`))
			return nil
		}
		shares = append(shares, share)
	}
	return shares
}

func (s *sequence) closeColumns() {
	columns := s.open[len(s.open)-1]
	s.open = s.open[:len(s.open)-1]
	s.depth--
	count := len(columns.Columns)
	switch {
	case count > MaxColumns:
		s.problems.Add(diag.Errorf(diag.OverLimit, columns.Source, "these columns are over the limit of %d", MaxColumns))
		columns.Columns, columns.Shares = [][]doc.Block{slices.Concat(columns.Columns...)}, nil
	case count == 1 && len(columns.Shares) > 1 && slices.Min(columns.Shares) == slices.Max(columns.Shares):
		// Equal widths with no \column between them are columns for the text to flow in.
	case len(columns.Shares) == 1 && columns.Shares[0] == float64(count) && count > 1:
		// One number that counts the columns gives them equal widths.
		columns.Shares = nil
	case columns.Shares != nil && len(columns.Shares) != count:
		s.problems.Add(diag.Errorf(codeBadCommand, columns.Source, `\columns gives %s for %s`,
			diag.Count(len(columns.Shares), "width"), diag.Count(count, "column")).
			Hintf(`give one number for each column, or none; \column starts the next column`))
		columns.Shares = nil
	}
}

// finishLevel returns the blocks of a container or box, whose \columns must end within it.
func (s *sequence) finishLevel() []doc.Block {
	for len(s.open) > 0 {
		s.problems.Add(diag.Errorf(codeUnclosed, s.open[len(s.open)-1].Source, `this \columns has no \end`).
			Hintf(`put \end on a line of its own after the last column`))
		s.closeColumns()
	}
	return s.added
}
