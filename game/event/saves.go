package event

// SaveFailed comes from the scenes, each time that the game cannot be saved. Play goes on.
type SaveFailed struct {
	Fault  string `json:"fault"`
	Detail string `json:"detail"`
}

func (SaveFailed) Name() Name { return "SAVE_FAILED" }
