package tables

import (
	"regexp"
	"slices"

	"zinedeck/layout/deck"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// dieFace is the outline by which a die is known, in hundredths of a box.
type dieFace struct {
	// corners is nil for a cube.
	corners [][2]hundredths
	// width is that of the box, in hundredths of its height.
	// drop is how far below the middle its number stands, and room how much of the width that may take.
	width, drop, room hundredths
}

func faceOf(sides int) dieFace {
	switch sides {
	case 4:
		return dieFace{corners: [][2]hundredths{{50, -4}, {100, 96}, {0, 96}}, width: 116, drop: 13, room: 50}
	case 8:
		return dieFace{corners: [][2]hundredths{{50, -4}, {100, 50}, {50, 104}, {0, 50}}, width: 104, room: 55}
	case 10, 100, 1000:
		return dieFace{corners: [][2]hundredths{{50, -4}, {100, 40}, {100, 68}, {50, 104}, {0, 68}, {0, 40}}, width: 108, drop: 3, room: 80}
	case 12:
		return dieFace{corners: [][2]hundredths{{50, -2}, {100, 37}, {81, 100}, {19, 100}, {0, 37}}, width: 108, drop: 4, room: 70}
	case 20:
		return dieFace{corners: [][2]hundredths{{50, -3}, {100, 24}, {100, 76}, {50, 103}, {0, 76}, {0, 24}}, width: 96, room: 80}
	}
	return dieFace{width: 92, room: 78}
}

func (f dieFace) shape(box geom.Rect) (shape frame.Shape) {
	if f.corners == nil {
		inset, radius := box.H*4/100, box.H/5
		return frame.Rounded(box.Inset(inset), radius)
	}
	for i, corner := range f.corners {
		x, y := box.X+corner[0].of(box.W), box.Y+corner[1].of(box.H)
		if i == 0 {
			shape.Move(x, y)
		} else {
			shape.Line(x, y)
		}
	}
	shape.Close()
	return shape
}

// keyPiece matches a number, with a minus that starts its key or follows a space, or else what stands between numbers.
var keyPiece = regexp.MustCompile(`^(?:(−?\d+)|[^\d][^\d−]*)`)

// diceKeys draws each number of a key on a die, and the dash of a band between two. The keys are centred on one another.
func (k keyPainter) diceKeys(style theme.Style) []typeset.Line {
	throw := k.view.Domain().Throw()
	style.Color = colorOf(k.pen.Theme, deck.All)
	style.Leading = style.Leading * 14 / 15
	keys := make([]typeset.Line, len(k.view.rows))
	widest := geom.Length(0)
	for r, row := range k.view.rows {
		key := &keys[r]
		tag := k.tags[r].Child(frame.RoleRowHeader)
		key.Height = style.Leading
		for rest := row.Key; rest != ""; {
			match := keyPiece.FindStringSubmatch(rest)
			piece := k.pen.Label(keyText(match[0], row.Source), style, tag)
			gap := style.Size / 8
			rest = rest[len(match[0]):]
			if match[1] != "" {
				gap = 0
				if !k.pen.Theme.Decor.PlainRolls {
					piece = k.onDie(piece, throw, style.Color)
				}
			}
			key.Items = append(key.Items, frame.Move(key.Width+gap, 0, piece.Items...))
			key.Width += piece.Width + 2*gap
		}
		widest = max(widest, key.Width)
	}
	for r, key := range keys {
		keys[r].Items = []frame.Item{frame.Move((widest-key.Width)/2, 0, key.Items...)}
		keys[r].Width = widest
	}
	return keys
}

// onDie puts a number on a die. One that takes several dice has a second behind it.
func (k keyPainter) onDie(number typeset.Line, throw deck.Throw, color frame.Color) typeset.Line {
	const cube = 6
	face, height := faceOf(cube), number.Height
	if len(throw.Sides) > 0 {
		face = faceOf(slices.Max(throw.Sides))
	}
	box := geom.Rect{W: max(face.width.of(height), number.Width*100/geom.Length(face.room)), H: height}
	if face.corners == nil {
		box.W = max(box.W, height)
	}
	die := typeset.Line{Width: box.W, Height: height}
	if len(throw.Sides) > 1 {
		// The two stand about the place of one: the second further right, and a little higher.
		right, up := height/7, height/14
		behind := box
		behind.X, behind.Y = right, -up
		box.Y = up / 2
		die.Width += behind.X
		die.Items = []frame.Item{k.keyOutline(face.shape(behind), color)}
	}
	die.Items = append(die.Items, k.keyOutline(face.shape(box), color), frame.Move((box.W-number.Width)/2, box.Y+face.drop.of(height), number.Items...))
	return die
}
