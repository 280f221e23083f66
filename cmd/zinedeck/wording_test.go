package main

import (
	"go/ast"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zinedeck/assets"
	"zinedeck/layout/testtool"
)

// terminalWords are a line's number, a command or a flag, none of which is any use to a reader of the browser.
var terminalWords = regexp.MustCompile(`\b[Ll]ines? %[dv]|%s:%d|zinedeck (build|check|lock|help|list|init|printed|diff|budget|deal|sync|preview)\b|(^|[ "“])--[a-z]{2}`)

// terminalOnly are the packages and files whose words the browser never shows.
var terminalOnly = []string{
	"cmd/bench", "cmd/dist", "cmd/zinedeck/showcase", "cmd/zinedeck/internal/cli", "layout/testtool",
	// The browser offers no flags, and asks for no images.
	"cmd/zinedeck/internal/build/images.go",
}

// otherWords are written into files, or shown by "zinedeck help".
var otherWords = []string{"# What is on paper.", "# To change a row", "# What each file and picture", "Every setting: zinedeck help", "# Your own document is", "print shops that --vendor knows"}

func TestNoMessageLeavesTheBrowserWithOnlyALineNumberOrACommand(t *testing.T) {
	for _, file := range testtool.GoFiles(t, repository) {
		if slices.Contains(terminalOnly, file.Package) || slices.Contains(terminalOnly, file.Path) {
			continue
		}
		ast.Inspect(file.File, func(n ast.Node) bool {
			if call, isCall := n.(*ast.CallExpr); isCall && givesOtherWords(call) {
				return false
			}
			if literal, isLiteral := n.(*ast.BasicLit); isLiteral && literal.Kind == token.STRING {
				words, _ := strconv.Unquote(literal.Value)
				isOther := slices.ContainsFunc(otherWords, func(other string) bool { return strings.Contains(words, other) })
				if terminalWords.MatchString(words) && !isOther {
					t.Errorf("%s: %s needs diag.Line, diag.Command or diag.Advice", file.Path, literal.Value)
				}
			}
			return true
		})
	}
}

func givesOtherWords(call *ast.CallExpr) bool {
	function, isSelector := call.Fun.(*ast.SelectorExpr)
	return isSelector && slices.Contains([]string{"Command", "Place", "InTerminal"}, function.Sel.Name)
}

func TestNoScriptNamesACommand(t *testing.T) {
	scripts := 0
	err := fs.WalkDir(assets.Preview, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".js" {
			return err
		}
		scripts++
		text, err := fs.ReadFile(assets.Preview, name)
		for line := range strings.Lines(string(text)) {
			code, _, _ := strings.Cut(line, "// ")
			// The names of CSS variables look like flags.
			if found := terminalWords.FindString(code); found != "" && !strings.Contains(found, "--") {
				t.Errorf("%s: %s", name, line)
			}
		}
		return err
	})
	if err != nil || scripts == 0 {
		t.Fatalf("read %d scripts: %v", scripts, err)
	}
}
