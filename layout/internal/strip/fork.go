package strip

import "slices"

// Fork is a run of strips that could be set in other ways. The first of the run carries it.
type Fork struct {
	// Usual is the way of the run itself. Its Strips are nil, since they stand in the list, and Len counts them.
	Usual Way
	Len   int
	// Others makes the other ways, the first time that they are wanted. It is safe for concurrent use.
	Others func() []Way
	Shape  Shape
	// IsParagraph says that its ways differ only by a line.
	IsParagraph bool
}

// Way is the way with an index: 0 for the usual one, and then the others.
func (f *Fork) Way(index int) *Way {
	if index == 0 {
		return &f.Usual
	}
	return &f.Others()[index-1]
}

// VisibleForm is the form that a reader would see in the way with an index. The padding of rows is not noticed.
func (f *Fork) VisibleForm(index int) Form {
	if form := f.Way(index).Form; form != CloseRows && form != OpenRows {
		return form
	}
	return f.Usual.Form
}

// Forks lists those among some strips.
func Forks(strips []Strip) (forks []*Fork) {
	for i := range strips {
		if fork := strips[i].Fork; fork != nil {
			forks = append(forks, fork)
		}
	}
	return forks
}

// lenAlong counts the strips that Along gives.
func lenAlong(strips []Strip, ways []int) int {
	count := len(strips)
	for n, fork := range Forks(strips)[:len(ways)] {
		if ways[n] > 0 {
			count += len(fork.Way(ways[n]).Strips) - fork.Len
		}
	}
	return count
}

// Along copies strips, with each fork set in the way that has its index in ways. With nil, all are as usual.
// The copy overwrites buffer, if that is large enough.
func Along(strips []Strip, ways []int, buffer []Strip) []Strip {
	path := slices.Grow(buffer[:0], lenAlong(strips, ways))
	for i := 0; i < len(strips); i++ {
		fork, way := strips[i].Fork, 0
		if fork != nil && len(ways) > 0 {
			way, ways = ways[0], ways[1:]
		}
		if way == 0 {
			path = append(path, strips[i])
			continue
		}
		first := len(path)
		path = append(path, fork.Way(way).Strips...)
		path[first].Fork = fork
		i += fork.Len - 1
	}
	return path
}

// Way is one way to set some blocks.
type Way struct {
	Form   Form
	Strips []Strip
	Faults
}

// Faults are what is wrong with a way in itself, wherever it falls.
type Faults struct {
	// Bare is the paper that it leaves blank beside itself, in pages.
	Bare float64
	// Cramped says that several columns of words are squeezed and none reads well, and Slivered that their lines have only a word or two.
	Cramped, Slivered bool
}

// Form is what sets one way apart from the others.
type Form uint8

// The forms.
const (
	// InColumn is as wide as its column at most, and Wide as wide as the page.
	InColumn Form = iota
	Wide
	// Folded and WideFolded are the same, in runs side by side.
	Folded
	WideFolded
	// Paired is tables side by side.
	Paired
	// TextBeside is a table with text running beside it.
	TextBeside
	// Turned is a table that is read with the book on its side.
	Turned
	// CloseRows and OpenRows are a table in its usual form, with less or more padding in its rows.
	CloseRows
	OpenRows
	// TwoColumns is text in two columns, on a page that has one.
	TwoColumns
	// Divided is a callout that may go on in the next column.
	Divided
	// Smaller and Smallest are sizes of a picture.
	Smaller
	Smallest
	// Shorter and Longer are a paragraph with a line less, or a line more.
	Shorter
	Longer
	// Forms counts them.
	Forms
)

// IsSideBySide reports whether the form sets narrow things next to one another, which a theme may forbid.
func (f Form) IsSideBySide() bool {
	return f == Folded || f == WideFolded || f == Paired || f == TextBeside || f == TwoColumns
}

// Shape is what makes blocks look like a series to a reader. Blocks of the same shape should have the same form.
// The zero Shape is in no series.
type Shape struct {
	// Kind is the type of block.
	Kind BlockKind
	// Level is that of the heading that it stands under, and Headings counts those before it in its chapter.
	Level, Headings int
	// Size is the same for tables whose numbers of rows are within a factor of two, or so.
	Size int
	// Columns and Head are a table's number of columns, and the words of its first heading.
	Columns int
	Head    string
}

// IsInSeries reports whether the block is to be set like others of its shape.
func (s Shape) IsInSeries() bool { return s.Kind != 0 }

// BlockKind is a type of block that has several forms.
type BlockKind uint8

// The kinds of block that are set like others of their shape.
const (
	TableBlock BlockKind = iota + 1
	ListBlock
	FigureBlock
)
