package project

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/disk/disktest"
	"zinedeck/layout/diag"
)

// makeFolder writes files below a new home, and opens its content/. "a -> b" makes a link.
func makeFolder(t *testing.T, names ...string) *Folder {
	t.Helper()
	home := t.TempDir()
	for _, name := range append(names, "content/zine.toml") {
		name, target, isLink := strings.Cut(name, " -> ")
		path := filepath.Join(home, name)
		err := os.MkdirAll(filepath.Dir(path), 0o777)
		if err == nil && isLink {
			err = os.Symlink(strings.Replace(target, "HOME", home, 1), path)
		} else if err == nil {
			err = os.WriteFile(path, []byte(name), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	at, problems := Find(home)
	folder, more := Open(at)
	if len(problems)+len(more) > 0 {
		t.Fatal(problems, more)
	}
	return folder
}

func TestNamesAreFoundAsPeopleWriteThem(t *testing.T) {
	folder := makeFolder(t,
		"content/art/signs/diner sign.png", "content/art/my sign.png", "content/art/100%.png", "content/art/cafe\u0301.svg",
		"content/art/a/map.png", "content/art/b/map.png", "content/art/cup.svg", "content/chapters/cup.svg",
		"content/art/Key.png", "content/art/LOUD.JPG", "content/archive/zine.toml", "content/archive/old.png",
		"content/.trash/gone.png", "secret.png",
	)
	at := diag.Span{File: "content/chapters/one.md", Line: 3}
	locate := func(written string) (string, diag.List) {
		return query{folder, written, at}.locate(wanted{"picture", pictureExtensions, artDir})
	}
	for written, want := range map[string]string{
		"diner sign.png":          "art/signs/diner sign.png",
		"signs/Diner Sign.png":    "art/signs/diner sign.png",
		"diner sign":              "art/signs/diner sign.png",
		"art/My%20Sign.PNG":       "art/my sign.png",
		`art\my sign.png`:         "art/my sign.png",
		`..\art\my sign.png`:      "art/my sign.png",
		"content/art/my sign.png": "art/my sign.png",
		"/art/my sign.png":        "art/my sign.png",
		"100%.png":                "art/100%.png",
		"café.svg":                "art/cafe\u0301.svg",
		"loud":                    "art/LOUD.JPG",
		"cup.svg":                 "chapters/cup.svg",
		"art/cup.svg":             "art/cup.svg",
		"Key.png":                 "art/Key.png",
		"b/map.png":               "art/b/map.png",
	} {
		if got, problems := locate(written); got != want {
			t.Errorf("%q leads to %q, want %q: %v", written, got, want, problems)
		}
	}
	for written, want := range map[string]string{
		"map.png":                   "could be art/a/map.png or art/b/map.png [ambiguous-name]",
		"old.png":                   "[missing-file]",
		"gone.png":                  "[missing-file]",
		"my sing.png":               `did you mean "my sign.png"?`,
		"my sign.jpg":               `did you mean "art/my sign.png"?`,
		"pictures/my sign.png":      `did you mean "art/my sign.png"?`,
		"../../secret.png":          "[outside-project]",
		"/home/me/my sign.png":      "[outside-project]",
		`C:\Users\me\my sign.png`:   "[outside-project]",
		"https://example.com/a.png": "nothing from the network",
	} {
		got, problems := locate(written)
		if got != "" || len(problems) != 1 {
			t.Errorf("%q leads to %q: %v", written, got, problems)
			continue
		}
		if told := problems[0].String() + strings.Join(problems[0].Hints, " "); !strings.Contains(told, want) || problems[0].Span != at {
			t.Errorf("%q:\n got %s\nwant %s", written, told, want)
		}
	}
}

func TestCapitalsTellFilesApartOnlyWhereTheDiskDoes(t *testing.T) {
	folder := makeFolder(t, "content/art/Key.png", "content/art/key.png")
	wants := map[string]string{"Key.png": "art/Key.png", "key.png": "art/key.png", "KEY.png": ""}
	if disktest.IgnoresCase(t) {
		wants = map[string]string{"Key.png": "art/Key.png", "key.png": "art/Key.png", "KEY.png": "art/Key.png"}
	}
	for written, want := range wants {
		got, problems := query{folder: folder, written: written}.picture()
		if got != want || want == "" && problems[0].Code != "ambiguous-name" {
			t.Errorf("%s: got %q, %v", written, got, problems)
		}
	}
}

func TestOnlyTheDesignersChaptersAreChapters(t *testing.T) {
	folder := makeFolder(t,
		"content/Chapters/one.md", "content/Chapters/part/two.MD", "content/Chapters/three.txt", "content/Chapters/pasted.png",
		"content/Chapters/.DS_Store", "content/Chapters/._one.md", "content/Chapters/~$one.md", "content/Chapters/.one.md.swp",
		"content/Chapters/one.md~", "content/Chapters/#one.md#", "content/Chapters/Thumbs.db", "content/Chapters/.obsidian/x.md",
		"content/Chapters/old/zine.toml", "content/Chapters/old/x.md", "content/README.md", "content/Chapters/four.docx",
	)
	names, problems := chapterKind.filesIn(folder)
	if want := []string{"Chapters/one.md", "Chapters/part/two.MD", "Chapters/three.txt"}; !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
	if len(problems) != 1 || problems[0].Code != codeUnread || problems[0].Span.File != "content/Chapters/four.docx" {
		t.Errorf("got %v", problems)
	}
}

func TestALinkedFolderHoldsChaptersAndALoopAddsNone(t *testing.T) {
	disktest.NeedLinks(t)
	folder := makeFolder(t, "content/chapters/one.md", "content/shelf/two.md", "content/chapters/loop -> ..", "content/chapters/linked -> ../shelf")
	if names, problems := chapterKind.filesIn(folder); problems != nil || !slices.Equal(names, []string{"chapters/linked/two.md", "chapters/one.md"}) {
		t.Errorf("got %q, %v", names, problems)
	}
}

func TestLinksAreFollowedOnlyInsideTheProject(t *testing.T) {
	disktest.NeedLinks(t)
	folder := makeFolder(t, "secret.md", "shelf/x.md", "content/own.md",
		"content/near.md -> own.md", "content/up.md -> ../secret.md", "content/absolute.md -> HOME/secret.md",
		"content/dangling.md -> nowhere.md", "content/tables -> ../shelf", "secret.png", "content/far -> ..")
	if file, problems := folder.Text("near.md"); problems != nil || !strings.HasPrefix(file.Text, "content/own.md") {
		t.Errorf("a link inside: %v", problems)
	}
	for name, code := range map[string]diag.Code{"up.md": codeOutside, "absolute.md": codeOutside, "../secret.md": codeOutside, "dangling.md": codeMissing} {
		if file, problems := folder.Text(name); file != nil || problems[0].Code != code {
			t.Errorf("%s: got %v", name, problems)
		}
		if line := folder.Line(diag.Span{File: folder.Path(name), Line: 1}); line != "" {
			t.Errorf("%s is quoted: %s", name, line)
		}
	}
	if names, problems := tableKind.filesIn(folder); names != nil || len(problems) != 1 || problems[0].Code != codeOutside {
		t.Errorf("a linked folder: %v, %v", names, problems)
	}
	name, problems := query{folder: folder, written: "far/secret.png"}.picture()
	if name != "" || problems[0].Code != codeOutside {
		t.Errorf("a picture in a linked folder: %q, %v", name, problems)
	}
}
