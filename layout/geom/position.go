package geom

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Position is a corner of a box, the middle of an edge, or with the zero value, its centre.
// Across is -1 at the left and 1 at the right; Down is -1 at the top and 1 at the bottom.
type Position struct{ Across, Down int8 }

// PositionNames lists the positions, row by row.
func PositionNames() []string {
	return []string{"top-left", "top", "top-right", "left", "center", "right", "bottom-left", "bottom", "bottom-right"}
}

// ParsePosition reads one of PositionNames, which may have a space for its hyphen, and "centre" or "middle" for "center".
func ParsePosition(text string) (position Position, found bool) {
	name := strings.Join(strings.Fields(strings.ToLower(text)), "-")
	if name == "centre" || name == "middle" {
		name = "center"
	}
	i := slices.Index(PositionNames(), name)
	if i < 0 {
		return Position{}, false
	}
	return Position{Across: int8(i%3 - 1), Down: int8(i/3 - 1)}, true
}

// Place returns a box of a size at a position in r.
func (r Rect) Place(size Size, at Position) Rect {
	return Rect{
		X: r.X + (r.W-size.W)*Length(at.Across+1)/2,
		Y: r.Y + (r.H-size.H)*Length(at.Down+1)/2,
		W: size.W, H: size.H,
	}
}

// Turn is an angle in degrees, clockwise, from 0 up to but not including 360.
type Turn float64

// The turns that keep a box square to its page.
const (
	QuarterRight Turn = 90
	HalfTurn     Turn = 180
	QuarterLeft  Turn = 270
)

// UnmarshalText reads "left" or "right" for a quarter turn, or a number of degrees, which is negative for anticlockwise.
func (t *Turn) UnmarshalText(text []byte) error {
	number := strings.NewReplacer("left", "-90", "right", "90", "−", "-", "–", "-", ",", ".", "degrees", "", "deg", "", "°", "").
		Replace(strings.ToLower(string(text)))
	degrees, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || math.IsNaN(degrees) || math.Abs(degrees) > 360 {
		return fmt.Errorf(`%q is no turn: write "left", "right", or degrees clockwise from -360 to 360`, text)
	}
	*t = Turn(math.Mod(degrees+360, 360))
	return nil
}

// About turns the plane about a point.
func (t Turn) About(centre Point) Matrix { return Rotate(float64(t), centre) }

// Bounds is the room that something of a size takes once it is turned.
func (t Turn) Bounds(size Size) Size { return t.About(Point{}).Bounds(size.Rect()).Size() }
