package price

import (
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/strip"
)

// PartedTables gives, for a break above each strip, the end of the table that it parts from its instructions, or 0.
// A table's instructions are the text from its heading on, or failing that the last paragraph, if a spread can hold both.
func PartedTables(strips []strip.Strip, pageHeight geom.Length) []int {
	spread := strip.HeldByASpread(pageHeight)
	parted := make([]int, len(strips)+1)
	heading, prose := -1, -1
	tops := make([]geom.Length, len(strips)+1)
	for i := range strips {
		tops[i+1] = tops[i] + strips[i].Extent()
		if strips[i].Tie == strip.NewPage {
			prose = -1
		}
		switch strips[i].Landmark {
		case strip.HeadingStart:
			heading, prose = i, -1
		case strip.ProseStart:
			prose = i
		case strip.TableEnd:
			if strips[i].Headed {
				heading, prose = -1, -1
			}
			for _, start := range [...]int{heading, prose} {
				if start >= 0 && tops[i+1]-tops[start] <= spread {
					for cut := i; cut > start && parted[cut] == 0; cut-- {
						parted[cut] = i
					}
					break
				}
			}
			prose = -1
		case strip.NoLandmark:
		}
	}
	return parted
}
