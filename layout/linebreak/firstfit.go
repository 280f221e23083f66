package linebreak

import "zinedeck/layout/geom"

// FirstFit fills each line in turn with as much as fits. It is quick, and gives the fewest lines.
func FirstFit(items []Item, m Measure) []Line {
	memory := workspaces.Get().(*workspace)
	defer workspaces.Put(memory)
	memory.points = breakpoints(items, memory.points)
	points := memory.points
	var lines []Line
	for from := 0; from < len(points)-1; {
		to := from + 1
		for to < len(points)-1 && items[points[to].item].Kind != Forced &&
			fit(items, &points[from], &points[to+1], m, len(lines)).Ratio >= -1 {
			to++
		}
		lines = append(lines, fit(items, &points[from], &points[to], m, len(lines)))
		from = to
	}
	return lines
}

// Count is how many lines FirstFit gives items that neither shrink nor hang. It allocates
// nothing, since a table asks it of every cell at many widths.
func Count(items []Item, width geom.Length) (lines int) {
	// line is the width since the line began, and word that since the last place to break.
	var line, word geom.Length
	for i := range items {
		item := &items[i]
		if item.Kind == Box {
			line, word = line+item.Width, word+item.Width
			continue
		}
		end := line
		if item.Kind == Penalty {
			end += item.Width
		}
		if end > width && line > word && word > 0 {
			lines, line = lines+1, word
		}
		word = 0
		switch item.Kind {
		case Glue:
			line += item.Width
		case Forced:
			lines, line = lines+1, 0
		case Box, Penalty:
		}
	}
	return lines
}
