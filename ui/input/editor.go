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

// InputMethod is the system's way of composing text, for fields that the game draws itself.
type InputMethod interface {
	// Serve keeps it on for one more tick. It opens its list of candidates by the caret, and
	// may retract the end of the text before it.
	Serve(caret image.Rectangle, before string)
}

// Clipboard is the system's. It answers once, some ticks later, since it may have to wait for
// another program.
type Clipboard interface {
	Read() <-chan Transfer
	Write(text string) <-chan Transfer
}

// Transfer is a Clipboard's answer.
type Transfer struct {
	Text   string // that was read
	Failed bool   // the system offers no way to its clipboard
}
