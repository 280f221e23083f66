package collect

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/resolve"
)

// markFloat lets the strips of a table or picture float. How far is settled once the chapter is built.
func markFloat(block doc.Block, added []strip.Strip, a house.Area) {
	float := &strip.Float{Run: region.Run{Len: len(added), Below: 2 * a.HalfLine(), Closed: max(added[0].Space-a.HalfLine(), a.HalfLine())}}
	switch block := block.(type) {
	case *doc.Figure:
		if block.Place != doc.InFlow || added[0].Reach > 0 || added[0].Plate != nil {
			return
		}
		float.Kind = strip.FloatingPicture
	case *doc.Table, *resolve.Table:
		float.Kind = strip.FloatingTable
	default:
		return
	}
	added[0].Float = float
}
