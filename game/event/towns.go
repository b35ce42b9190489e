package event

import (
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/game/town"
	"zooroute/world"
)

// PieceUnlocked is a kind of piece won from a story or a landmark, for good.
type PieceUnlocked struct {
	Piece park.KindID `json:"piece"`
}

// Page is the place in a town's story where something happens.
type Page struct {
	Cell
	Town    world.SiteIndex `json:"town"`
	Story   town.StoryID    `json:"story"`
	Chapter int             `json:"chapter"` // from 1
}

// ChapterBegan is a mayor asking for something.
type ChapterBegan struct{ Page }

// AnimalPresented is an animal of the player's going to live in the town that asked for it.
type AnimalPresented struct {
	Page
	Animal fauna.Animal `json:"animal"`
}

// TownGrew is a chapter's need met. The stage stops rising after the town's first story.
type TownGrew struct {
	Page
	Stage int `json:"stage"`
}

// StoryEnded follows the TownGrew of a last chapter.
type StoryEnded struct{ Page }

// GiftTaken is a mayor's gift chosen, or bought after its story has ended.
type GiftTaken struct {
	Town  world.SiteIndex `json:"town"`
	Gift  town.Gift       `json:"gift"`
	Coins ledger.Coins    `json:"coins"`
}

func (PieceUnlocked) Name() Name   { return "PIECE_UNLOCKED" }
func (ChapterBegan) Name() Name    { return "CHAPTER_BEGAN" }
func (AnimalPresented) Name() Name { return "ANIMAL_PRESENTED" }
func (TownGrew) Name() Name        { return "TOWN_GREW" }
func (StoryEnded) Name() Name      { return "STORY_ENDED" }
func (GiftTaken) Name() Name       { return "GIFT_TAKEN" }
