package input

import (
	"image"
	"image/color"
)

// Editor is a platform's own text box, which takes over the typing in a field.
type Editor interface {
	// Edit keeps the box open for one more tick, and returns what it holds. text is what it
	// starts with.
	Edit(box TextBox, text string) string
}

// TextBox says where and how an Editor shows.
type TextBox struct {
	ID       string // the field's
	Area     image.Rectangle
	FontSize int
	Ink      color.NRGBA
	MaxRunes int
}
