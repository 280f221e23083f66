package doc

import "iter"

// Walk yields each block and then the blocks inside it, in reading order. Footnotes are not entered.
func Walk(blocks []Block) iter.Seq[Block] {
	return func(yield func(Block) bool) { walk(blocks, yield) }
}

func walk(blocks []Block, yield func(Block) bool) bool {
	for _, block := range blocks {
		if !yield(block) {
			return false
		}
		for _, inner := range insides(block) {
			if !walk(inner, yield) {
				return false
			}
		}
	}
	return true
}

// insides returns the runs of blocks that a block holds.
func insides(block Block) [][]Block {
	switch b := block.(type) {
	case *List:
		items := make([][]Block, len(b.Items))
		for i, item := range b.Items {
			items[i] = item.Blocks
		}
		return items
	case *Quote:
		return [][]Block{b.Blocks}
	case *Callout:
		return [][]Block{b.Blocks}
	case *Columns:
		return b.Columns
	default:
		return nil
	}
}
