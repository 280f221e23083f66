package lookup

// Column returns the column of the asker's own row that the query reads, as Row.Cell counts them. It is -1 if there is none.
func (q *Query) Column() int {
	if q.table == nil || q.measure != "" || q.Key != "" {
		return -1
	}
	return q.column
}

// Cells returns the words of every cell in the column that the query reads. It is nil if that is no table's column.
func (q *Query) Cells() (cells []string) {
	if q.table == nil || q.column < 0 || q.measure != "" {
		return nil
	}
	for i := range q.table.Rows {
		cells = append(cells, q.table.Rows[i].Cell(q.column).String())
	}
	return cells
}
