package svg

import (
	"math"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/internal/filter"
)

// readFunction makes the graph of one of CSS's filter functions, for items. It reports false if it makes no sense.
func (g *filterReader) readFunction(user *node, name, arguments string, items []frame.Item) bool {
	// A blur shows for about this many standard deviations.
	const blurReach = 3
	back, _ := g.at.transform.Inverse()
	reach := back.Bounds(frame.Reach(items...))
	spreadBy := func(margin float64) {
		g.Region = inUnits(reach.Inset(-units(margin)))
		g.area = g.Region
	}
	spreadBy(0)
	s := scanner{text: arguments, em: g.at.size}
	amount := 1.0
	if name != "blur" && name != "drop-shadow" && name != "hue-rotate" && s.more() {
		amount = max(s.fraction(), 0)
	}
	recolor := filter.Scaled(1, 0)
	switch name {
	case "blur":
		deviation := max(s.length(0).In(unit), 0)
		spreadBy(blurReach * deviation)
		g.add(filter.Blur{X: deviation, Y: deviation}, filter.Source)
		return s.done()
	case "drop-shadow":
		color, lengths, ok := g.shadowIn(user, arguments)
		across, down, deviation := lengths[0], lengths[1], lengths[2]
		spreadBy(blurReach*deviation + max(math.Abs(across), math.Abs(down)))
		g.addShadow(filter.Source, filter.Blur{X: deviation, Y: deviation}, filter.Offset{X: across, Y: down}, colorOf(color, 1))
		return ok
	case "brightness":
		recolor = filter.Scaled(amount, 0)
	case "contrast":
		recolor = filter.Scaled(amount, (1-amount)/2)
	case "invert":
		recolor = filter.Scaled(1-2*clamp(amount), clamp(amount))
	case "opacity":
		recolor[3][3] = clamp(amount)
	case "saturate":
		recolor = filter.Saturated(amount)
	case "grayscale":
		recolor = filter.Saturated(1 - clamp(amount))
	case "sepia":
		recolor = filter.Sepia(clamp(amount))
	case "hue-rotate":
		recolor = filter.HueTurned(s.angle())
	default:
		return false
	}
	g.add(recolor, filter.Source)
	return s.done()
}

// shadowIn reads an offset across, one down and perhaps a blur, with a colour before or after them.
func (g *filterReader) shadowIn(user *node, arguments string) (color tint, lengths [3]float64, ok bool) {
	count, depth := 0, 0
	var rest []string
	for word := range strings.FieldsSeq(arguments) {
		if length, isLength := g.at.measure(word); isLength && depth == 0 && count < len(lengths) {
			lengths[count], count = length.In(unit), count+1
		} else {
			rest = append(rest, word)
		}
		depth += strings.Count(word, "(") - strings.Count(word, ")")
	}
	color, ok = g.at.color, true
	if written := strings.Join(rest, " "); written != "" && !strings.EqualFold(written, "currentColor") {
		color, ok = readColor(g.sheet.resolved(user, written))
	}
	return color, lengths, ok && count >= 2 && lengths[2] >= 0
}
