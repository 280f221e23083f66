// Package check holds the rules that a project is held to, a file for each: the
// designer's own, which read the text, and preflight, which reads finished frames.
package check
