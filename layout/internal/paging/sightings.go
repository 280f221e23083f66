package paging

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// Sightings are the things on a page that need to know which page it is.
type Sightings struct {
	Marks []*doc.IndexMark
	Links []house.Reference
}

// Sightings looks through a page as it will be drawn. So words are found wherever they have gone: in a cell, a float or a footnote.
func (p *Page) Sightings() (seen Sightings) {
	for _, s := range p.Strips {
		seen.add(strip.Stack([]strip.Strip{*s}, 0).Items)
		seen.add(strip.Stack(s.Notes, 0).Items)
		if s.Plate != nil {
			seen.add(s.Plate.Items)
		}
	}
	return seen
}

func (s *Sightings) add(items []frame.Item) {
	for placed := range frame.WalkOutsideArt(items) {
		switch item := placed.Item.(type) {
		case *frame.Link:
			s.Links = append(s.Links, house.Reference{Source: placed.Source, Anchor: item.Anchor})
		case *frame.Text:
			// What has no tag is an echo, such as a table's repeated head.
			for mark := item.Index; mark != nil && placed.Tag != nil; mark = mark.Next {
				s.Marks = append(s.Marks, mark)
			}
		}
	}
}
