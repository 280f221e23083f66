package editor

import (
	"cmp"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

type forgetRequest struct {
	Table string `json:"table"`
}

// forget takes a table that is no longer in the project out of the lock.
func (k recordKeeper) forget(r forgetRequest) (history, error) {
	p := k.live.Saved().Project
	if p.Lock == nil || !p.Lock.Has(r.Table) || p.TablesByName()[r.Table] != nil {
		return history{}, refusef(impossible, "No locked table called %q is missing.", r.Table)
	}
	file, err := k.readLock()
	if err != nil {
		return history{}, err
	}
	text, _ := source.Decode(k.at.Path(file.name), file.raw) // Reading the lock has judged its bytes.
	lock, problems := table.ParseLock(text)
	if err := firstError(problems); err != nil {
		return history{}, err
	}
	lock.Remove(r.Table)
	s := step{what: "letting go of " + r.Table, news: "Took " + r.Table + " out of the lock"}
	if err := cmp.Or(s.addRecord(p, build.Watching(p)), s.addText(file, string(lock.Bytes()))); err != nil {
		return history{}, err
	}
	return k.take(s)
}
