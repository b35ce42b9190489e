package title

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/ui"
	"zooroute/world"
)

// RandomSeed picks a seed short enough to tell a friend.
func RandomSeed() int64 { return rand.Int64N(1_000_000) }

// newGame is the form for a new game.
type newGame struct {
	name, seed string
	size       int
}

func (t *Title) askNewGame() {
	t.Open(newGame{t.freeName(), strconv.FormatInt(RandomSeed(), 10), world.DefaultSize})
	if t.typing {
		t.root.Focus("new.name") // where Enter starts the game
	}
}

// freeName suggests a name that no slot has, while there is one.
func (t *Title) freeName() string {
	names := strings.Split(t.Text("new.names"), "|")
	for _, name := range names {
		if !t.hasSlotNamed(name) {
			return name
		}
	}
	return names[0]
}

// ID implements kit.Panel.
func (newGame) ID() ui.ID { return "new" }

// Build lays the form out.
func (f newGame) Build(t *Title) *ui.Node {
	const seedRunes = len("-9223372036854775808")
	edit := func(change func(*newGame)) {
		next := t.Showing().(newGame) // f is stale after an earlier edit in the same update
		change(&next)
		t.Open(next)
	}
	seed, err := strconv.ParseInt(strings.TrimSpace(f.seed), 10, 64)
	seedNote := ui.Caption(t.Text("new.seed.note"))
	if err != nil {
		seedNote = ui.Caption(t.Text("new.seed.wrong")).Tone(ui.Bad)
	}
	start := func() {
		if err == nil {
			t.Start(game.Setup{Name: cmp.Or(strings.TrimSpace(f.name), t.freeName()), Seed: seed, Size: f.size})
		}
	}
	sizes := []int{64, world.DefaultSize, 256, world.MaxSize}
	var labels []string
	for _, size := range sizes {
		labels = append(labels, t.Text(lang.Key("new.size."+strconv.Itoa(size))))
	}
	field := func(label string, rows ...*ui.Node) *ui.Node {
		return ui.Column(append([]*ui.Node{ui.Label(label).Bold()}, rows...)...).Gap(4)
	}
	return t.Sheet(f, "icons/compass", t.Text("title.new"), 460,
		field(t.Text("new.name"),
			ui.TextField("new.name", f.name, game.MaxNameLength, func(s string) {
				edit(func(f *newGame) { f.name = s })
			}).OnSubmit(start)),
		field(t.Text("new.size"),
			ui.Tabs("new.size", labels, slices.Index(sizes, f.size), func(i int) {
				edit(func(f *newGame) { f.size = sizes[i] })
			}),
			ui.Caption(t.Text(lang.Key("new.size."+strconv.Itoa(f.size)+".note"), lang.Int("side", int64(f.size))))),
		field(t.Text("new.seed"), ui.Row(
			ui.TextField("new.seed", f.seed, seedRunes, func(s string) {
				edit(func(f *newGame) { f.seed = s })
			}).OnSubmit(start).Grow(),
			ui.Button("new.shuffle", t.Text("new.shuffle"), func() {
				edit(func(f *newGame) { f.seed = strconv.FormatInt(RandomSeed(), 10) })
			}).Kind(ui.Secondary),
		).Gap(8), seedNote),
		ui.Button("new.start", t.Text("new.start"), start).
			WithIcon("icons/play").Height(choiceHeight).Disabled(err != nil),
	)
}
