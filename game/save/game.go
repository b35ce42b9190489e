package save

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/replay"
	"zooroute/game/save/pace"
)

// Card is what a list of saves shows. Nothing in it is needed to play.
type Card struct {
	Name    string          `json:"name"`
	Level   int             `json:"level"`
	Coins   ledger.Coins    `json:"coins"`
	Species fauna.SpeciesID `json:"species,omitempty"` // of the zoo's star
	Coat    fauna.Coat      `json:"coat,omitempty"`
	Saved   game.WallTime   `json:"saved"`
}

// CardOf describes a game that is saved now.
func CardOf(g *game.Game, now game.WallTime) Card {
	zoo, bestiary := g.Player(), &g.Rules().Bestiary
	card := Card{Name: g.ZooName(), Level: g.Level().Number, Coins: zoo.Ledger.Balance(), Saved: now}
	if len(zoo.Animals) > 0 {
		star := slices.MaxFunc(zoo.Animals, func(a, b fauna.Animal) int {
			return cmp.Or(cmp.Compare(bestiary.Of(a).Rarity, bestiary.Of(b).Rarity), cmp.Compare(a.Coat, b.Coat))
		})
		card.Species, card.Coat = star.Species, star.Coat
	}
	return card
}

// Encode makes a save.
func Encode(card Card, snapshot game.Snapshot, pacer *pace.Pacer) ([]byte, error) {
	return pack(Save, card, snapshot, pacer)
}

// Decode opens a save.
func Decode(data []byte, rules *game.Rules, pacer *pace.Pacer) (*game.Game, Card, error) {
	file, text, err := unpack(Save, data, pacer)
	if err != nil {
		return nil, Card{}, err
	}
	pacer.Reached(25)
	snapshot, err := file.snapshot(text, rules)
	if err != nil {
		return nil, Card{}, err
	}
	pacer.Reached(70)
	g, err := game.Restore(rules, snapshot)
	if err != nil {
		return nil, Card{}, fmt.Errorf("%w: %w", Impossible, err)
	}
	pacer.Reached(100)
	return g, file.card, nil
}

func (f file) snapshot(text json.RawMessage, rules *game.Rules) (snapshot game.Snapshot, err error) {
	steps := migrations()
	if text, err = migrate(text, f.version, steps[:], rules); err == nil {
		err = json.Unmarshal(text, &snapshot)
	}
	if err != nil {
		return snapshot, fmt.Errorf("%w: %w", Impossible, err)
	}
	return snapshot, nil
}

// EncodeRecording makes a recording's file.
func EncodeRecording(card Card, recording replay.Recording) ([]byte, error) {
	return pack(Recording, card, recording, nil)
}

// DecodeRecording reads a recording's file. It migrates nothing: only the game that made a
// recording can be sure to replay it.
func DecodeRecording(data []byte) (recording replay.Recording, err error) {
	_, text, err := unpack(Recording, data, nil)
	if err != nil {
		return recording, err
	}
	if err := json.Unmarshal(text, &recording); err != nil {
		return recording, fmt.Errorf("%w: %w", Impossible, err)
	}
	return recording, nil
}
