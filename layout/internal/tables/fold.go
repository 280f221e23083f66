package tables

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/strip"
)

// fold sets rows of one strip each in runs side by side, each under the head. It returns the blocks that
// this makes, as rows for addRows: one, unless a page cannot hold it. Each block is read down its runs.
// decorate is given each run once its rows are level with their neighbours, with its place in its block.
func fold(room geom.Length, head []strip.Strip, rows [][]strip.Strip, plan Plan, decorate func(run [][]strip.Strip, place int)) (blocks [][]strip.Strip) {
	room -= strip.Height(head) + plan.above
	count, length := 1, 0
	for ; ; count++ {
		length = (len(rows) + count*plan.Runs - 1) / (count * plan.Runs)
		partsGroup := count > 1 && length > plan.group && length%plan.group != 0
		if length == 1 || !partsGroup && tallestBlock(rows, length, plan.Runs) <= room {
			break
		}
	}
	repeat := strip.Strip{Height: strip.Height(head), Items: strip.Untagged(strip.Stack(head, 0).Items)}
	for block := range slices.Chunk(rows, length*plan.Runs) {
		heights := levelHeights(block, length)
		var columns [][]strip.Strip
		for run := range slices.Chunk(block, length) {
			for r := range run {
				run[r][0].Height = heights[r]
			}
			decorate(run, len(columns))
			if first := &run[0][0]; first.Repeat != nil {
				first.Items = append(first.Items, first.Repeat.Over...)
				first.Repeat = nil
			}
			columns = append(columns, slices.Concat(head, slices.Concat(run...)))
			head = []strip.Strip{repeat}
		}
		whole := strip.MergeRigid(strip.Tallest(columns), columns...)
		for i, column := range columns {
			whole.Items = append(whole.Items, frame.Move(plan.pitch*geom.Length(i), 0, strip.Stack(column, 0).Items...))
		}
		if len(blocks) > 0 {
			whole.Space = plan.pitch - plan.runWidth
		}
		blocks = append(blocks, []strip.Strip{whole})
	}
	return blocks
}

// levelHeights gives the height of each line of rows, when rows stand in runs of a length.
func levelHeights(rows [][]strip.Strip, length int) []geom.Length {
	heights := make([]geom.Length, length)
	for r, row := range rows {
		heights[r%length] = max(heights[r%length], strip.Height(row))
	}
	return heights
}

func tallestBlock(rows [][]strip.Strip, length, runs int) (height geom.Length) {
	for block := range slices.Chunk(rows, length*runs) {
		height = max(height, sum(levelHeights(block, length)))
	}
	return height
}
