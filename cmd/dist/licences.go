package main

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// licences gathers the notices of Go, of each module linked in, and of the embedded fonts, patterns and profile.
func licences(target system) ([]entry, error) {
	listing, err := goTool(target, "list", "-deps", "-f",
		"{{if .Standard}}go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}", "./cmd/zinedeck")
	if err != nil {
		return nil, err
	}
	var notices []entry
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(listing))) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		found, err := noticesIn(dir, module)
		if err == nil && len(found) == 0 && module == "go" {
			// Homebrew keeps Go's licence beside GOROOT, not in it.
			found, err = noticesIn(filepath.Dir(dir), module)
		}
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", module, dir)
		}
		notices = append(notices, found...)
	}
	assets, err := readTrees("assets")
	for _, asset := range assets {
		if isNotice(strings.TrimPrefix(asset.name, "assets/")) {
			asset.name = path.Join("licenses", strings.TrimPrefix(asset.name, "assets/"))
			notices = append(notices, asset)
		}
	}
	return notices, err
}

func noticesIn(dir, module string) (notices []entry, err error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if file.IsDir() || !isNotice(file.Name()) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(dir, file.Name()))
		if err != nil {
			return nil, err
		}
		notices = append(notices, entry{path.Join("licenses", module, file.Name()), 0o644, data})
	}
	return notices, nil
}

func isNotice(name string) bool {
	says := func(word string) bool { return strings.Contains(strings.ToLower(name), word) }
	return path.Ext(name) != ".go" && slices.ContainsFunc([]string{"licen", "copying", "notice", "patents", "ofl"}, says)
}
