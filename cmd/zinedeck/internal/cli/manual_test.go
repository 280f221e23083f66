package cli

import (
	"go/ast"
	"io"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/manual"
	"zinedeck/layout/testtool"
)

const repository = "../../../.."

func manualPage(t *testing.T, topic string) string {
	page, found := manual.Find(topic)
	if !found {
		t.Fatalf("the manual has no page %q", topic)
	}
	return page.Text
}

// manualWords returns the words that the manual sets as code, inline or in blocks.
func manualWords() map[string]bool {
	words := map[string]bool{}
	code, word := regexp.MustCompile("(?s)```.*?```|`[^`\n]+`"), regexp.MustCompile(`[\w-]+`)
	for _, page := range manual.Pages() {
		for _, found := range word.FindAllString(strings.Join(code.FindAllString(page.Text, -1), " "), -1) {
			words[found] = true
		}
	}
	return words
}

func allCommands() []*cobra.Command {
	root := newSession(io.Discard, io.Discard).rootCommand()
	root.InitDefaultHelpCmd()
	return append(root.Commands(), root)
}

func TestTheManualHasEverySetting(t *testing.T) {
	words, seen := manualWords(), 0
	// These read files that no designer writes.
	internal := []string{"layout/gallery/preset.go", "layout/reprint/record.go", "layout/reprint/words.go", "cmd/zinedeck/internal/follow/record.go", "layout/theme/file.go"}
	for _, file := range testtool.GoFiles(t, repository) {
		if slices.Contains(internal, file.Path) {
			continue
		}
		for node := range ast.Preorder(file.File) {
			field, ok := node.(*ast.Field)
			if !ok || field.Tag == nil {
				continue
			}
			name, _, _ := strings.Cut(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("toml"), ",")
			if name == "" || name == "-" {
				continue
			}
			seen++
			if !words[name] {
				t.Errorf("the setting %q of %s is not in the manual", name, file.Path)
			}
		}
	}
	if seen < 50 {
		t.Errorf("found only %d settings", seen)
	}
}

func TestTheManualHasEveryCommandFlagTargetAndList(t *testing.T) {
	page := manualPage(t, "commands")
	var wanted []string
	for _, command := range allCommands() {
		if command.HasParent() {
			wanted = append(wanted, "`"+command.CommandPath())
		}
		if command.Example == "" {
			t.Errorf("the help of %s has no example", command.Name())
		}
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) { wanted = append(wanted, "`--"+flag.Name) })
	}
	for _, target := range build.Targets() {
		wanted = append(wanted, "`"+target.Name)
	}
	for _, name := range topicNames() {
		wanted = append(wanted, "`"+name)
	}
	for _, text := range wanted {
		if !strings.Contains(page, text+"`") && !strings.Contains(page, text+" ") {
			t.Errorf("commands.md lacks %s`", text)
		}
	}
}

func TestEveryCommandLineInTheManualAndHelpIsAccepted(t *testing.T) {
	texts := map[string]string{}
	for _, page := range manual.Pages() {
		texts[page.Topic+".md"] = page.Text
	}
	for _, command := range allCommands() {
		texts["the help of "+command.Name()] = command.Example
	}
	line := regexp.MustCompile("(?m)(?:^(?:  +|\\$ )|`|run: )zinedeck((?: [^ `#|>)\n]+)+)")
	for where, text := range texts {
		for _, match := range line.FindAllStringSubmatch(text, -1) {
			root := newSession(io.Discard, io.Discard).rootCommand()
			root.InitDefaultHelpCmd()
			command, args, _ := root.Find(strings.Fields(match[1]))
			command.InitDefaultHelpFlag()
			if command == root && args[0] != "COMMAND" && !strings.HasPrefix(args[0], "-") {
				t.Errorf("%s: no such command: zinedeck%s", where, match[1])
			}
			for _, arg := range args {
				name, isFlag := strings.CutPrefix(strings.Trim(arg, "[]"), "--")
				name, _, _ = strings.Cut(name, "=")
				if isFlag && command.Flag(name) == nil {
					t.Errorf("%s: no such flag: zinedeck%s", where, match[1])
				}
			}
			if command.Name() == "help" && len(args) == 1 && args[0] == strings.ToLower(args[0]) {
				if status := Run(t.Context(), []string{"help", args[0]}, io.Discard, io.Discard); status != 0 {
					t.Errorf("%s: no such topic: zinedeck%s", where, match[1])
				}
			}
		}
	}
}

// declaredCodes finds each constant of type diag.Code, and the file that declares it.
func declaredCodes(t *testing.T) map[string]string {
	codes := map[string]string{}
	for _, file := range testtool.GoFiles(t, repository) {
		for node := range ast.Preorder(file.File) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || len(spec.Values) != 1 {
				continue
			}
			kind, _ := spec.Type.(*ast.Ident)
			if qualified, ok := spec.Type.(*ast.SelectorExpr); ok {
				kind = qualified.Sel
			}
			if value, ok := spec.Values[0].(*ast.BasicLit); ok && kind != nil && kind.Name == "Code" {
				codes[strings.Trim(value.Value, `"`)] = file.Path
			}
		}
	}
	return codes
}

func TestTheManualExplainsExactlyTheMessageCodes(t *testing.T) {
	codes := declaredCodes(t)
	for _, code := range slices.Sorted(maps.Keys(codes)) {
		if codeAdvice(code) == "" {
			t.Errorf("messages.md has no row for %q of %s", code, codes[code])
		}
	}
	rows := regexp.MustCompile("(?m)^\\| `([^`]+)` \\|").FindAllStringSubmatch(manualPage(t, "messages"), -1)
	for _, row := range rows {
		if codes[row[1]] == "" {
			t.Errorf("messages.md explains %q, which nothing reports", row[1])
		}
	}
	if len(rows) == 0 {
		t.Error("messages.md has no rows")
	}
}
