package main

import (
	"fmt"
	"image"
	"path/filepath"
	"strconv"

	"zinedeck/layout/parallel"
)

const (
	artPages    = 24
	artSettings = "format = 3\ntitle = \"Art\"\n\n[budget]\nmin = 1\nmax = 300\n"
	artWords    = "Some words about the picture."
)

// writeArt makes the projects that have pictures of real size.
func writeArt(folder string) error {
	photos, scans := make([]string, artPages), make([]string, artPages)
	var sky *image.RGBA
	var sheet *image.NRGBA
	parallel.Do(func() { sky = clouds(window(photoSize, artPages).Max) }, func() { sheet = pencil(window(scanSize, artPages).Max) })
	parallel.Each(artPages, func(n int) {
		photos[n], scans[n] = asJPEG(sky.SubImage(window(photoSize, n))), asPNG(sheet.SubImage(window(scanSize, n)))
	})
	var many []string
	for n := range 10 * artPages {
		// What follows the end of a JPEG is no part of it, but makes it another file.
		many = append(many, photos[n%artPages]+strconv.Itoa(n))
	}
	for name, project := range map[string]files{
		"photos": figures(photos, "jpg"), "scans": figures(scans, "png"), "many": figures(many, "jpg"), "covers": covers(photos),
		"overlay": overlay(photos[0], scans[0]), "petals-12": petals(12), "petals-100": petals(100),
	} {
		project["zine.toml"] = artSettings
		if err := project.write(filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

// figures has a page for each picture, and the same pages as main.typ.
func figures(pictures []string, extension string) files {
	project := files{"main.typ": "#set page(width: 5.5in, height: 8.5in, margin: 0.55in)\n"}
	for n, picture := range pictures {
		name := fmt.Sprintf("%d.%s", n, extension)
		project["art/"+name] = picture
		project[fmt.Sprintf("chapters/%d.md", n)] = fmt.Sprintf("# Page %d\n\n%s\n\n![[%s|A picture|fill]]\n", n, artWords, name)
		project["main.typ"] += fmt.Sprintf("#pagebreak(weak: true)\n= Page %d\n%s\n"+
			`#image("art/%s", width: 100%%, height: 6in, fit: "contain", alt: "A picture")`+"\n", n, artWords, name)
	}
	return project
}

// covers has each photograph fill a page.
func covers(photos []string) files {
	project := files{}
	for n, photo := range photos {
		project[fmt.Sprintf("art/%d.jpg", n)] = photo
		project[fmt.Sprintf("chapters/%d.md", n)] = fmt.Sprintf("---\nart: %d.jpg\ntitle: Page %[1]d\nlayout: cover\n---\n", n)
	}
	return project
}

// overlay is 52 cards with one see-through picture over one ground.
func overlay(ground, sketch string) files {
	return files{
		"art/ground.jpg": ground, "art/sketch.png": sketch, "chapters/0.md": "# Cards\n",
		"cards/deck.toml": "format = 1\ncards = 'all'\n[[front]]\nground = 'ground.jpg'\n[[front]]\ntext = '{card}'\n[[front]]\npicture = 'sketch.png'\n",
	}
}

// petals is a drawing of see-through ellipses that all overlap.
func petals(count int) files {
	drawing := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000" width="400" height="400"><title>Petals</title>`
	for n := range count {
		drawing += fmt.Sprintf(`<ellipse cx="500" cy="500" rx="480" ry="300" fill="red" opacity="0.1" transform="rotate(%g 500 500)"/>`, 180*float64(n)/float64(count))
	}
	return files{"art/petals.svg": drawing + "</svg>", "chapters/0.md": "# Petals\n\n![[petals.svg]]\n"}
}
