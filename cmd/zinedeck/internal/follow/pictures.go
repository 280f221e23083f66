package follow

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/reuse"
	"zinedeck/layout/sentence"
	"zinedeck/layout/table"
)

// illustrationTies ties each picture that says which row it shows to that row.
func (g *Game) illustrationTies() (ties []*Tie) {
	for _, note := range g.Notes {
		for _, shown := range note.Illustrations {
			if shown.Lookup == "" {
				continue
			}
			tie := &Tie{Key: Key{File: g.Name(note.File), Picture: shown.Picture, Kind: RowLeader, Leader: strings.Join(strings.Fields(shown.Lookup), " ")}}
			answer, fault := g.Facts.Query(shown.Lookup).Value(deck.Outcomes{}, shown.Source)
			switch {
			case fault != nil && fault.Message == "": // The table has its own error.
				continue
			case fault != nil:
				tie.State, tie.Warning = Lost, fault.Diagnostic
				tie.Warning.Severity = diag.Warning
			case answer.Row == nil:
				continue
			default:
				tableName, _, _ := strings.Cut(tie.Leader, " for ")
				tie.now = g.depicted(answer.Row)
				tie.compareWithRow(g.Record, shown.Source, answer.Row.Key, tableName)
			}
			ties = append(ties, tie)
		}
	}
	return ties
}

// depicted is what a drawing could show of a row: its words, and not its counts, colours and pictures.
func (g *Game) depicted(row *table.Row) []sentence.Known {
	cells := slices.DeleteFunc(table.Words(append([]doc.Text{row.First}, row.Cells...)), func(cell string) bool {
		return !strings.ContainsFunc(cell, unicode.IsLetter) || strings.HasPrefix(cell, "#") || g.pictureIn(cell) != ""
	})
	return sentence.Know(rowWords(cells))
}

// pictureIn returns the picture that is all of a cell's words, or "".
func (g *Game) pictureIn(words string) string {
	name := strings.TrimSuffix(strings.TrimPrefix(words, "![["), "]]")
	if !g.IsPicture(name) || strings.Contains(name, "[[") {
		return ""
	}
	return name
}

// isPlainlyNoPicture is a short cut for the commonest cell: plain words that cannot end in a file's extension.
func isPlainlyNoPicture(cell doc.Text) bool {
	if len(cell) != 1 || cell[0].Kind != doc.Words {
		return false
	}
	words := strings.TrimSpace(cell[0].Text)
	return !strings.Contains(words, ".") || strings.HasSuffix(words, ".")
}

type picturedKey struct{ table *table.Table }

// pictured is a row that has a picture of its own.
type pictured struct {
	picture string
	row     *table.Row
	words   []sentence.Known
}

// picturedRows leaves out a picture that several rows share, since it shows none of them in particular.
func (g *Game) picturedRows(t *table.Table) (rows []pictured) {
	naming := map[string][]*table.Row{}
	for i := range t.Rows {
		row := &t.Rows[i]
		cells := slices.DeleteFunc(slices.Concat(row.Cells, row.Hidden), isPlainlyNoPicture)
		for _, cell := range table.Words(cells) {
			if name := g.pictureIn(cell); name != "" {
				naming[name] = slices.Compact(append(naming[name], row))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(naming)) {
		if only := naming[name]; len(only) == 1 {
			rows = append(rows, pictured{name, only[0], g.depicted(only[0])})
		}
	}
	return rows
}

// namedPictureTies ties each picture that a row names to that row. Nobody asked for these, so one that is not
// yet recorded agrees. Its leader is the table, because the row may be renamed and keep the picture.
func (g *Game) namedPictureTies() (ties []*Tie) {
	for _, t := range g.Facts.Tables {
		for _, p := range reuse.Get(g.Kept, picturedKey{t}, func() []pictured { return g.picturedRows(t) }) {
			tie := &Tie{Key: Key{File: g.Name(t.Source.File), Picture: p.picture, Kind: RowLeader, Leader: t.Name}, State: Agrees, now: p.words}
			if _, isRecorded := g.Record.agreed[tie.Key]; isRecorded && !t.HasErrors() {
				tie.compareWithRow(g.Record, p.row.Source, p.row.Key, t.Name)
			}
			ties = append(ties, tie)
		}
	}
	return ties
}

// compareWithRow is compare for a picture that follows the row of some key.
func (t *Tie) compareWithRow(r *Record, at diag.Span, key, tableName string) {
	t.compare(r, at, "the picture "+t.Picture, fmt.Sprintf("row %s of %q", key, tableName))
}
