// Package source turns the bytes of a designer's text file into clean text.
package source

// File is a decoded text file: UTF-8 in NFC, with "\n" line ends.
// Its lines are numbered as in the file on disk.
type File struct {
	// Path names the file in messages, with forward slashes.
	Path string
	Text string
}
