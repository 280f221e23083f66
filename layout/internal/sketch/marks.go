package sketch

import "image"

// findMarks fills in all of a survey but its paper. It reports false if there are no marks.
func (s *Survey) findMarks(photo rows, isPaper, isOff Grid[bool]) bool {
	// A mark's soft edge is kept this many pixels beyond where it stands out from the grain.
	const edge = 2
	darkness, isColored := s.measurePixels(photo, isOff)
	s.Grain = grainOf(darkness, isPaper)
	isMark := strokes(darkness, s.Grain)
	dropStrays(isMark, darkness)

	var levels []float32
	colored := 0
	for index, marked := range isMark.Values {
		if !marked {
			continue
		}
		levels = append(levels, darkness.Values[index])
		s.Drawing = including(s.Drawing, isMark.point(index))
		if isColored.Values[index] {
			colored++
		}
	}
	if levels == nil {
		return false
	}
	// The crop leaves a hundredth of the drawing round it.
	margin := edge + max(s.Drawing.Dx(), s.Drawing.Dy())/100
	s.Drawing = s.Drawing.Inset(-margin).Intersect(image.Rectangle{Max: s.Size})

	// A photograph makes black ink dark grey. Strengthening it further than this would make pencil look like ink.
	const mostGain = 1.6
	// The gain aims to bring the darkest marks, but for a few, nearly to black.
	const allButFew, nearlyBlack = 0.95, 0.95
	s.Gain = min(max(nearlyBlack/quantile(levels, allButFew), 1), mostGain)
	// Fewer coloured pixels than a dot of crayon has are fringes of the lens.
	const leastColored = 24
	s.IsGray = colored < leastColored

	s.NearMarks = make([]byte, (len(isMark.Values)+7)/8)
	for index, isNear := range grown(isMark, edge).Values {
		if isNear {
			s.NearMarks[index/8] |= 1 << (index % 8)
		}
	}
	return true
}

// cellAt is the index of the cell that holds a pixel.
func cellAt(cells Grid[bool], p image.Point) int { return p.Y/cellSide*cells.Size.X + p.X/cellSide }

// measurePixels gives the most that each pixel on the sheet takes from any primary of the paper, and whether that is clearly a colour.
func (s *Survey) measurePixels(photo rows, isOff Grid[bool]) (darkness Grid[float32], isColored Grid[bool]) {
	const leastChroma = 0.12
	darkness, isColored = newGrid[float32](s.Size), newGrid[bool](s.Size)
	paper := newPaperRow(s.Paper, centres(s.Size.X, 0, float64(s.Size.X), s.Size.X))
	for y := range s.Size.Y {
		paper.moveTo(float32(y) + 0.5)
		for x, color := range photo.row(y) {
			if isOff.Values[cellAt(isOff, image.Pt(x, y))] {
				continue
			}
			taken := color.against(paper.at(x))
			darkness.Values[y*s.Size.X+x] = taken.most()
			isColored.Values[y*s.Size.X+x] = taken.colorfulness() == 1 && taken.most()-taken.least() > leastChroma
		}
	}
	return darkness, isColored
}

// grainOf is a darkness that little of the bare paper reaches.
func grainOf(darkness Grid[float32], isPaper Grid[bool]) float32 {
	const leastGrain, mostGrain = 0.025, 0.25
	// Every seventh pixel is plenty, and does not keep step with the cells.
	const stride = 7
	levels := []float32{0}
	for index := 0; index < len(darkness.Values); index += stride {
		if isPaper.Values[cellAt(isPaper, darkness.point(index))] {
			levels = append(levels, darkness.Values[index])
		}
	}
	const allButFew, headroom = 0.95, 1.5
	return min(max(headroom*quantile(levels, allButFew), leastGrain), mostGrain)
}

// strokes finds the pixels darker than the grain that join up into something. A faint line is kept for its length and a dot for
// its darkness, where a fleck of the paper has neither. Lesser marks are kept only among greater ones, as the grain of shading is.
func strokes(darkness Grid[float32], grain float32) Grid[bool] {
	// What the pixels of a lesser and of a greater mark add up to, beyond the grain; and how many cells may part the two.
	const lesserInk, greaterInk, reach = 0.4, 4, 2
	isDark := newGrid[bool](darkness.Size)
	for index, level := range darkness.Values {
		isDark.Values[index] = level > grain
	}
	isStroke, hasGreater := newGrid[bool](darkness.Size), newGrid[bool](cellsOver(darkness.Size))
	for region := range regions(isDark, nil) {
		var ink float32
		var bounds image.Rectangle
		for _, index := range region {
			ink += darkness.Values[index] - grain
			bounds = including(bounds, darkness.point(index))
		}
		if ink < lesserInk || runsAlongEdge(bounds, darkness.Size) {
			continue
		}
		for _, index := range region {
			isStroke.Values[index] = true
			if ink >= greaterInk {
				hasGreater.Values[cellAt(hasGreater, darkness.point(index))] = true
			}
		}
	}
	keepWithin(isStroke, grown(hasGreater, reach))
	return isStroke
}

func including(r image.Rectangle, p image.Point) image.Rectangle {
	return r.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
}

// runsAlongEdge tells a long sliver at the photograph's very edge, which is the sheet's own edge or a glimpse of the table.
func runsAlongEdge(mark image.Rectangle, size image.Point) bool {
	// The edge is one part in edgeParts of the longer side, and a sliver is over sliverRatio times as long as it is wide.
	const edgeParts, sliverRatio = 25, 8
	inner := image.Rectangle{Max: size}.Inset(max(size.X, size.Y) / edgeParts)
	return !mark.Overlaps(inner) && max(mark.Dx(), mark.Dy()) > sliverRatio*min(mark.Dx(), mark.Dy())
}

// keepWithin clears the marks outside some cells.
func keepWithin(isMark, cells Grid[bool]) {
	for index, marked := range isMark.Values {
		isMark.Values[index] = marked && cells.Values[cellAt(cells, isMark.point(index))]
	}
}

// dropStrays clears the slight marks that lie far from all others, such as dust, which would spoil the crop.
func dropStrays(isMark Grid[bool], darkness Grid[float32]) {
	// Marks belong together within twice reach cells. A group is slight if it has less ink than so many black pixels, and than such a share of all.
	const reach, mostInk, mostShare = 3, 30, 0.01
	size := cellsOver(isMark.Size)
	ink, hasInk := newGrid[float32](size), newGrid[bool](size)
	var total float32
	for index, marked := range isMark.Values {
		if marked {
			at := cellAt(hasInk, isMark.point(index))
			ink.Values[at] += darkness.Values[index]
			hasInk.Values[at] = true
			total += darkness.Values[index]
		}
	}
	belongs := newGrid[bool](size)
	for group := range regions(grown(hasInk, reach), nil) {
		var own float32
		for _, at := range group {
			own += ink.Values[at]
		}
		for _, at := range group {
			belongs.Values[at] = own >= min(mostInk, mostShare*total)
		}
	}
	keepWithin(isMark, belongs)
}
