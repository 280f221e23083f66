package watch

import (
	"slices"
	"testing"

	"golang.org/x/sys/windows"
)

// Wine renames a folder whatever is open below it, so this looks for the handles that would stop Windows.
func TestNoFolderInTheProjectIsHeldOpen(t *testing.T) {
	f := newFolder(t)
	f.write("art/maps/x.svg", "one")
	f.expect("art/maps/x.svg")
	for _, name := range []string{"chapters", "art", "art/maps"} {
		const shareNothing = 0
		handle, err := windows.CreateFile(windows.StringToUTF16Ptr(f.path(name)), windows.GENERIC_READ, shareNothing,
			nil, windows.OPEN_EXISTING, windows.FILE_FLAG_BACKUP_SEMANTICS, 0)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		f.must(windows.CloseHandle(handle))
	}
}

func TestRecordsThatAreMissingOrCutShortAskForAListing(t *testing.T) {
	added := []byte{16, 0, 0, 0, windows.FILE_ACTION_ADDED, 0, 0, 0, 2, 0, 0, 0, 'a', 0, 0, 0}
	removed := []byte{0, 0, 0, 0, windows.FILE_ACTION_REMOVED, 0, 0, 0, 2, 0, 0, 0, 'b', 0}
	a, b, lost := event{`C:\a`, true}, event{`C:\b`, false}, event{}
	for name, c := range map[string]struct {
		records []byte
		want    []event
	}{
		"whole":     {slices.Concat(added, removed), []event{a, b}},
		"none":      {nil, []event{lost}},
		"cut short": {slices.Concat(added, removed[:13]), []event{a, lost}},
	} {
		if got := decode(`C:\`, c.records); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
