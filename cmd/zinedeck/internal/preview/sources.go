package preview

import (
	"iter"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// passage is what one line of a file put in one place on a face.
type passage struct {
	// File and Line are where its words are written. They are empty if no file has to do with them.
	File string `json:"file"`
	Line int    `json:"line"`
	// Text is its words as printed, or "" for a picture.
	Text string `json:"text"`
	// IsContent tells it from decoration, such as the foot.
	IsContent bool `json:"isContent"`
	// Boxes has one for each printed line or cell, and Columns tells where in the line each is written.
	Boxes   []box `json:"boxes"`
	Columns []int `json:"columns"`
	// Asked is the lookup that brought the words here, if one did.
	Asked *asker `json:"asked,omitempty"`
	// Reason says why the words cannot be typed over, if zinedeck made them.
	Reason string `json:"reason,omitempty"`
}

// box is x, y, width and height in points.
type box [4]float64

func boxOf(r geom.Rect) box { return box{r.X.Points(), r.Y.Points(), r.W.Points(), r.H.Points()} }

// mark is a run of text or a whole picture, and where it came from.
type mark struct {
	source               diag.Span
	from                 *diag.Origin
	tag                  *frame.Tag
	box                  geom.Rect
	text                 string
	isPicture, isContent bool
}

func (m mark) isMade() bool { return m.from != nil && m.from.Made != diag.NotMade }

// marks lists what can be pointed at on a page, in painting order.
func marks(page *frame.Page) (found []mark) {
	for placed := range frame.Walk(page.Items) {
		text, isText := placed.Item.(*frame.Text)
		isPicture := placed.Purpose == frame.Artwork || placed.Purpose == frame.Barcode
		if placed.Source.File == "" || !isText && !isPicture {
			continue
		}
		m := mark{source: placed.Source, from: placed.From, tag: placed.Tag, isPicture: isPicture, isContent: placed.Tag != nil}
		m.box = placed.Bounds().Intersect(page.Size.Rect())
		if placed.Clipped {
			m.box = m.box.Intersect(placed.Clip)
		}
		switch last := len(found) - 1; {
		case m.box.W <= 0 || m.box.H <= 0:
		case !isPicture:
			m.text = text.Text
			found = append(found, m)
		case last >= 0 && found[last].isPicture && lineOf(found[last].source) == lineOf(m.source):
			found[last].box = found[last].box.Union(m.box)
		default:
			found = append(found, m)
		}
	}
	return found
}

func lineOf(at diag.Span) diag.Span { return diag.Span{File: at.File, Line: at.Line} }

// passages joins marks that follow one another from the same line. Words among them that are written
// elsewhere have a passage of their own too, which comes later and so lies on top.
func (s *snapshot) passages(page *frame.Page) []passage {
	found := []passage{}
	isOwn := func(m mark) bool { return m.from == nil }
	for line := range stretches(marks(page), func(a, b mark) bool { return lineOf(a.source) == lineOf(b.source) && a.isPicture == b.isPicture }) {
		if slices.ContainsFunc(line, isOwn) {
			found = append(found, join(line, func(m mark) diag.Span { return m.source }))
		}
		for words := range stretches(line, haveOneOrigin) {
			if isOwn(words[0]) {
				continue
			}
			p := join(words, func(m mark) diag.Span { return s.homeOf(m.source, m.from) })
			p.Asked, p.Reason = s.askerOf(words[0].from), reasons[words[0].from.Made]
			if p.Text != "" || words[0].isPicture {
				found = append(found, p)
			}
		}
	}
	return found
}

func haveOneOrigin(a, b mark) bool {
	if a.from == nil || b.from == nil {
		return a.from == b.from
	}
	return a.from.Made == b.from.Made && lineOf(a.from.Home) == lineOf(b.from.Home) && slices.Equal(a.from.Lookups, b.from.Lookups)
}

// stretches cuts marks wherever one is not like the first of its stretch.
func stretches(all []mark, areAlike func(first, other mark) bool) iter.Seq[[]mark] {
	return func(yield func([]mark) bool) {
		for len(all) > 0 {
			count := 1
			for count < len(all) && areAlike(all[0], all[count]) {
				count++
			}
			if !yield(all[:count]) {
				return
			}
			all = all[count:]
		}
	}
}

// join makes one passage of some runs, given where each is written.
func join(runs []mark, written func(mark) diag.Span) passage {
	var words strings.Builder
	var boxes []geom.Rect
	var columns []int
	for i, run := range runs {
		column := written(run).Column
		switch last, before := len(boxes)-1, words.String(); {
		case last >= 0 && adjoins(boxes[last], run.box) && run.isMade() != runs[i-1].isMade():
			// A key and the words beside it are different cells.
		case last >= 0 && adjoins(boxes[last], run.box):
			run.box, column = run.box.Union(boxes[last]), columns[last]
			boxes, columns = boxes[:last], columns[:last]
		case last >= 0 && run.box.X > boxes[last].Right():
			words.WriteString(" · ") // It is the next cell of a row.
		case !strings.HasSuffix(before, frame.SoftHyphen) && !strings.HasSuffix(before, "-"):
			words.WriteByte(' ')
		}
		boxes, columns = append(boxes, run.box), append(columns, column)
		words.WriteString(run.text)
	}
	joined := passage{
		File: written(runs[0]).File, Line: written(runs[0]).Line, Columns: columns, IsContent: runs[0].isContent,
		Text: strings.Join(strings.Fields(strings.ReplaceAll(words.String(), frame.SoftHyphen, "")), " "),
	}
	for _, r := range boxes {
		joined.Boxes = append(joined.Boxes, boxOf(r))
	}
	return joined
}

// adjoins reports whether b goes on where a ends, on the same printed line.
func adjoins(a, b geom.Rect) bool { return follows(a, b, geom.Pt) }

func follows(a, b geom.Rect, widestGap geom.Length) bool {
	return (b.X-a.Right()).Abs() < widestGap && (a.Center().Y-b.Center().Y).Abs() < max(a.H, b.H)/2
}

// followLines gives passages of older pages the lines at which their words now stand.
func followLines(found []passage, old, latest *snapshot) {
	lineMaps := map[string]func(int) int{}
	follow := func(file string, line *int) {
		was, is := old.Source(file), latest.Source(file)
		if lineMaps[file] == nil && was != nil && is != nil {
			lineMaps[file] = draft.LineMap(was.Text, is.Text)
		}
		if moved := lineMaps[file]; moved != nil && *line > 0 {
			*line = moved(*line)
		}
	}
	for i, p := range found {
		follow(p.File, &found[i].Line)
		if p.Asked != nil {
			follow(p.Asked.File, &p.Asked.Line)
		}
	}
}

// indexLines maps each line of a file to the faces that print it.
func indexLines(faces []*face) map[diag.Span][]*face {
	index := map[diag.Span][]*face{}
	for _, f := range faces {
		add := func(at diag.Span) {
			if on := index[lineOf(at)]; at.Line > 0 && (len(on) == 0 || on[len(on)-1] != f) {
				index[lineOf(at)] = append(on, f)
			}
		}
		for placed := range frame.WalkOutsideArt(f.page.Items) {
			add(placed.Source)
			if placed.From != nil {
				add(placed.From.Home)
			}
		}
	}
	return index
}
