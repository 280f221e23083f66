package editor

import "zinedeck/cmd/zinedeck/internal/prose"

// pasted is what a word processor has put on the clipboard. The page may not read it, since it turns no string into markup.
type pasted struct {
	HTML string `json:"html"`
}

// blocksOfHTML gives null if the plain text will do.
func blocksOfHTML(r pasted) ([]prose.Block, error) { return prose.FromHTML(r.HTML), nil }
