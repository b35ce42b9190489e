package fauna

import (
	"zooroute/game/calendar"
	"zooroute/world"
)

// AnimalID identifies one animal for its whole life, whoever owns it.
type AnimalID int64

// Sex is Female or Male.
type Sex string

// The sexes.
const (
	Female Sex = "female"
	Male   Sex = "male"
)

// Age is Baby or Adult.
type Age string

// The ages.
const (
	Baby  Age = "baby"
	Adult Age = "adult"
)

// Coat is an animal's colouring, and its level in the collections.
type Coat int

// The coats.
const (
	CommonCoat Coat = iota + 1
	RareCoat
	GoldenCoat
)

// Animal is one individual.
type Animal struct {
	ID      AnimalID      `json:"id"`
	Species SpeciesID     `json:"species"`
	Name    string        `json:"name"`
	Sex     Sex           `json:"sex"`
	Age     Age           `json:"age"`
	Coat    Coat          `json:"coat"`
	Since   calendar.Tick `json:"since"` // when it came to its present owner
}

// RandomSex tosses a coin.
func RandomSex(r *world.Rand) Sex { return [...]Sex{Female, Male}[r.Intn(2)] }

// RandomName picks a name that suits the sex.
func (b *Bestiary) RandomName(r *world.Rand, sex Sex) string {
	return b.Names[sex][r.Intn(len(b.Names[sex]))]
}
