package build

import (
	"maps"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/impose"
	"zinedeck/layout/labels"
)

// addPieces adds one paper's sheets to what the guide tells. Every paper has the same jobs.
func (b bundle) addPieces(pieces []impose.Piece, jobs, wide []job) []impose.Piece {
	for i, j := range jobs {
		if i == len(pieces) {
			piece := impose.Piece{File: j.name + ".pdf", Cards: j.cards}
			if j.cards == nil {
				piece.Pages = b.Book.Document.Pages
			}
			pieces = append(pieces, piece)
		}
		pieces[i].Sheets = append(pieces[i].Sheets, j.sheets)
		pieces[i].WideMargins = append(pieces[i].WideMargins, wide[i].sheets)
	}
	return pieces
}

// guide makes the page of how-to-print.pdf, with the project's own words from [download].
func (b bundle) guide(pieces []impose.Piece) (*frame.Page, diag.List) {
	download := b.Settings.Download
	caption := b.Caption()
	var problems diag.List
	caption.Opening, problems = b.ownLabel("download.opening", download.Opening)
	for _, set := range slices.Sorted(maps.Keys(download.Cards)) {
		purpose, faults := b.ownLabel("download.cards."+set, download.Cards[set])
		problems.Add(faults...)
		// A set's first file has the line. Its backs and its box are listed under that.
		first := slices.IndexFunc(pieces, func(p impose.Piece) bool { return p.Cards != nil && p.Cards.Name == set })
		if first < 0 {
			problems.Add(b.noSuchSet(set, purpose.At))
			continue
		}
		pieces[first].Purpose = purpose
	}
	page, faults := impose.Guide(b.papers, pieces, caption)
	return page, append(problems, faults...)
}

// ownLabel is the words of a setting, with their lookups filled.
func (b bundle) ownLabel(key, words string) (labels.Label, diag.List) {
	at := b.Keys.At(key)
	filled, problems := b.Facts.FillString(words, at)
	return labels.Label{Text: filled, At: at}, problems
}

func (b bundle) noSuchSet(name string, at diag.Span) diag.Diagnostic {
	var sets []string
	for _, set := range b.Sets {
		sets = append(sets, set.Name)
	}
	return diag.Warningf(diag.BadSetting, at, "there is no card set called %q, so this line is not in how-to-print.pdf", name).
		Hintf("%s", diag.DidYouMean(name, sets))
}
