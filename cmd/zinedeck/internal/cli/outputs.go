package cli

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"zinedeck/cmd/zinedeck/internal/output"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// The summary names this many pictures of one folder, and this many cleared files. Any more are counted instead.
const mostPicturesNamed, mostClearedNamed = 2, 3

// printOutputs lists what a run wrote and cleared, and gives --json its outputs.
func (r *reporter) printOutputs(result output.Result) {
	r.progress.stop()
	dir := project.Shown(result.Dir)
	count, size := map[string]int{}, map[string]int{}
	for _, file := range result.Outputs {
		r.wrote(filepath.Join(result.Dir, file.Path))
		if path.Ext(file.Path) == ".png" {
			count[path.Dir(file.Path)]++
			size[path.Dir(file.Path)] += file.Size
		}
	}
	var rows [][]styled
	var remarks []string
	counted := map[string]bool{}
	for _, file := range result.Outputs {
		folder := path.Dir(file.Path)
		switch {
		case path.Ext(file.Path) != ".png" || count[folder] <= mostPicturesNamed:
			rows = append(rows, []styled{green.of(filepath.Join(dir, file.Path)), faint.of(byteCount(file.Size)), plain.of(file.Note)})
		case !counted[folder]:
			counted[folder] = true
			rows = append(rows, []styled{green.of(filepath.Join(dir, folder) + string(filepath.Separator)), faint.of(byteCount(size[folder])), plain.of(diag.Count(count[folder], "picture"))})
		}
		for _, remark := range file.Remarks {
			if !slices.Contains(remarks, remark) {
				remarks = append(remarks, remark)
			}
		}
	}
	r.table("", rows)
	if cleared := result.Cleared; len(cleared) > mostClearedNamed {
		r.printf("Cleared %s that the project no longer makes.\n", diag.Count(len(cleared), "file"))
	} else if len(cleared) > 0 {
		r.printf("Cleared %s, which the project no longer makes.\n", diag.Join(cleared, "and"))
	}
	for _, remark := range remarks {
		r.printf("%s\n", remark)
	}
}

func byteCount(size int) string {
	const kB, MB = 1000, 1_000_000
	if size < MB {
		return fmt.Sprintf("%4d kB", (size+kB-1)/kB)
	}
	return fmt.Sprintf("%4.1f MB", float64(size)/MB)
}

// clearedPaths lists, for --json, the files that a run removed.
func (r *reporter) clearedPaths(result output.Result) []string {
	paths := []string{}
	for _, name := range result.Cleared {
		paths = append(paths, r.jsonPath(filepath.Join(result.Dir, name)))
	}
	return paths
}
