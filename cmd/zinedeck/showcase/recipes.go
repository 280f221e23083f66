package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/manual"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/binding"
	"zinedeck/layout/frame"
)

const (
	recipesTopic = "recipes"
	// recipeWidth is in pixels. Help shows a picture at a little over half of it.
	recipeWidth = 800
)

// saveRecipes redraws the recipes' pictures in the manual's folder.
func saveRecipes(manualDir, scratch string) error {
	page, _ := manual.Find(recipesTopic)
	pictures, err := drawRecipes(page, manualDir, scratch)
	for name, picture := range pictures {
		err = errors.Join(err, savePNG(withPalette(picture), filepath.Join(manualDir, name)))
	}
	return err
}

// drawRecipes makes a project of a page's examples in an empty folder, and returns the page's pictures by
// their names. Each shows what the last example under it makes.
func drawRecipes(page manual.Page, manualDir, dir string) (map[string]*image.RGBA, error) {
	if err := os.CopyFS(filepath.Join(dir, "art"), os.DirFS(filepath.Join(manualDir, recipesTopic, "art"))); err != nil {
		return nil, err
	}
	for name, text := range page.Project() {
		file := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
			return nil, err
		}
	}
	game, err := lay(project.At(dir))
	if err != nil {
		return nil, err
	}
	subjects := map[string]string{}
	for _, example := range page.Examples() {
		if example.Picture != "" {
			subjects[example.Picture] = example.File
		}
	}
	pictures := map[string]*image.RGBA{}
	for name, file := range subjects {
		scene, err := sceneOf(game, file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		pictures[name] = render(scene, recipeWidth)
	}
	return pictures, nil
}

// sceneOf shows what one of a game's files makes.
func sceneOf(game *build.Layout, file string) (*frame.Page, error) {
	switch folder, _, _ := strings.Cut(file, "/"); folder {
	case "chapters":
		return chapterScene(game, file)
	case "cards":
		return cardsScene(game, project.Stem(file))
	case "editions":
		at := game.Location
		at.Edition = path.Base(path.Dir(file))
		return pamphletScene(at)
	}
	return nil, errors.New("only a chapter, a card set or an edition can be drawn")
}

func chapterScene(game *build.Layout, file string) (*frame.Page, error) {
	for _, section := range game.Book.Sections {
		if section.File == file {
			return arrange([]group{game.Book.Document.Pages[section.First:][:section.Pages]}), nil
		}
	}
	return nil, errors.New("it is not in the zine")
}

// cardsScene shows each card of a set, and then a back, two to a row.
func cardsScene(game *build.Layout, name string) (*frame.Page, error) {
	at := slices.IndexFunc(game.Sets, func(set build.Set) bool { return set.Name == name })
	if at < 0 {
		return nil, errors.New("it makes no cards")
	}
	cards := game.Sets[at].Cards
	var faces []group
	for _, card := range cards {
		faces = append(faces, group{card.Front})
	}
	if cards[0].Back != nil {
		faces = append(faces, group{cards[0].Back})
	}
	return arrange(slices.Collect(slices.Chunk(faces, 2))...), nil
}

// pamphletScene shows the outside of a tri-fold above its inside.
func pamphletScene(at project.Location) (*frame.Page, error) {
	edition, err := lay(at)
	if err != nil {
		return nil, err
	}
	if edition.Book.Binding != binding.TriFold {
		return nil, errors.New("it is not a tri-fold")
	}
	panels := edition.Book.Document.Pages
	cover, inside, flap, back := panels[0], panels[1:4], panels[4], panels[5]
	return arrange([]group{{flap, back, cover}}, []group{inside}), nil
}
