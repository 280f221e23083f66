package markdown

import (
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
)

// The sizes that a chapter's type may have.
const leastType, mostType = 4 * geom.Pt, 72 * geom.Pt

// applyType reads the properties that set one chapter's type, or take its foot away.
func (r *propertyReader) applyType(p Property, chapter *doc.Chapter) {
	switch {
	case !r.options.ChapterType, p.Name == "size" && !strings.ContainsAny(p.Value(), "0123456789"):
		// A note may have a size of its own, such as "Large", for another program.
		r.checkProperty(p)
	case p.Name == "foot":
		chapter.Footless = p.isOff(r.problems)
	case p.Name == "text-color":
		chapter.TextColor = doc.Setting{Value: p.Value(), Source: p.Source}
	case p.Name == "size":
		chapter.Size = r.typeSize(p)
	default:
		chapter.TableSize = r.typeSize(p)
	}
}

// typeSize reads a length, in points unless it has a unit. It is 0 after an error.
func (r *propertyReader) typeSize(p Property) geom.Length {
	size, err := geom.ParseLength(p.Value(), geom.Pt)
	if err != nil || size < leastType || size > mostType {
		r.problems.Add(diag.Errorf(diag.BadSetting, p.Source, "%s must be a size of type from %s to %s, not %q", p.Name, leastType, mostType, p.Value()).
			Hintf("write it as %s: 9pt", p.Name))
		return 0
	}
	return size
}
