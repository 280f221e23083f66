package table

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/source"
)

func reread(t *testing.T, lock *Lock) *Lock {
	t.Helper()
	read, problems := ParseLock(&source.File{Text: string(lock.Bytes())})
	if problems != nil {
		t.Fatalf("%s\n%s", lock.Bytes(), dumpProblems(problems))
	}
	return read
}

func TestAnEditIsAcceptedAndAStrayChangeIsNot(t *testing.T) {
	const keyed = "d6,Omen\n1-2,Rain\n3-4,Fog\n5,Hail\n6,Snow\n"
	const named = "Item,Price\nRope,2\nLamp,5\nTent,9\n"
	for _, c := range []struct {
		locked      string
		stray, edit [2]string
		left, gone  string
	}{
		{keyed, [2]string{}, [2]string{"Fog", "Mist"}, "", "[[3–4 Fog]]"},
		{keyed, [2]string{"Rain", "Sun"}, [2]string{"Fog", "Mist"}, "locked row 1–2 has changed;", "[[3–4 Fog]]"},
		{keyed, [2]string{"Fog", "Smog"}, [2]string{"Smog", "Mist"}, "", "[[3–4 Fog]]"},
		{keyed, [2]string{"Omen", "Sign"}, [2]string{"5,Hail\n6", "5-6"}, "the head of this locked table has changed;", "[[5 Hail] [6 Snow]]"},
		{keyed, [2]string{"Rain", "Sun"}, [2]string{"Omen", "Sign"}, "locked row 1–2 has changed;", "[]"},
		{keyed, [2]string{"3-4,Fog", "3,Fog\n4,Dew"}, [2]string{"Fog", "Mist"}, "locked row 4 has changed;", "[]"},
		{named, [2]string{"Rope,2\n", ""}, [2]string{"Tent,9", "Tent,8\nAxe,3"}, "locked row Rope is gone;", "[[Tent 9]]"},
		{named, [2]string{"Rope", "Axe,3\nRope"}, [2]string{"Lamp,5\n", ""}, "row Axe is new in this locked table;", "[[Lamp 5]]"},
	} {
		lock := lockOf(t, mustLoad(t, "a.csv", c.locked))
		before := strings.Replace(c.locked, c.stray[0], c.stray[1], 1)
		after := mustLoad(t, "a.csv", strings.Replace(before, c.edit[0], c.edit[1], 1))
		replaced, ok := lock.AcceptEdit(mustLoad(t, "a.csv", before), after)
		left := ""
		for _, problem := range reread(t, lock).Check([]*Table{after}) {
			left += problem.Message + ";"
		}
		if !ok || left != c.left || fmt.Sprint(replaced.Rows) != c.gone {
			t.Errorf("%q after %q: %v, replaced %v, and left %q", c.edit, c.stray, ok, replaced.Rows, left)
		}
	}
}

func TestARowCannotBeAcceptedAloneBesideAStrayColumn(t *testing.T) {
	lock := lockOf(t, mustLoad(t, "a.csv", "d2,Omen\n1,Rain\n2,Fog\n"))
	was := string(lock.Bytes())
	const wider = "d2,Omen,Note\n1,Rain,a\n2,Fog,b\n"
	_, ok := lock.AcceptEdit(mustLoad(t, "a.csv", wider), mustLoad(t, "a.csv", strings.Replace(wider, "Fog", "Mist", 1)))
	if ok || string(lock.Bytes()) != was {
		t.Errorf("the lock is:\n%s", lock.Bytes())
	}
}
