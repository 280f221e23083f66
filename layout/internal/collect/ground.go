package collect

import (
	"zinedeck/layout/contrast"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/picture"
	"zinedeck/layout/resolve"
)

// Ground is what lies under each of a chapter's pages, out to the bleed.
type Ground struct {
	Items []frame.Item
	// Color is what the text must show against.
	Color frame.Color
}

func groundOf(s *house.Shaper, zine *resolve.Zine, section *resolve.Section, parent *frame.Tag) Ground {
	chapter := section.Chapter
	var art *picture.Picture
	var meta frame.Meta
	if chapter.Art != nil {
		art = zine.Picture(chapter.Art)
		meta.Source = chapter.Art.Source
	}
	if len(chapter.Blocks) == 0 && chapter.Art != zine.Ground {
		// Art that is the whole page is content, not decoration.
		meta.Tag = &frame.Tag{Role: frame.RoleFigure, Parent: parent, Alt: section.Title}
	}
	ground := Ground{Color: groundColor(s, chapter)}
	ground.Items = s.FillPage(ground.Color, art, meta)
	if chapter.Layout != doc.TextLayout && s.Theme.Decor.Checks && len(chapter.Blocks) > 0 {
		ground.Items = append(ground.Items, chequerBand(s.Style, s.BleedBox())...)
	}
	// A stated background tells what the art is like, unless the words have been given a colour to suit the art itself.
	if chapter.Art != nil && (chapter.Background.Value == "" || chapter.TextColor.Value != "") {
		ground.Color = contrast.Average(s.Trim, ground.Items)
	}
	return ground
}

func groundColor(s *house.Shaper, chapter *doc.Chapter) frame.Color {
	if asked := chapter.Background; asked.Value != "" {
		color, err := s.Theme.Color(asked.Value)
		if err == nil {
			return color
		}
		s.Problems.Add(diag.Errorf(diag.BadSetting, asked.Source, "%v", err))
	}
	switch chapter.Layout {
	case doc.CoverLayout:
		return s.Theme.Colors.Deep
	case doc.BackLayout:
		return s.Theme.Colors.Tint
	default:
		return s.Theme.Pages.Background
	}
}

// chequerBand draws two rows of squares along the foot of the trim, and carries them on into the bleed.
func chequerBand(s *house.Style, bleed geom.Rect) []frame.Item {
	const leastSquare, percentOfMargin = 6 * geom.Pt, 36
	wanted := max(s.Theme.Margins.Bottom*percentOfMargin/100, leastSquare)
	// Whole pairs of squares let the pattern run on around the spine.
	pairs := s.Trim.W/wanted/2 + 1
	columns := 2 * pairs
	side := s.Trim.W / columns
	band := bleed.Intersect(geom.Rect{X: bleed.X, Y: s.Trim.H - 2*side, W: bleed.W, H: bleed.H})
	squares := frame.Checker(geom.Rect{Y: band.Y, W: side * columns, H: 2 * side}, band, 2)
	return []frame.Item{frame.Rectangle(band).Filled(s.Theme.Colors.Tint), squares.Filled(s.Theme.Colors.Accent)}
}
