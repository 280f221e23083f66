package contrast

import "zinedeck/layout/frame"

// repainter copies items with new colours for some runs, which it knows by their order as a survey counts them.
type repainter struct {
	colors map[int]frame.Color
	order  int
}

func (p *repainter) items(items []frame.Item) []frame.Item {
	copies := make([]frame.Item, len(items))
	// was and now belong to the run just before, whose underline follows it.
	var was, now frame.Color
	for i, item := range items {
		copies[i] = item
		switch item := item.(type) {
		case *frame.Group:
			if item.Purpose != frame.Artwork {
				group := *item
				group.Items, copies[i] = p.items(item.Items), &group
			}
		case *frame.Text:
			p.order++
			was, now = item.Color, p.colors[p.order]
			if now != (frame.Color{}) {
				text := *item
				text.Color, copies[i] = now, &text
			}
			continue
		case *frame.Path:
			if now != (frame.Color{}) && item.Fill == frame.Solid(was) {
				line := *item
				line.Fill, copies[i] = frame.Solid(now), &line
				continue
			}
		}
		now = frame.Color{}
	}
	return copies
}
