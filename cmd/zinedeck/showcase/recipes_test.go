package main

import (
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/manual"
	"zinedeck/layout/testtool"
)

const manualDir = "../../../assets/manual"

func recipes(t *testing.T) manual.Page {
	page, found := manual.Find(recipesTopic)
	if !found {
		t.Fatal("the manual has no recipes")
	}
	return page
}

// matchesSaved forgives the palette and the smoothing of edges, but not a changed letter.
func matchesSaved(t *testing.T, name string, drawn *image.RGBA) bool {
	const block, mostMean, mostWorst = 6, 1.0, 24.0
	saved := testtool.ReadPNG(t, filepath.Join(manualDir, name))
	mean, worst := testtool.Difference(drawn, saved, block)
	t.Logf("%s: blocks differ by %.2f levels on average and %.0f at worst", name, mean, worst)
	return drawn.Rect == saved.Rect && mean <= mostMean && worst <= mostWorst
}

func TestEachRecipeBuildsWithoutAWarningAndMatchesItsPicture(t *testing.T) {
	page := recipes(t)
	pictures, err := drawRecipes(page, manualDir, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	saved, _ := filepath.Glob(filepath.Join(manualDir, recipesTopic, "*.png"))
	if headings := strings.Count(page.Text, "\n## A "); len(pictures) != headings || len(saved) != headings {
		t.Errorf("%d recipes draw %d pictures, and %d are saved", headings, len(pictures), len(saved))
	}
	for name, picture := range pictures {
		if !matchesSaved(t, name, picture) {
			t.Errorf("%s is not what its lines make: run make recipe-pictures, and look at it", name)
		}
	}
}

func TestOneChangedDigitIsNoMatch(t *testing.T) {
	page := recipes(t)
	page.Text = strings.Replace(page.Text, "**Grit** 14", "**Grit** 15", 1)
	pictures, err := drawRecipes(page, manualDir, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if name := "recipes/stat-block.png"; matchesSaved(t, name, pictures[name]) {
		t.Errorf("%s still matches", name)
	}
}

func TestARecipeThatWarnsIsRefused(t *testing.T) {
	page := recipes(t)
	page.Text = strings.Replace(page.Text, "moth.svg|fill", "moth.svg|full-page", 1)
	if _, err := drawRecipes(page, manualDir, t.TempDir()); err == nil || !strings.Contains(err.Error(), "full-page") {
		t.Errorf("got %v", err)
	}
}

// They are in every copy of the program, and again in its archive.
func TestTheRecipesFilesAreSmall(t *testing.T) {
	const mostBytes = 500_000
	total := 0
	files := os.DirFS(filepath.Join(manualDir, recipesTopic))
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		total += len(data)
		return err
	})
	if err != nil || total > mostBytes {
		t.Errorf("they have %d bytes: %v", total, err)
	}
}
