package picture

// colorTable gives sRGB, times 256, on a grid of three channels. It is far quicker than the profile itself.
type colorTable struct {
	side   int
	colors [][3]uint16
}

// newColorTable asks a function for the sRGB, from 0 to 1, at each point of a grid.
func newColorTable(side int, colorAt func(x, y, z int) [3]float64) colorTable {
	t := colorTable{side, make([][3]uint16, side*side*side)}
	for i := range t.colors {
		for channel, value := range colorAt(i/side/side, i/side%side, i%side) {
			t.colors[i][channel] = uint16(min(max(value, 0), 1) * 255 * 256)
		}
	}
	return t
}

// gridStep returns the grid point at or below a level, and the way to the next out of 255.
func gridStep(level uint8, side int) (step, share int) {
	step = min(int(level)*(side-1)/255, side-2)
	return step, int(level)*(side-1) - 255*step
}

// mixColors goes a share of the way from a to b, out of 255.
func mixColors(a, b [3]int, share int) [3]int {
	return [3]int{a[0] + (b[0]-a[0])*share/255, a[1] + (b[1]-a[1])*share/255, a[2] + (b[2]-a[2])*share/255}
}

// at interpolates along the edges of a cell, taking the channel that is farthest along first.
func (t colorTable) at(pixel []uint8) [3]int {
	type axis struct{ stride, share int }
	x, xShare := gridStep(pixel[0], t.side)
	y, yShare := gridStep(pixel[1], t.side)
	z, zShare := gridStep(pixel[2], t.side)
	first, second, third := axis{t.side * t.side, xShare}, axis{t.side, yShare}, axis{1, zShare}
	if first.share < second.share {
		first, second = second, first
	}
	if second.share < third.share {
		second, third = third, second
	}
	if first.share < second.share {
		first, second = second, first
	}
	index := (x*t.side+y)*t.side + z
	a, b := &t.colors[index], &t.colors[index+first.stride]
	c, d := &t.colors[index+first.stride+second.stride], &t.colors[index+first.stride+second.stride+third.stride]
	mix := func(i int) int {
		return (int(a[i])*(255-first.share) + int(b[i])*(first.share-second.share) + int(c[i])*(second.share-third.share) + int(d[i])*third.share) / 255
	}
	return [3]int{mix(0), mix(1), mix(2)}
}
