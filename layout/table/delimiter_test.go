package table

import (
	"strings"
	"testing"
)

func TestBlankCellsDoNotHideTheDelimiter(t *testing.T) {
	for sheet, want := range map[string]string{
		"Name¦Notes\nRope¦\nLamp¦\nOar¦":              "Name¦Notes / Rope¦ / Lamp¦ / Oar¦",
		"Name¦Notes\nRope¦\nLamp¦\nOar¦wet\nNet¦":     "Name¦Notes / Rope¦ / Lamp¦ / Oar¦wet / Net¦",
		"Name¦Notes¦Art\nRope¦¦\nLamp¦¦\nOar¦¦":       "Name¦Notes¦Art / Rope¦¦ / Lamp¦¦ / Oar¦¦",
		"Notes¦Name\n¦Rope\n¦Lamp\n¦Oar":              "Notes¦Name / Rope¦Rope / Lamp¦Lamp / Oar¦Oar",
		"Name¦\nRope¦\nLamp¦":                         "Name / Rope¦ / Lamp¦",
		"title: Gear¦\nName¦Notes\nRope¦\nLamp¦\nOar": "Name¦Notes / Rope¦ / Lamp¦ / Oar¦",
	} {
		for _, delimiter := range []string{",", ";", "\t"} {
			text := strings.ReplaceAll(sheet, "¦", delimiter)
			if got := dump(mustLoad(t, "x.csv", text)); got != want {
				t.Errorf("%q\n got %s\nwant %s", text, got, want)
			}
		}
	}
}

func TestCommasInTheTextOfASparseSheetStayText(t *testing.T) {
	for text, want := range map[string]string{
		"Name;Notes\nRope, long;\nLamp, oil;":    "Rope, long|Lamp, oil",
		"Name\tNotes\nRope, long\t\nLamp, oil\t": "Rope, long|Lamp, oil",
		"Verse\nThe moon,\nthe sun,\nand me":     "The moon,|the sun,|and me",
	} {
		table, _ := Load("x.csv", []byte(text))
		if got := keysOf(table); got != want {
			t.Errorf("%q has the rows %s, want %s", text, got, want)
		}
	}
}

func TestOneColumnThatMayBeSeveralIsDoubted(t *testing.T) {
	for text, want := range map[string]string{
		"Name,Notes\nRope\nLamp\nOar":          "its first row has a ','",
		"Gear\nName,Notes\nRope,\nLamp,\nOar,": "most rows have a ','",
	} {
		_, problems := Load("x.csv", []byte(text))
		if len(problems) == 0 || problems[0].Code != codeDoubtfulSeparator || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%q is told %s, want %s", text, dumpProblems(problems), want)
		}
	}
	mustLoad(t, "x.csv", "sep=,\nName,Notes\nRope\nLamp\nOar")
	mustLoad(t, "x.csv", "\"Name, in full\"\nRope\nLamp\nOar")
}
