package ui

// Chip is a small button that shows whether its choice is on, for filters.
func Chip(id ID, label string, on bool, onClick func()) *Node {
	chip := Button(id, label, onClick).Kind(Secondary).Selected(on).PadXY(10, 4)
	chip.minHeight = 36
	return restyle(chip, func(t *textWidget) { t.size = labelSize })
}
