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
	land       world.Land
}

func (t *Title) askNewGame() {
	t.Open(newGame{t.freeName(), strconv.FormatInt(RandomSeed(), 10), world.DefaultSize, world.Rivers})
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

// choice is the world that the form asks for, unless its seed is no number.
func (f newGame) choice() (worldChoice, bool) {
	seed, err := strconv.ParseInt(strings.TrimSpace(f.seed), 10, 64)
	if err != nil {
		return worldChoice{}, false
	}
	return worldChoice{f.land, seed, f.size}, true
}

// editForm changes the open form, which is newer than the one built if there was an edit in this update.
func (t *Title) editForm(change func(*newGame)) {
	next := t.Showing().(newGame)
	change(&next)
	t.Open(next)
}

// Build lays the form out.
func (f newGame) Build(t *Title) *ui.Node {
	const sideWidth, gap, frame = 380, 24, 40
	choice, valid := f.choice()
	start := func() {
		if valid {
			name := cmp.Or(strings.TrimSpace(f.name), t.freeName())
			t.Start(game.Setup{Name: name, Land: choice.land, Seed: choice.seed, Size: choice.size})
		}
	}
	name := field(t.Text("new.name"), ui.TextField("new.name", f.name, game.MaxNameLength, func(s string) {
		t.editForm(func(f *newGame) { f.name = s })
	}).OnSubmit(start))
	button := ui.Button("new.start", t.Text("new.start"), start).
		WithIcon("icons/play").Height(choiceHeight).Disabled(!valid)
	size, seed := f.sizeField(t), f.seedField(t, start)
	if t.Narrow {
		return t.Sheet(f, "icons/compass", t.Text("title.new"), 460, name, f.landField(t), size, seed, button)
	}
	return t.Sheet(f, "icons/compass", t.Text("title.new"), previewWidth+gap+sideWidth+frame, ui.Row(
		f.landField(t).Width(previewWidth),
		ui.Column(name, size, seed, ui.Spacer(), button).Gap(10).Grow(),
	).Gap(gap).Align(ui.Stretch))
}

func field(label string, rows ...*ui.Node) *ui.Node {
	return ui.Column(append([]*ui.Node{ui.Label(label).Bold()}, rows...)...).Gap(4)
}

func (f newGame) landField(t *Title) *ui.Node {
	var chips []*ui.Node
	for _, land := range [...]world.Land{world.Rivers, world.Archipelago, world.Highlands, world.Classic} {
		choose := func() { t.editForm(func(f *newGame) { f.land = land }) }
		chip := ui.Chip("new.land."+ui.ID(land.String()), t.Land(land), land == f.land, choose)
		chips = append(chips, chip.Grow())
	}
	note := ui.Caption(t.Text(lang.Key("land." + f.land.String() + ".note"))).Centered()
	if t.Narrow {
		const smallPreview = 200
		choices := ui.Column(chips...).Gap(2)
		return field(t.Text("new.land"), ui.Row(choices, t.previewNode(smallPreview).Grow()).Gap(8), note)
	}
	return field(t.Text("new.land"), ui.Row(chips...).Gap(4), t.previewNode(previewWidth), note)
}

func (f newGame) sizeField(t *Title) *ui.Node {
	sizes := []int{64, world.DefaultSize, 256, world.MaxSize}
	var labels []string
	for _, size := range sizes {
		labels = append(labels, t.Text(lang.Key("new.size."+strconv.Itoa(size))))
	}
	return field(t.Text("new.size"),
		ui.Tabs("new.size", labels, slices.Index(sizes, f.size), func(i int) {
			t.editForm(func(f *newGame) { f.size = sizes[i] })
		}),
		ui.Caption(t.Text(lang.Key("new.size."+strconv.Itoa(f.size)+".note"), lang.Int("side", int64(f.size)))))
}

func (f newGame) seedField(t *Title, submit func()) *ui.Node {
	const seedRunes = len("-9223372036854775808")
	note := ui.Caption(t.Text("new.seed.note"))
	if _, valid := f.choice(); !valid {
		note = ui.Caption(t.Text("new.seed.wrong")).Tone(ui.Bad)
	}
	set := func(seed string) { t.editForm(func(f *newGame) { f.seed = seed }) }
	return field(t.Text("new.seed"), ui.Row(
		ui.TextField("new.seed", f.seed, seedRunes, set).OnSubmit(submit).Grow(),
		ui.Button("new.shuffle", t.Text("new.shuffle"), func() { set(strconv.FormatInt(RandomSeed(), 10)) }).
			Kind(ui.Secondary),
	).Gap(8), note)
}
