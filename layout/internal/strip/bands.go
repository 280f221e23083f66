package strip

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/region"
)

// ColumnsOf copies a band's strips into its columns. parent is the tag that they stand under.
// Where a float has left its place, it leaves a stand-in for the reading order.
func ColumnsOf(band region.Band, all []Strip, parent *frame.Tag) [][]Strip {
	columns := make([][]Strip, len(band.Columns))
	for c, placed := range band.Columns {
		columns[c] = make([]Strip, 0, len(placed))
		for i, at := range placed {
			s := all[at.Index]
			s.Space = at.Space
			if at.Dropped {
				s = Strip{Cargo: Cargo{Anchors: s.Anchors}}
			}
			columns[c] = append(columns[c], s)
			if next := at.Index + 1; next < len(all) && all[next].Float != nil && (i+1 == len(placed) || placed[i+1].Index != next) {
				columns[c] = append(columns[c], Strip{Items: StandIns(all[next:next+all[next].Float.Len], parent)})
			}
		}
	}
	return columns
}

// StackBands draws a page's bands one under another, and shares out spare height among those that can use it.
func StackBands(bands []region.Band, all []Strip, parent *frame.Tag, spare geom.Length) Stacked {
	columns := make([][][]Strip, len(bands))
	wholes := make([]Strip, len(bands))
	for i, band := range bands {
		columns[i] = ColumnsOf(band, all, parent)
		if len(bands) > 1 {
			wholes[i] = Merge(band.Height, nil, columns[i]...)
		}
	}
	extras := share(wholes, spare)
	if len(bands) == 1 {
		extras[0] = spare
	}
	var out Stacked
	for i, band := range bands {
		top := out.Height + band.Space
		for c, column := range columns[i] {
			room := extras[i]
			set := all[band.Columns[c][0].Index].Columns
			if set == nil {
				out.addAt(Stack(column, room), 0, top)
				continue
			}
			// A picture in a short column grows, but is given no air: the columns' text would not end level anyway.
			if wants, greedy := Stretch(column); greedy {
				room += band.Height - Height(column)
			} else {
				room = min(room+band.Height-Height(column), wants)
			}
			out.addAt(Stack(column, room), set.Pitch*geom.Length(c), top)
		}
	}
	return out
}

// addAt adds what another stack drew, with its origin moved.
func (s *Stacked) addAt(other Stacked, x, y geom.Length) {
	if x == 0 && y == 0 {
		s.Items = append(s.Items, other.Items...)
	} else {
		s.Items = append(s.Items, frame.Move(x, y, other.Items...))
	}
	for _, anchor := range other.Anchors {
		s.Anchors = append(s.Anchors, frame.Anchor{Name: anchor.Name, Y: y + anchor.Y})
	}
	for _, r := range other.PageBackdrops {
		s.PageBackdrops = append(s.PageBackdrops, BackdropExtent{r.Backdrop, y + r.Top, y + r.Bottom})
	}
	s.Height = max(s.Height, y+other.Height)
}

// Tallest is the height of the tallest of some columns. It is 0 only if every column is empty, though strips may have no height.
func Tallest(columns [][]Strip) (height geom.Length) {
	for _, column := range columns {
		if len(column) > 0 {
			height = max(height, Height(column), 1)
		}
	}
	return height
}

// Row makes one strip of columns. A box that is alone in its column, or nearly fills it out, grows to the common foot.
// Each column is moved right from the one before by pitch.
func Row(columns [][]Strip, pitch geom.Length) Strip {
	height := Tallest(columns)
	row := Merge(height, func(extra geom.Length) []frame.Item {
		var out Stacked
		for i, column := range columns {
			spare := height + extra - Height(column)
			last := len(column) - 1
			isNearlyFull := spare < height/4
			if last >= 0 && column[last].Flex != nil && (last == 0 || isNearlyFull) {
				column = slices.Clone(column)
				column[last].Flex = &Flex{Wants: column[last].Flex.Wants, Greedy: true, Draw: column[last].Flex.Draw}
			}
			out.addAt(Stack(column, spare), pitch*geom.Length(i), 0)
		}
		return out.Items
	}, columns...)
	row.Headed = len(columns[0]) > 0 && columns[0][0].StartsSection()
	if row.Landmark == TableEnd {
		// What stands beside a table ends level with it.
		row.Flex.Wants = 0
		row.Flex.Greedy = false
	}
	return row
}
