package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/diag"
)

// codeDoubtfulSeparator is a sheet whose columns may have been meant to part at another character.
const codeDoubtfulSeparator diag.Code = "doubtful-separator"

const (
	// delimiters are those that guessDelimiter chooses among.
	delimiters = "\t;,|"
	// delimiterSample is how many bytes of a file its delimiter is told from.
	delimiterSample = 32 << 10
	// leastRowsToDoubt is the fewest rows of which "most" means anything.
	leastRowsToDoubt = 3
)

// parting is how a delimiter would divide a file's rows. Blank rows, settings and the rows above a stated head are not counted.
type parting struct {
	delimiter byte
	rows      int
	// parted counts the rows with two cells or more, and cells all of their cells.
	parted, cells int
	// Of those rows, even counts the ones that are as long as the first, and keyed the ones that start with a key.
	even, keyed int
	// partsHead is set if the row that "head" names is among them.
	partsHead bool
	// lone counts the rows that have the delimiter and only one cell with text, as "Rope," has.
	lone int
	// isInFirst is set if the first row has the delimiter.
	isInFirst bool
}

func partingBy(delimiter byte, text string) parting {
	p := parting{delimiter: delimiter}
	width, headOffset := 0, 0
	for s := (scanner{text: text, delimiter: delimiter}); s.offset < len(s.text); {
		isAboveHead := s.offset < headOffset
		cells, fields := s.filledFields()
		if len(cells) == 0 || isAboveHead {
			continue
		}
		if startsSetting(cells[0]) {
			headOffset = max(headOffset, offsetOfHead(text, cells[0]))
			continue
		}
		p.rows++
		if p.rows == 1 {
			p.isInFirst = fields > 1
		}
		if len(cells) < 2 {
			if fields > 1 {
				p.lone++
			}
			continue
		}
		p.partsHead = p.partsHead || headOffset > 0 && p.rows == 1
		p.parted++
		p.cells += len(cells)
		width = cmp.Or(width, fields)
		if fields == width {
			p.even++
		}
		// The wrong delimiter cuts a quoted cell short, and leaves its opening mark on.
		if isKey(cells[0]) && !strings.HasPrefix(cells[0], `"`) {
			p.keyed++
		}
	}
	return p
}

// offsetOfHead returns where the line starts that a setting such as "head: 3" names. It is 0 for any other setting.
func offsetOfHead(text, setting string) (offset int) {
	var line int
	if _, err := fmt.Sscanf(strings.ToLower(setting), "head: %d", &line); err != nil {
		return 0
	}
	for each := range strings.Lines(text) {
		line--
		if line == 0 {
			return offset
		}
		offset += len(each)
	}
	return 0
}

// score is highest for the likeliest delimiter. A key before it counts for far more than a row that it merely parts,
// and parting a stated head for as much as parting every row evenly.
func (p parting) score() int {
	const keyWeight = 10
	score := keyWeight*p.keyed + p.parted + p.even
	if p.partsHead {
		score += 2 * p.rows
	}
	return score
}

// isInMost reports whether most rows have the delimiter, be it only beside a blank cell.
func (p parting) isInMost() bool { return 2*(p.parted+p.lone) > p.rows }

// isSparse reports whether the delimiter makes columns of which all but one are often blank.
func (p parting) isSparse() bool { return p.lone > 0 && p.isInFirst && p.isInMost() }

// outdoes reports whether p makes more cells than another, of no fewer rows and keys.
func (p parting) outdoes(other parting) bool {
	return p.cells > other.cells && p.parted >= other.parted && p.keyed >= other.keyed
}

// guessDelimiter picks the character that most often follows a key, or failing that parts the most
// lines into as many cells as the first. One that parts few lines is only in the text of a single column.
func guessDelimiter(text string) byte {
	sample := text[:min(len(text), delimiterSample)]
	tab, semicolon, comma := partingBy('\t', sample), partingBy(';', sample), partingBy(',', sample)
	best := parting{delimiter: '\t'}
	for _, p := range []parting{tab, semicolon, comma, partingBy('|', sample)} {
		if p.score() > max(best.score(), p.rows) {
			best = p
		}
	}
	// A decimal comma in every row parts a sheet more evenly than its own delimiter does, if the rows are ragged.
	for _, p := range []parting{tab, semicolon} {
		if best.delimiter == ',' && p.outdoes(best) {
			return p.delimiter
		}
	}
	// Blank cells add nothing to a score. So a sparse sheet has no best, or has one that is only in the text under its head.
	for _, p := range []parting{tab, semicolon, comma} {
		isInAll := p.parted+p.lone == p.rows
		if p.isSparse() && (best.rows == 0 || isInAll && !best.isInFirst) {
			return p.delimiter
		}
	}
	return best.delimiter
}

// doubtDelimiter warns of a sheet where another delimiter would part most rows, and into more cells, or would part
// the first row of what is read as one column. Titles, ragged rows and blank cells can hide the right one.
func (g *grid) doubtDelimiter(text string) diag.List {
	if len(g.rows) < leastRowsToDoubt {
		return nil
	}
	isOneColumn := !slices.ContainsFunc(g.rows, func(r gridRow) bool { return r.filled() > 1 })
	sample := text[:min(len(text), delimiterSample)]
	used := partingBy(g.delimiter, sample)
	reading, confirm := "as one column", `put "double quotes" around each row that has one`
	if !isOneColumn {
		reading, confirm = fmt.Sprintf("as parted by %q", g.delimiter), fmt.Sprintf(`write "sep=%c" there`, g.delimiter)
	}
	for _, delimiter := range []byte("\t;,") {
		other := partingBy(delimiter, sample)
		// Commas are common in a cell's text, and so must part as many rows as well.
		isRival := other.cells > used.cells && (delimiter != ',' || other.parted >= used.parted)
		var sign string
		switch {
		case !isRival:
			continue
		case 2*other.parted > other.rows, isOneColumn && other.isInMost():
			sign = "most rows have"
		case isOneColumn && other.isInFirst:
			sign = "its first row has"
		default:
			continue
		}
		return diag.List{diag.Warningf(codeDoubtfulSeparator, g.rows[0].source, "this sheet is read %s, though %s a %q", reading, sign, delimiter).
			Hintf(`if that parts columns, write "sep=%c" on a new first line`, delimiter).
			Hintf("if it does not, %s", confirm).NewIn(diag.Format3)}
	}
	return nil
}
