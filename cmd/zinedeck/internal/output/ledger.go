package output

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"path/filepath"
	"slices"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/disk"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

const ledgerFormat = 1

// ledger lists the files that we made in an output folder. No other file there is ever removed.
type ledger struct {
	Format int      `json:"format"`
	Files  []record `json:"files"`
}

// record identifies a file that we made. Size and Sum tell whether someone has changed it since.
type record struct {
	Name    string `json:"name"`
	Owner   string `json:"owner"`
	CardSet string `json:"set,omitempty"`
	Size    int    `json:"size"`
	Sum     uint32 `json:"crc32"`
}

// readLedger takes a missing or damaged ledger as empty, which at worst leaves a stale file.
func (out *folder) readLedger() (ledger, error) {
	const mostBytes = 64 << 20
	var read ledger
	if json.Unmarshal(out.readPlain(ledgerFile, mostBytes), &read) != nil {
		read.Files = nil
	}
	if read.Format > ledgerFormat {
		return ledger{}, unwritable{diag.Errorf(diag.NewerFormat, diag.Span{}, "a newer zinedeck built into %s", project.Shown(out.dir)).
			Hintf("use that zinedeck, or delete %s", project.Shown(filepath.Join(out.dir, stateDir)))}
	}
	return read, nil
}

// readPlain returns nil for anything but an ordinary file of at most limit bytes.
func (out *folder) readPlain(name string, limit int) []byte {
	if info, err := out.root.Lstat(name); err != nil || !disk.IsFile(info.Mode()) || info.Size() > int64(limit) {
		return nil
	}
	data, _ := out.root.ReadFile(name)
	return data
}

// update enters the new files. An old one is stale if its owner ran and did not make it, or its card set is gone.
func (l ledger) update(files []staged, batches []build.Batch, sets []string) (next ledger, stale []record) {
	next.Format = ledgerFormat
	made, ran, withheld := map[string]bool{}, map[string]bool{}, []string{}
	for _, b := range batches {
		ran[b.Owner] = true
		withheld = append(withheld, b.Withheld...)
	}
	for _, file := range files {
		next.Files = append(next.Files, file.record)
		made[file.Name] = true
	}
	for _, old := range l.Files {
		switch {
		case made[old.Name]:
		case ran[old.Owner] && !slices.Contains(withheld, old.Name), old.CardSet != "" && !slices.Contains(sets, old.CardSet):
			stale = append(stale, old)
		default:
			next.Files = append(next.Files, old)
		}
	}
	slices.SortFunc(next.Files, func(a, b record) int { return cmp.Compare(a.Name, b.Name) })
	return next, stale
}

func (out *folder) stageLedger(ctx context.Context, l ledger) error {
	_, _, err := out.put(ctx, stagedLedger, ledgerFile, func(to io.Writer) error {
		encoder := json.NewEncoder(to)
		encoder.SetIndent("", "\t")
		return encoder.Encode(l)
	})
	return err
}

// clear removes a file of ours, unless someone has changed it: then it is theirs.
func (out *folder) clear(old record) bool {
	if !isOutputName(old.Name) {
		return false
	}
	file := out.openPlain(old.Name)
	if file == nil {
		return false
	}
	sum := crc32.NewIEEE()
	size, err := io.Copy(sum, io.LimitReader(file, int64(old.Size)+1))
	return errors.Join(err, file.Close()) == nil && size == int64(old.Size) && sum.Sum32() == old.Sum && out.remove(old.Name) == nil
}
