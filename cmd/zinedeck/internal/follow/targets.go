package follow

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/doc"
)

// targetsIn tells of each picture and web address in a block, since they can change while its words do not.
func targetsIn(block doc.Block) (targets []string) {
	blocks := []doc.Block{block}
	for inner := range doc.Walk(blocks) {
		if figure, isFigure := inner.(*doc.Figure); isFigure {
			targets = append(targets, pictureTarget(figure.Picture.Name))
		}
	}
	for text := range doc.Texts(blocks) {
		for _, piece := range text {
			switch {
			case piece.Picture != nil:
				targets = append(targets, pictureTarget(piece.Picture.Name))
			case piece.Link != nil && piece.Link.URL != "" && !strings.Contains(piece.Link.URL, piece.Text):
				targets = append(targets, "(a link to "+piece.Link.URL+")")
			}
		}
	}
	return slices.Compact(targets)
}

func pictureTarget(name string) string {
	if strings.HasPrefix(name, "data:") {
		return fmt.Sprintf("(a pasted picture, %.3x)", sha256.Sum256([]byte(name)))
	}
	return "(the picture " + name + ")"
}
