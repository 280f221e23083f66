package sketch

import (
	"cmp"
	"image"
	"slices"
)

// cellSide is in pixels of the surveyed copy. A cell is wider than a line, and narrower than a shadow's soft edge.
const cellSide = 8

// Differences between colours, as shares. Light changes by small steps and keeps its hue, where a mark does neither.
const (
	mostLightStep, mostHueStep = 0.05, 0.025
	// A patch that lines cut off from the open paper is paper too, if it is this near what would be expected there.
	mostPatchShade, mostPatchHue = 0.07, 0.05
)

// cell is a square of the photograph.
type cell struct {
	// ground is the colour of its lighter pixels, which are paper unless it is wholly covered.
	ground Color
	// roughness is how much darker its darker pixels are, as a share.
	roughness float32
}

// cellsOver is how many cells cover a size in pixels.
func cellsOver(size image.Point) image.Point {
	return size.Add(image.Pt(cellSide-1, cellSide-1)).Div(cellSide)
}

func measureCells(photo rows) Grid[cell] {
	cells := newGrid[cell](cellsOver(photo.size))
	band := make([][]Color, cells.Size.X)
	for y := range photo.size.Y {
		for x, color := range photo.row(y) {
			band[x/cellSide] = append(band[x/cellSide], color)
		}
		if y%cellSide == cellSide-1 || y == photo.size.Y-1 {
			for column, pixels := range band {
				cells.Values[y/cellSide*cells.Size.X+column] = cellOf(pixels)
				band[column] = pixels[:0]
			}
		}
	}
	return cells
}

func cellOf(pixels []Color) cell {
	// Sorting whole numbers is several times as quick. Each is a pixel's lightness, and below that its place.
	const places, lightnessSteps = cellSide * cellSide, 1000
	ranks := make([]int, 0, places)
	for place, color := range pixels {
		ranks = append(ranks, int(color.mean()*lightnessSteps)*places+place)
	}
	slices.Sort(ranks)
	var c cell
	for i, rank := range ranks[len(ranks)/2:] {
		c.ground = c.ground.toward(pixels[rank%places], 1/float32(i+1))
	}
	// The very darkest may be a speck, so the pixel is taken that a sixteenth are darker than.
	dark := pixels[ranks[len(ranks)/16]%places]
	lighter, _ := dark.differenceFrom(c.ground)
	c.roughness = -lighter
	return c
}

// findPaper tells which cells are bare paper: the largest smooth and light stretch, and the smooth patches that match it.
// The result has no values if there is too little.
func findPaper(cells Grid[cell]) Grid[bool] {
	// The least share of the picture that is paper, and the least that the paper's strongest primary may be.
	const leastShare, leastLight = 0.04, 0.35
	var stretches [][]int
	isGradual := func(a, b int) bool {
		lighter, hue := cells.Values[a].ground.differenceFrom(cells.Values[b].ground)
		return max(lighter, -lighter) < mostLightStep && hue < mostHueStep
	}
	for stretch := range regions(smoothCells(cells), isGradual) {
		stretches = append(stretches, slices.Clone(stretch))
	}
	if stretches == nil {
		return Grid[bool]{}
	}
	open := slices.MaxFunc(stretches, func(a, b []int) int { return cmp.Compare(paperiness(cells, a), paperiness(cells, b)) })
	isPaper, count := newGrid[bool](cells.Size), 0
	accept := func(stretch []int) {
		count += len(stretch)
		for _, index := range stretch {
			isPaper.Values[index] = true
		}
	}
	accept(open)
	// Each round reaches patches further in, since those already found make the expectation there better.
	const rounds = 3
	for range rounds {
		expected := spreadPaper(cells, isPaper)
		for _, stretch := range stretches {
			if !isPaper.Values[stretch[0]] && matches(cells, stretch, expected) {
				accept(stretch)
			}
		}
	}
	if float32(count) < leastShare*float32(len(cells.Values)) || meanGround(cells, open).most() < leastLight {
		return Grid[bool]{}
	}
	return isPaper
}

// smoothCells finds those that are little rougher than the smoothest fifth, which sets how grainy this paper is.
func smoothCells(cells Grid[cell]) Grid[bool] {
	const leastLimit, mostLimit = 0.025, 0.2
	roughness := make([]float32, len(cells.Values))
	for i, c := range cells.Values {
		roughness[i] = c.roughness
	}
	const smoothestShare = 0.2
	limit := min(max(2*quantile(roughness, smoothestShare), leastLimit), mostLimit)
	isSmooth := newGrid[bool](cells.Size)
	for i, c := range cells.Values {
		isSmooth.Values[i] = c.roughness <= limit
	}
	return isSmooth
}

// quantile sorts the values, of which there must be some.
func quantile(values []float32, share float64) float32 {
	slices.Sort(values)
	return values[int(share*float64(len(values)-1))]
}

func meanGround(cells Grid[cell], stretch []int) Color {
	var mean Color
	for i, index := range stretch {
		mean = mean.toward(cells.Values[index].ground, 1/float32(i+1))
	}
	return mean
}

// paperiness weighs a stretch's size by its whiteness, so steeply that a sheet outweighs the larger table that it lies on.
func paperiness(cells Grid[cell], stretch []int) float32 {
	white := meanGround(cells, stretch).least()
	return float32(len(stretch)) * white * white * white * white
}

// matches reports whether a third of a stretch, or more, has the hue that paper would have there and is not much darker.
// The rest of it may lie in a shadow that deepens.
func matches(cells Grid[cell], stretch []int, expected Grid[Color]) bool {
	alike := 0
	for _, index := range stretch {
		lighter, hue := cells.Values[index].ground.differenceFrom(expected.Values[index])
		if lighter > -mostPatchShade && hue < mostPatchHue+max(lighter, 0)/2 {
			alike++
		}
	}
	return 3*alike >= len(stretch)
}

// spreadPaper carries the colour of the bare cells smoothly in under the rest.
func spreadPaper(cells Grid[cell], isPaper Grid[bool]) Grid[Color] {
	// Nothing is divided by less.
	const darkest = 0.02
	paper := newGrid[Color](cells.Size)
	for i, c := range cells.Values {
		paper.Values[i] = Color{max(c.ground[0], darkest), max(c.ground[1], darkest), max(c.ground[2], darkest)}
	}
	fillGaps(paper, isPaper)
	return paper
}

// fillGaps gives each unknown place the mean of its neighbours. Doing so at half the size first, and so on down,
// crosses a wide gap in a few steps. Some place must be known.
func fillGaps(colors Grid[Color], isKnown Grid[bool]) {
	const relaxations = 8
	if !slices.Contains(isKnown.Values, false) {
		return
	}
	half := colors.Size.Add(image.Pt(1, 1)).Div(2)
	coarse, isCoarseKnown, counts := newGrid[Color](half), newGrid[bool](half), newGrid[float32](half)
	parentOf := func(index int) int {
		p := colors.point(index).Div(2)
		return p.Y*half.X + p.X
	}
	var gaps []int
	for index, color := range colors.Values {
		if !isKnown.Values[index] {
			gaps = append(gaps, index)
			continue
		}
		parent := parentOf(index)
		counts.Values[parent]++
		coarse.Values[parent] = coarse.Values[parent].toward(color, 1/counts.Values[parent])
		isCoarseKnown.Values[parent] = true
	}
	fillGaps(coarse, isCoarseKnown)
	for _, index := range gaps {
		colors.Values[index] = coarse.Values[parentOf(index)]
	}
	for range relaxations {
		for _, index := range gaps {
			var mean Color
			var count float32
			for other := range colors.around(index, 1) {
				count++
				mean = mean.toward(colors.Values[other], 1/count)
			}
			colors.Values[index] = mean
		}
	}
}

// paperRow gives the paper's colour along one row of pixels, between the middles of the cells.
type paperRow struct {
	paper Grid[Color]
	// xs is where each pixel is in the surveyed copy, and cells the paper at the row's height under each column of cells.
	xs    []float32
	cells []Color
}

func newPaperRow(paper Grid[Color], xs []float32) *paperRow {
	return &paperRow{paper, xs, make([]Color, paper.Size.X)}
}

// between returns the two cells, of so many, whose middles a position lies between, and how near it is to the second.
func between(position float32, cells int) (first, second int, share float32) {
	at := max(position/cellSide-0.5, 0)
	first = min(int(at), cells-1)
	return first, min(first+1, cells-1), at - float32(first)
}

func (r *paperRow) moveTo(y float32) {
	above, below, share := between(y, r.paper.Size.Y)
	width := r.paper.Size.X
	for x := range r.cells {
		r.cells[x] = r.paper.Values[above*width+x].toward(r.paper.Values[below*width+x], share)
	}
}

func (r *paperRow) at(x int) Color {
	left, right, share := between(r.xs[x], len(r.cells))
	return r.cells[left].toward(r.cells[right], share)
}
