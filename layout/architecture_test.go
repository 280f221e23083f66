// Package layout_test holds the whole repository to the rules in README.md.
package layout_test

import (
	"go/ast"
	"path"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/testtool"
)

// layers go from the bottom up. A package imports only from the lines above its own.
var layers = []string{
	"assets geom diag parallel reuse testtool disk",
	"manual source numbers paper hyphen linebreak font region doc",
	"names bookindex frame workbook tomlfile jpegcodec resample sketch",
	"strip imaging binding labels",
	"parsing keep price",
	"website",
	"markdown sentence theme ink raster pdf",
	"deck filter contrast",
	"svg",
	"lowink table plan typeset picture",
	"lookup",
	"resolve impose gallery svgpage",
	"house",
	"tables",
	"collect",
	"paging",
	"pagedraw budget",
	"flow card deal press",
	"check reprint audit lazy",
	"memory picturecache follow prose",
	"project",
	"build watch draft carddesign",
	"starter",
	"output merge rowcopy adopt reshape",
	"preview",
	"editor",
	"cli",
	"zinedeck dist bench showcase",
}

// soleImporters keep a library's types from spreading, so that it can be replaced.
// The manual is plain Markdown and no chapter, so it goes to goldmark by itself.
var soleImporters = map[string][]string{
	"github.com/yuin/goldmark":     {"layout/markdown", "cmd/zinedeck/internal/manual"},
	"github.com/xuri/excelize":     {"layout/internal/workbook"},
	"codeberg.org/go-pdf/fpdf":     {"layout/pdf"},
	"github.com/pelletier/go-toml": {"layout/tomlfile"},
	"github.com/tdewolff/parse":    {"layout/svg"},
	"github.com/spf13/pflag":       {"cmd/zinedeck/internal/cli"},
	"github.com/spf13/cobra":       {"cmd/zinedeck/internal/cli"},
}

// layerOf places a package of ours, or one nested in it. It is -1 for one that is not listed.
func layerOf(pkg string) int {
	for ; pkg != "."; pkg = path.Dir(pkg) {
		if layer := slices.IndexFunc(layers, func(line string) bool { return slices.Contains(strings.Fields(line), path.Base(pkg)) }); layer >= 0 {
			return layer
		}
	}
	return -1
}

// isWithin reports whether a package is another, or is internal to it.
func isWithin(pkg, outer string) bool {
	return pkg == outer || strings.HasPrefix(pkg, outer+"/internal/")
}

func imports(file testtool.GoFile) []string {
	var paths []string
	for _, spec := range file.Imports {
		paths = append(paths, strings.Trim(spec.Path.Value, `"`))
	}
	return paths
}

func TestImportsRunOneWay(t *testing.T) {
	for _, file := range testtool.GoFiles(t, "..") {
		layer := layerOf(file.Package)
		if layer < 0 {
			t.Errorf("%s: add its package to the layers", file.Path)
			continue
		}
		for _, imported := range imports(file) {
			own, isOurs := strings.CutPrefix(imported, "zinedeck/")
			if isOurs && (layerOf(own) >= layer || own == "layout/testtool") {
				t.Errorf("%s may not import %s", file.Path, imported)
			}
			for library, importers := range soleImporters {
				isAllowed := slices.ContainsFunc(importers, func(importer string) bool { return isWithin(file.Package, importer) })
				if strings.HasPrefix(imported, library) && !isAllowed {
					t.Errorf("%s imports %s, which only %s may", file.Path, imported, strings.Join(importers, " and "))
				}
			}
		}
	}
}

func TestLayoutHasNoDiskClockEnvironmentOrTerminal(t *testing.T) {
	packages := []string{
		"os", "os/exec", "os/signal", "os/user", "syscall", "io/ioutil", "path/filepath", "net", "net/http",
		"log", "log/slog", "flag", "crypto/rand", "golang.org/x/term",
	}
	names := []string{
		"time.Now", "time.Since", "time.Until", "time.Sleep", "time.After", "time.AfterFunc", "time.NewTimer", "time.Local",
		"fmt.Print", "fmt.Printf", "fmt.Println",
	}
	for _, file := range testtool.GoFiles(t, "..") {
		if strings.HasPrefix(file.Package, "cmd/") || file.Package == "layout/testtool" {
			continue
		}
		for _, imported := range imports(file) {
			if slices.Contains(packages, imported) {
				t.Errorf("%s imports %s", file.Path, imported)
			}
		}
		for node := range ast.Preorder(file.File) {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				if from, ok := selector.X.(*ast.Ident); ok && slices.Contains(names, from.Name+"."+selector.Sel.Name) {
					t.Errorf("%s uses %s.%s", file.Path, from.Name, selector.Sel.Name)
				}
			}
		}
	}
}

// A panic in a bare goroutine would end the program with a stack trace.
func TestOnlyFilesThatCatchPanicsStartGoroutines(t *testing.T) {
	for _, file := range testtool.GoFiles(t, "..") {
		starts, catches := false, false
		for node := range ast.Preorder(file.File) {
			switch node := node.(type) {
			case *ast.GoStmt:
				starts = true
			case *ast.Ident:
				starts, catches = starts || node.Name == "Go", catches || node.Name == "Catch"
			}
		}
		if starts && !catches {
			t.Errorf("%s starts a goroutine: use package parallel", file.Path)
		}
	}
}
