package sketch

import (
	"image"
	"slices"
)

// surroundings finds the cells that are off the sheet, such as the table. A sheet is convex, or nearly: so they are those
// beyond the outline of all the cells in which paper shows, and the covered cells just inside it, where the sheet curls.
func surroundings(showsPaper Grid[bool]) Grid[bool] {
	// In cells: how far a curl may reach, and the width of the sheet's edge with its shadow.
	const mostCurl, edgeWidth = 6, 2
	var corners []image.Point
	for index, shows := range showsPaper.Values {
		if shows {
			corners = append(corners, showsPaper.point(index))
		}
	}
	outline := convexHull(corners)
	isOff := newGrid[bool](showsPaper.Size)
	for index := range isOff.Values {
		isOff.Values[index] = !encloses(outline, isOff.point(index))
	}
	for range mostCurl {
		for index, isBeside := range grown(isOff, 1).Values {
			isOff.Values[index] = isOff.Values[index] || isBeside && !showsPaper.Values[index]
		}
	}
	return grown(isOff, edgeWidth)
}

// isMostlyCovered tells a painting or a scene, in which some pale patch was taken for paper, from a drawing.
func isMostlyCovered(showsPaper, isOff Grid[bool]) bool {
	const leastShare = 0.4
	var sheet, showing float64
	for index, shows := range showsPaper.Values {
		if isOff.Values[index] {
			continue
		}
		sheet++
		if shows {
			showing++
		}
	}
	return showing <= leastShare*sheet
}

// sheetCells finds the cells in which paper shows, if only between lines. A few that stand apart are glints on the table.
func sheetCells(cells Grid[cell], paper Grid[Color]) Grid[bool] {
	const mostShade, mostHue, leastShare = 0.15, 0.1, 0.002
	shows := newGrid[bool](cells.Size)
	for index, c := range cells.Values {
		lighter, hue := c.ground.differenceFrom(paper.Values[index])
		shows.Values[index] = lighter > -mostShade && hue < mostHue
	}
	sheet := newGrid[bool](cells.Size)
	for region := range regions(shows, nil) {
		for _, index := range region {
			sheet.Values[index] = float64(len(region)) >= leastShare*float64(len(cells.Values))
		}
	}
	return sheet
}

// turn is positive if going from a by b to c bends one way, negative if the other, and 0 if it is straight.
func turn(a, b, c image.Point) int { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

// convexHull is Andrew's monotone chain, for points that are in reading order. Every bend of the result is positive.
func convexHull(points []image.Point) []image.Point {
	var hull []image.Point
	for range 2 {
		start := len(hull)
		for _, p := range points {
			for len(hull) >= start+2 && turn(hull[len(hull)-2], hull[len(hull)-1], p) <= 0 {
				hull = hull[:len(hull)-1]
			}
			hull = append(hull, p)
		}
		slices.Reverse(points)
	}
	return hull
}

func encloses(hull []image.Point, p image.Point) bool {
	for i, corner := range hull {
		if turn(corner, hull[(i+1)%len(hull)], p) < 0 {
			return false
		}
	}
	return true
}
