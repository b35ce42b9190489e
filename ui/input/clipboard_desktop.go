//go:build !js

package input

import "github.com/atotto/clipboard"

// systemClipboard stands in for the engine, which keeps its own to itself.
type systemClipboard struct{}

// Read implements Clipboard.
func (systemClipboard) Read() <-chan Transfer {
	return later(func() Transfer {
		text, _ := clipboard.ReadAll() // one that is empty or holds a picture is an error too
		return Transfer{Text: text, Failed: clipboard.Unsupported}
	})
}

// Write implements Clipboard.
func (systemClipboard) Write(text string) <-chan Transfer {
	return later(func() Transfer { return Transfer{Failed: clipboard.WriteAll(text) != nil} })
}

func later(work func() Transfer) <-chan Transfer {
	answer := make(chan Transfer, 1)
	go func() { answer <- work() }()
	return answer
}
