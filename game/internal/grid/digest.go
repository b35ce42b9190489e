package grid

// Digest is a quick fingerprint of numbers and words, the same on every platform.
type Digest uint64

// Add mixes numbers in.
func (d *Digest) Add(numbers ...int) {
	for _, n := range numbers {
		mixed := (*d + Digest(n) + 1) * 0x9e3779b97f4a7c15
		*d = mixed ^ mixed>>29
	}
}

// AddText mixes a word in.
func (d *Digest) AddText(text string) {
	d.Add(len(text))
	for i := range len(text) {
		d.Add(int(text[i]))
	}
}
