package press

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
	"zinedeck/layout/impose"
)

// Ticket writes the note that goes to the shop with the files of pieces.
// Each of leftOut says what else the project has, and why it has no file.
func (j *Job) Ticket(pieces []Piece, leftOut []string) []byte {
	var t ticket
	t.heading("JOB TICKET: " + j.Info.Title)
	t.line("Edition", j.Edition)
	t.line("From", j.Info.Author)
	t.line("Made for", j.Vendor.Title)
	t.line("Files", j.Vendor.Standard.String()+", fonts embedded")
	if j.LowInk {
		t.line("Low ink", "these are the black-and-white line-art pages, not the colour ones")
	}
	t.line("Notes", j.Settings.Notes)
	t.line("Please note", j.Vendor.Note)
	for _, piece := range pieces {
		t.WriteByte('\n')
		j.describe(&t, piece)
	}
	if len(leftOut) > 0 {
		t.WriteByte('\n')
		t.heading("Not in this job")
		for _, reason := range leftOut {
			t.WriteString("  " + plain(reason) + "\n")
		}
	}
	return []byte(t.String())
}

func (j *Job) describe(t *ticket, piece Piece) {
	const open = "to be agreed"
	v, own := j.Vendor, j.Settings.Zine
	if piece.Kind == Cards {
		own = j.Settings.Cards[piece.Set]
	}
	trim := piece.Pages[0].Size
	if v.Standard == SpotInks {
		t.heading(piece.FileFor("INK") + ": " + piece.Title)
	} else {
		t.heading(piece.File + ": " + piece.Title)
	}
	t.line("Trim size", sizeInBothUnits(trim))
	if piece.Kind == Cards {
		t.line("Cards", strconv.Itoa(piece.Count)+" in a set")
	}
	t.line("Pages", strconv.Itoa(len(piece.Pages)))
	t.line("Binding", j.bindingOf(piece))
	if piece.IsTriFold() {
		folds := piece.foldsOn(0)
		t.line("Folds", fmt.Sprintf("at %s and %s from the left edge of the outside", inBothUnits(folds[0]), inBothUnits(folds[1])))
		t.line("Folded size", sizeInBothUnits(geom.Size{W: folds[1] - folds[0], H: trim.H}))
	}
	if v.Standard == SpotInks {
		j.describeSheets(t, piece)
	} else {
		j.describePages(t, piece)
	}

	stock, coverStock := cmp.Or(own.Stock, j.Settings.Stock, open), cmp.Or(own.CoverStock, j.Settings.CoverStock)
	if piece.Kind == Cover {
		stock = cmp.Or(coverStock, stock)
	}
	t.line("Paper stock", stock)
	if piece.Kind == Zine && v.Zine.Cover == CoverIncluded {
		t.line("Cover stock", coverStock)
	}
	switch quantity := cmp.Or(own.Quantity, j.Settings.Quantity); {
	case quantity == 0:
		t.line("Quantity", open)
	case piece.Count > 1, piece.hasSeveralLooseLeaves():
		t.line("Quantity", diag.Count(quantity, "set"))
	default:
		t.line("Quantity", strconv.Itoa(quantity))
	}
	t.line("Notes", own.Notes)
}

// bindingOf tells what is done with a piece once it is printed.
func (j *Job) bindingOf(piece Piece) string {
	switch {
	case piece.isRound:
		return "none; die-cut as a circle as wide as the trim"
	case piece.IsTriFold():
		return "none; letter fold (roll fold) in three, with the narrow panel folded in first"
	case piece.hasSeveralLooseLeaves():
		return fmt.Sprintf("none; %d loose leaves, cut to size and collated", (len(piece.Pages)+1)/2)
	case piece.Kind == Cards, piece.Kind == Flat:
		return "none; cut to size"
	case j.Home.Fold == impose.TopFold:
		return j.Vendor.Zine.Binding + ", at the top"
	}
	return j.Vendor.Zine.Binding + ", on the left"
}

func inBothUnits(l geom.Length) string {
	return fmt.Sprintf("%s in (%s mm)", inches(l), l.Number(geom.MM))
}

func sizeInBothUnits(size geom.Size) string {
	return fmt.Sprintf("%s x %s in (%s x %s mm)", inches(size.W), inches(size.H), size.W.Number(geom.MM), size.H.Number(geom.MM))
}

// inches keeps three decimals, or four where that makes a sixteenth exact.
func inches(l geom.Length) string {
	decimals := 3
	if l%(geom.Inch/16) == 0 {
		decimals = 4
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(l.In(geom.Inch), 'f', decimals, 64), "0"), ".")
}

type ticket struct{ strings.Builder }

func (t *ticket) heading(text string) { t.WriteString(plain(text) + "\n") }

// line leaves off a label that has no value.
func (t *ticket) line(label, value string) {
	if value != "" {
		fmt.Fprintf(t, "  %-13s%s\n", label+":", plain(value))
	}
}

// plain puts a designer's words on one line, with no control characters.
func plain(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
