package play

import (
	"errors"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/scenes/actors"
	"zooroute/world"
)

// Level is how a message should feel.
type Level int

// The levels.
const (
	Info Level = iota
	Success
	Warning
)

// Reach is where a message shows.
type Reach int

// The reaches.
const (
	ToastAndLog Reach = iota
	LogOnly
	ToastOnly
	Routine // always logged, but toasted only now and then
)

// Topic is what the log can be filtered by. The catalogues word it under "log.topic.".
type Topic string

// The topics.
const (
	Animals  Topic = "animals"
	Trips    Topic = "trips"
	Money    Topic = "money"
	News     Topic = "news"
	Progress Topic = "progress"
)

// Topics lists them in display order.
func Topics() []Topic { return []Topic{Animals, Trips, Money, News, Progress} }

// Message is an event put into words.
type Message struct {
	Text    string
	Advice  string // what to do about it, under the text of a toast
	Topic   Topic  // empty for what is about the program, and not the game
	Icon    skin.Name
	Look    fauna.Look // of the animal in the icon
	Sound   skin.Name
	Fanfare string // a headline, for a moment that is celebrated and not toasted
	Lingers bool   // the fanfare is a picture card, to be read
	Level   Level
	Reach   Reach
	Grouped bool         // repeats share one counted toast even when their words differ
	Place   *world.Point // where a click on the message flies
}

// Picture is the icon in its look.
func (m Message) Picture() actors.Picture { return actors.Picture{Name: m.Icon, Look: m.Look} }

// Word puts an event into words, if the player is to hear of it.
func (p *Play) Word(e event.Event) (Message, bool) {
	for _, topic := range [...]struct {
		Topic
		word func(*Play, event.Event) Message
	}{
		{Animals, (*Play).wordAnimals}, {Trips, (*Play).wordTrips}, {Money, (*Play).wordMoney},
		{Progress, (*Play).wordTowns}, {Progress, (*Play).wordFair},
		{Progress, (*Play).wordOrchard}, {Progress, (*Play).wordAims}, {Progress, (*Play).wordArc},
		{News, (*Play).wordWilds}, {News, (*Play).wordHappenings},
		{Trips, (*Play).wordLines},
		{Progress, (*Play).wordWorks},
		{News, (*Play).wordNews}, {Progress, (*Play).wordProgress}, {"", (*Play).wordWarnings},
	} {
		if m := topic.word(p, e); m.Text != "" {
			m.Topic = topic.Topic
			return m, true
		}
	}
	return Message{}, false
}

// Why explains a refusal, with advice that can be followed.
func (p *Play) Why(err error) string {
	refusal, ok := errors.AsType[game.Refusal](err)
	if !ok {
		return p.Text("event.problem")
	}
	key := lang.Key("refusal." + refusal.Reason)
	if refusal.Reason == game.NoSpace {
		if _, canBuild := p.Game.EnclosurePrice(); !canBuild {
			key = "refusal.space.full"
		}
	}
	return p.Text(key, lang.Count(int(refusal.Amount)))
}

// about is a message that shows an animal.
func (p *Play) about(key lang.Key, a fauna.Animal, more ...lang.Arg) Message {
	args := append(more, lang.Str("name", a.Name), lang.Str("species", p.Species(a.Species)))
	return Message{Text: p.Text(key, args...), Icon: actors.Likeness(a), Look: a.Look()}
}

// success is good news with its sound.
func success(text string, icon, sound skin.Name) Message {
	return Message{Text: text, Icon: icon, Sound: sound, Level: Success}
}

// in puts a message on the map.
func (m Message) in(cell world.Point) Message {
	m.Place = &cell
	return m
}

func coins(c ledger.Coins) lang.Arg { return lang.Int("coins", int64(c)) }
