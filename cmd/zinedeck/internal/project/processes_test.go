package project

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/gofrs/flock"
)

// partVariable makes the test program play another zinedeck, in the folder that is its argument.
const partVariable = "ZINEDECK_TEST_PART"

const countsEach = 25

var parts = map[string]func(*Folder) error{"count": countUp, "hold": holdTurn}

func TestMain(m *testing.M) {
	play := parts[os.Getenv(partVariable)]
	if play == nil {
		os.Exit(m.Run())
	}
	folder, _ := Open(At(os.Args[1]))
	if err := play(folder); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// awaitCue says that a process is ready, and waits until its input is closed.
func awaitCue() error {
	fmt.Println("ready")
	_, err := io.Copy(io.Discard, os.Stdin)
	return err
}

func countUp(folder *Folder) error {
	if err := awaitCue(); err != nil {
		return err
	}
	for made := 0; made < countsEach; {
		before, _ := folder.Raw("count")
		count, _ := strconv.Atoi(string(before))
		_, err := folder.Apply([]Change{{"count", before, []byte(strconv.Itoa(count + 1))}})
		if err == nil {
			made++
		} else if !errors.Is(err, ErrChanged) {
			return err
		}
	}
	return nil
}

func holdTurn(folder *Folder) error {
	return folder.inTurn(func(turn) error { return awaitCue() })
}

// process is another zinedeck, which goes on when its cue is closed.
type process struct {
	*exec.Cmd
	cue io.Closer
}

// start returns once the process is ready.
func start(t *testing.T, part, dir string) process {
	t.Helper()
	program, programErr := os.Executable()
	command := exec.CommandContext(t.Context(), program, dir)
	command.Env = append(os.Environ(), partVariable+"="+part)
	command.Stderr = os.Stderr
	cue, cueErr := command.StdinPipe()
	said, saidErr := command.StdoutPipe()
	if err := errors.Join(programErr, cueErr, saidErr, command.Start()); err != nil {
		t.Fatal(err)
	}
	if _, err := bufio.NewReader(said).ReadString('\n'); err != nil {
		t.Fatal(err, command.Wait())
	}
	return process{command, cue}
}

func TestChangesThatProcessesMakeAtOnceAreAllCounted(t *testing.T) {
	dir := t.TempDir()
	writeIn(t, dir, "count", "0")
	writers := make([]process, 4)
	for i := range writers {
		writers[i] = start(t, "count", dir)
	}
	for _, writer := range writers {
		_ = writer.cue.Close()
	}
	for _, writer := range writers {
		if err := writer.Wait(); err != nil {
			t.Error(err)
		}
	}
	count, _ := os.ReadFile(filepath.Join(dir, "count"))
	if entries, _ := os.ReadDir(dir); string(count) != strconv.Itoa(len(writers)*countsEach) || len(entries) != 1 {
		t.Errorf("the count is %s, in %v", count, entries)
	}
}

func TestAProcessKeepsItsTurnUntilItIsKilled(t *testing.T) {
	dir := t.TempDir()
	holder := start(t, "hold", dir)
	if taken, err := flock.New(filepath.Join(dir, turnFile)).TryLock(); taken || err != nil {
		t.Fatalf("the turn was taken from a living process: %v, %v", taken, err)
	}
	if err := holder.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = holder.Wait() // It reports the killing.
	folder, _ := Open(At(dir))
	if problems := folder.Save("a.md", []byte("new")); problems != nil || folder.leftovers() != nil {
		t.Errorf("saving gives %v, and leaves %q", problems, folder.leftovers())
	}
}
