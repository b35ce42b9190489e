package paint

// The colours shared by every theme.
const (
	Ink    Hex = 0x35303f
	White  Hex = 0xfffdf6
	Cream  Hex = 0xfff0cf
	Blush  Hex = 0xff9da0
	Cocoa  Hex = 0x74452c
	Bark   Hex = 0x96623a
	Wood   Hex = 0xc58f52
	Stone  Hex = 0xd9cfc2
	Glass  Hex = 0x7cc8ee
	Gold   Hex = 0xffc93c
	Orange Hex = 0xff9440
	Red    Hex = 0xee5644
	Pink   Hex = 0xf2709c
	Violet Hex = 0x9a72dc
	Blue   Hex = 0x4a88de
	Teal   Hex = 0x2fb5ac
	Green  Hex = 0x5cbf4a
	Slate  Hex = 0x44507a
	// Blank is pure white, for art that the game tints.
	Blank Hex = 0xffffff
)
