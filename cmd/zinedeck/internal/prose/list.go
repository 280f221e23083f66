package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/doc"
)

// itemMarks is what stands before an item's words, as in "  ", "2.", " " and "[x] ".
type itemMarks struct {
	indent, marker, space, box string
}

// hang is the indent of the item's later lines, and of the items within it.
func (m itemMarks) hang() string {
	return m.indent + strings.Repeat(" ", len([]rune(m.marker+m.space)))
}

var itemStart = lazy.Pattern(`^([ \t]*)([-+*•]|\d+(?:[-–]\d+)?[.)])([ \t]+)`)

// flatItem is an item of a list, or of a list within it.
type flatItem struct {
	doc.ListItem
	level     int
	isOrdered bool
}

// flatten fails if any item has more than a paragraph and the lists within it.
func flatten(list *doc.List, level int) (items []flatItem, isPlain bool) {
	for _, item := range list.Items {
		if len(item.Blocks) == 0 {
			return nil, false
		}
		if _, isParagraph := item.Blocks[0].(*doc.Paragraph); !isParagraph {
			return nil, false
		}
		items = append(items, flatItem{item, level, list.Ordered})
		for _, block := range item.Blocks[1:] {
			inner, isList := block.(*doc.List)
			if !isList {
				return nil, false
			}
			within, isPlain := flatten(inner, level+1)
			if !isPlain {
				return nil, false
			}
			items = append(items, within...)
		}
	}
	return items, true
}

// itemsOf cuts a list into its items. It returns nil if the controls cannot express one of them.
func (r *reading) itemsOf(list *doc.List, whole piece) (pieces []piece) {
	items, isPlain := flatten(list, 0)
	lines := strings.Split(whole.written, "\n")
	starts := make([]int, 0, len(items)+1)
	for _, item := range items {
		starts = append(starts, item.Source.Line+r.lineShift-whole.Line)
	}
	starts = append(starts, len(lines))
	if !isPlain || starts[0] != 0 || !slices.IsSorted(starts) {
		return nil
	}
	gap := whole.gap
	for i, item := range items {
		held := strings.Join(lines[starts[i]:starts[i+1]], "\n")
		p := piece{written: held, gap: gap, opensList: i == 0}
		if i < len(items)-1 {
			p.written = strings.TrimRight(held, " \t\n")
		}
		p.Block = Block{Level: item.level, InBox: r.inBox, Line: whole.Line + starts[i]}
		if !p.readItem(item) {
			return nil
		}
		pieces = append(pieces, p)
		gap = held[len(p.written):] + "\n"
	}
	return pieces
}

func (p *piece) readItem(item flatItem) bool {
	found := itemStart().FindStringSubmatch(p.written)
	if found == nil {
		return false
	}
	p.item = itemMarks{indent: found[1], marker: found[2], space: found[3]}
	rest := p.written[len(found[0]):]
	p.Kind = Bullet
	if item.Task != doc.NoTask {
		box, words, isBoxed := strings.Cut(rest, "] ")
		if !isBoxed || len(box) != len("[x") {
			return false
		}
		p.Kind, p.item.box, rest = Tick, box+"] ", words
	}
	if item.isOrdered {
		p.Kind = Number
		if number := strings.TrimRight(p.item.marker, ".)"); item.Number != "" || p.opensList && number != "1" {
			p.Label = number
		}
	}
	lines := strings.Split(rest, "\n")
	p.Words, p.wrapped = unwrap(lines)
	return !slices.ContainsFunc(lines, isBlank)
}

// listWriter gives each item of a list its marks, after items have come, gone or moved.
type listWriter struct {
	// open is the last item at each level, down to that of the last of all.
	open []openItem
}

type openItem struct {
	itemMarks
	isNumbered bool
}

var ownNumber = lazy.Pattern(`^\d+(?:[-–]\d+)?$`)

// marksFor takes the marks that the item had, if it was of this kind, and the sign after its list's numbers.
func (w *listWriter) marksFor(b Block, old itemMarks, sign string) itemMarks {
	level := min(max(b.Level, 0), len(w.open))
	marks := itemMarks{marker: "-", space: " ", box: old.box}
	if level > 0 {
		marks.indent = w.open[level-1].hang()
	}
	if b.Kind == Tick {
		marks.box = cmp.Or(old.box, "[ ] ")
	}
	isNumbered := b.Kind == Number
	followsItsKind := level < len(w.open) && w.open[level].isNumbered == isNumbered
	switch {
	case isNumbered && ownNumber().MatchString(b.Label):
		marks.marker = b.Label + sign
	case followsItsKind && isNumbered:
		marks.marker = numberAfter(w.open[level].marker)
	case followsItsKind:
		marks.marker = w.open[level].marker
	case isNumbered:
		marks.marker = "1" + sign
	case old.marker != "":
		marks.marker = old.marker
	}
	w.open = append(w.open[:level], openItem{marks, isNumbered})
	return marks
}

// numberAfter counts on from a marker such as "3." or "4-6)".
func numberAfter(marker string) string {
	numbers, sign := marker[:len(marker)-1], marker[len(marker)-1:]
	last, _ := strconv.Atoi(numbers[len(strings.TrimRight(numbers, "0123456789")):]) // A marker ends in digits and a sign.
	return strconv.Itoa(last+1) + sign
}
