package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"zinedeck/layout/testtool"
)

// repository is the repository's top folder, from this package.
const repository = "../.."

// TestMain puts this test binary on the PATH as "zinedeck".
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"zinedeck": main}) }

// TestScripts runs the scenarios in testdata/script. Besides testscript's own commands they have:
//
//	exits N PROGRAM ARG...   run a program, which must end with exactly that status
//	need PROGRAM...          skip if an outside program is absent, or fail when CI=true
//	game                     copy the saved project here, without its printed record
//	replace FILE OLD NEW     change the first OLD, which must be there
//	append FILE N TEXT       add TEXT N times
//
// In OLD, NEW and TEXT, \n is a line end, \e is the escape character, and \xe9 is an é in Windows-1252.
func TestScripts(t *testing.T) {
	content := testtool.Saved(t, "content")
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE_SCRIPTS") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_CACHE_HOME", filepath.Join(env.WorkDir, ".cache"))
			env.Values[scenario{}] = env.T()
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":   command(2, exits),
			"need":    command(1, need),
			"replace": command(3, replace),
			"append":  command(3, appendText),
			"game": command(0, func(ts *testscript.TestScript, _ []string) {
				ts.Check(os.CopyFS(ts.MkAbs("content"), os.DirFS(content)))
				ts.Check(os.Remove(ts.MkAbs("content/printed.toml")))
			}),
		},
	})
}

// scenario is the key of a script's own test.
type scenario struct{}

func command(leastArgs int, run func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) < leastArgs {
			ts.Fatalf("this command takes at least %d arguments, and no !", leastArgs)
		}
		run(ts, args)
	}
}

func exits(ts *testscript.TestScript, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d, want %s", status, args[0])
	}
}

func need(ts *testscript.TestScript, programs []string) {
	for _, program := range programs {
		testtool.Need(ts.Value(scenario{}).(testing.TB), program)
	}
}

func unescape(text string) string {
	return strings.NewReplacer(`\n`, "\n", `\e`, "\x1b", `\xe9`, "\xe9").Replace(text)
}

func replace(ts *testscript.TestScript, args []string) {
	text, old := ts.ReadFile(args[0]), unescape(args[1])
	if !strings.Contains(text, old) {
		ts.Fatalf("%s does not contain %q", args[0], old)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, old, unescape(args[2]), 1)), 0o666))
}

func appendText(ts *testscript.TestScript, args []string) {
	times, err := strconv.Atoi(args[1])
	ts.Check(err)
	file, err := os.OpenFile(ts.MkAbs(args[0]), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	ts.Check(err)
	_, err = file.WriteString(strings.Repeat(unescape(args[2]), times))
	ts.Check(errors.Join(err, file.Close()))
}
