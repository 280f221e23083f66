package project

import (
	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

type syncRecordKey struct{ file *source.File }

// SyncRecord reads what each file last agreed with. It is empty if there is no record, or that cannot be read.
func (f *Folder) SyncRecord() (*follow.Record, diag.List) {
	if !f.Has(follow.FileName) {
		return &follow.Record{}, nil
	}
	file, problems := f.Text(follow.FileName)
	if file == nil {
		return &follow.Record{}, problems
	}
	record, faults := Once(f, syncRecordKey{file}, func() (*follow.Record, diag.List) { return follow.ParseRecord(file) })
	return record, append(problems, faults...)
}

// SyncRecordChange updates the record as it is on disk at this moment. It makes no file for an empty one.
func (f *Folder) SyncRecordChange(update func(*follow.Record)) (Change, diag.List) {
	change := Change{Name: follow.FileName}
	record := &follow.Record{}
	shown := f.Path(follow.FileName)
	raw, err := f.Raw(change.Name)
	if err != nil {
		return change, diag.List{f.readFault(change.Name, diag.Span{}, err)}
	}
	if raw != nil {
		file, problems := f.decoding.Decode(shown, raw)
		if !problems.HasErrors() {
			record, problems = follow.ParseRecord(file)
		}
		if problems.HasErrors() {
			return change, problems
		}
	}
	update(record)
	if raw == nil && record.IsEmpty() {
		return change, nil
	}
	after, problems := record.Bytes(shown)
	return Change{change.Name, raw, after}, problems
}
