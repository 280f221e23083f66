package card

import (
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// filled is a phrase that names something, such as a colour or a picture, as one card has it.
type filled struct {
	// setting is at the last cell that went into it, if any did.
	setting
	// failed is set if a lookup has been reported, and hasBlank if one gave a blank cell.
	failed, hasBlank bool
	// isOneCell is set if it is a cell of a table, and nothing more.
	isOneCell bool
	// from is the origin of the last answer that went into it, or nil.
	from *diag.Origin
}

func (ask *asker) fillName(ph *phrase, s subject) filled {
	return fillIn(setting{ph.marked, ph.at}, ask.askAll(forValue, ph, s))
}

func fillIn(marked setting, answers []answer) filled {
	f := filled{setting: marked, isOneCell: marked.value == markOf(0) && answers[0].Row != nil}
	for i, a := range answers {
		mark, words := markOf(i), a.Text.String()
		if !strings.Contains(f.value, mark) {
			continue
		}
		if a.Row != nil {
			f.at, f.hasBlank = a.Row.Source, f.hasBlank || len(a.Text) == 0
		}
		for _, piece := range a.Text {
			f.from = piece.From
			if piece.Kind == doc.InlinePicture {
				words = piece.Picture.Name
			}
		}
		if a.Row != nil && len(a.Text) > 0 && a.Text[0].Source.Line > 0 {
			f.at = a.Text[0].Source
		}
		f.failed, f.value = f.failed || a.failed, strings.Replace(f.value, mark, words, 1)
	}
	return f
}
