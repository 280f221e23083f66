package table

import (
	"strconv"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

// codeBadLock is a lock file that cannot be read.
const codeBadLock diag.Code = "bad-lock"

const (
	// otherKeysLock adds to format 1 a line "keys = other" under each table that is not of the 52 cards.
	otherKeysLock = 2
	otherKeys     = "keys = other"
	newestLock    = otherKeysLock

	lockPreamble = `# The wording of each locked table. A build fails if a table differs from it.
# To change a row, edit its table, then run: zinedeck lock NAME
`
)

// Bytes writes the lock as text: each table's name in brackets, then its head, then its rows.
func (l *Lock) Bytes() []byte {
	var out strings.Builder
	format := 1
	for _, name := range l.Names() {
		locked := l.tables[name]
		out.WriteString("\n[" + name + "]\n")
		if locked.beyondCards {
			format = max(format, otherKeysLock)
			out.WriteString(otherKeys + "\n")
		}
		out.WriteString("| " + joinCells(locked.head) + " |\n")
		for _, row := range locked.rows {
			out.WriteString("| " + row.String() + " |\n")
		}
	}
	return []byte(lockPreamble + "format = " + strconv.Itoa(format) + "\n" + out.String())
}

func joinCells(cells []string) string {
	escaped := make([]string, len(cells))
	for i, cell := range cells {
		escaped[i] = strings.ReplaceAll(strings.ReplaceAll(cell, `\`, `\\`), "|", `\|`)
	}
	return strings.Join(escaped, " | ")
}

// splitCells reads a row after its first bar. It fails if the row does not end with a bar.
func splitCells(row string) (cells []string, ok bool) {
	var cell []byte
	for i := 0; i < len(row); i++ {
		switch {
		case row[i] == '|':
			cells, cell = append(cells, strings.Join(strings.Fields(string(cell)), " ")), cell[:0]
		case row[i] == '\\' && i+1 < len(row):
			i++
			fallthrough
		default:
			cell = append(cell, row[i])
		}
	}
	return cells, len(cell) == 0 && len(cells) > 0
}

// ParseLock reads tables.lock. The Lock is never nil, and is empty if there are errors.
func ParseLock(f *source.File) (*Lock, diag.List) {
	lock := &Lock{tables: map[string]*lockedTable{}}
	at := diag.Span{File: f.Path, Column: 1}
	damaged := func(why string) (*Lock, diag.List) {
		return &Lock{}, diag.List{diag.Errorf(codeBadLock, at, "the lock file is damaged: %s", why).
			Hintf("restore it from a backup, or delete it and %s",
				diag.Command("run zinedeck lock to accept the tables as they now stand", "lock each table again", diag.NoAction))}
	}
	var current *lockedTable
	format := 0
	for line := range strings.Lines(f.Text) {
		at.Line++
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '#':
		case strings.HasPrefix(line, "<<<<<<<"):
			return damaged("it has a conflict left by a merge")
		case format == 0:
			number, found := strings.CutPrefix(strings.ReplaceAll(line, " ", ""), "format=")
			format, _ = strconv.Atoi(number)
			if !found || format < 1 {
				return damaged(`it does not start with "format = 1"`)
			}
			if format > newestLock {
				return &Lock{}, diag.List{diag.Errorf(diag.NewerFormat, at, "this lock file has format %d, and this zinedeck reads formats up to %d", format, newestLock).
					Hintf("install a newer zinedeck")}
			}
		case line[0] == '[' && line[len(line)-1] == ']':
			name := line[1 : len(line)-1]
			if lock.Has(name) {
				return damaged("this table is in it twice")
			}
			current = &lockedTable{source: at}
			lock.tables[name] = current
		case line == otherKeys && format >= otherKeysLock && current != nil && current.head == nil:
			current.beyondCards = true
		case current == nil || line[0] != '|' || !current.addRow(line[1:]):
			return damaged("this line is not a row of a table")
		}
	}
	if format == 0 {
		at.Line = 1
		return damaged("it is empty")
	}
	for _, name := range lock.Names() {
		if locked := lock.tables[name]; len(locked.rows) == 0 {
			at = locked.source
			return damaged("this table has lost its rows")
		}
	}
	return lock, nil
}

// addRow takes the head or the next row, and reports whether it was well formed.
func (t *lockedTable) addRow(line string) bool {
	cells, ok := splitCells(line)
	if !ok || t.head == nil {
		t.head = cells
		return ok
	}
	if !t.beyondCards {
		cards, err := deck.ParseKey(cells[0])
		cells[0], ok = cards.Key(), err == nil
	}
	t.rows = append(t.rows, cells)
	return ok && len(cells) == len(t.head) && len(t.rows) <= maxRows
}
