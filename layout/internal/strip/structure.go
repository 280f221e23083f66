package strip

import (
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Untagged copies items as decoration, so that a screen reader meets them only once.
func Untagged(items []frame.Item) []frame.Item {
	copies := make([]frame.Item, 0, len(items))
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Text:
			text := *item
			text.Tag = nil
			copies = append(copies, &text)
		case *frame.Group:
			group := *item
			group.Tag = nil
			if group.Purpose != frame.Artwork {
				group.Items = Untagged(group.Items)
			}
			copies = append(copies, &group)
		case *frame.Link:
		default:
			copies = append(copies, item)
		}
	}
	return copies
}

// StandIns hold the places in the reading order, below parent, of strips that are drawn later.
func StandIns(later []Strip, parent *frame.Tag) (holders []frame.Item) {
	var last *frame.Tag
	for placed := range frame.Walk(Stack(later, 0).Items) {
		tag := placed.Tag
		for tag != nil && tag.Parent != parent {
			tag = tag.Parent
		}
		if tag != nil && tag != last {
			holders = append(holders, Placeholder(tag))
			last = tag
		}
	}
	return holders
}

// Placeholder holds the place of an empty cell in the structure.
func Placeholder(tag *frame.Tag) frame.Item {
	return &frame.Group{Meta: frame.Meta{Tag: tag}, Transform: geom.Identity()}
}
