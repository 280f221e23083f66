// Showcase draws the pictures of the README and of the manual. Run it from the repository's top.
//
//	showcase recipes FOLDER          the pictures of recipes.md, into the manual's folder
//	showcase readme GAME PAGE FILE   the editor, open on a page of a game; needs Chromium
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal("showcase: ", err)
	}
}

func run(args []string) error {
	// Projects are copied here, so that nothing is written beside the originals.
	scratch, err := os.MkdirTemp("", "zinedeck-showcase")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // It is temporary.
	switch {
	case len(args) == 2 && args[0] == "recipes":
		return saveRecipes(args[1], scratch)
	case len(args) == 4 && args[0] == "readme":
		page, err := strconv.Atoi(args[2])
		if err != nil {
			return fmt.Errorf("%q is not a page's number", args[2])
		}
		return saveReadme(args[1], page, args[3], scratch)
	}
	return errors.New("write either: recipes FOLDER, or: readme GAME PAGE FILE")
}

// lay lays a project out. It refuses one with so much as a warning, which is nothing to show off.
func lay(at project.Location) (*build.Layout, error) {
	layout := build.Lay(at, project.Everything, nil)
	var problems []error
	for _, problem := range layout.Problems {
		problems = append(problems, fmt.Errorf("%s: %s", problem.Span, problem.Message))
	}
	return layout, errors.Join(problems...)
}
