package noise

// GrainSide is the side of the texture that Grain fills.
const GrainSide = 512

// Grain makes the pixels of a seamless noise texture for shaders. Red and green are two
// gentle fields that repeat 8 times across; blue has 16 bumps across and alpha 32.
func Grain() []byte {
	pixels := make([]byte, 0, 4*GrainSide*GrainSide)
	for y := range GrainSide {
		for x := range GrainSide {
			at := func(period, salt int) float64 {
				scale := float64(period) / GrainSide
				return Tiled(float64(x)*scale, float64(y)*scale, period, salt)
			}
			coarse, fine := at(16, 3), at(32, 4)
			pixels = append(pixels,
				byte(255*(.8*at(8, 1)+.2*coarse)), byte(255*(.85*at(8, 2)+.15*fine)), byte(255*coarse), byte(255*fine))
		}
	}
	return pixels
}
