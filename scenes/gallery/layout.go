package gallery

import (
	"fmt"
	"image"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/scenes/sky"
	"zooroute/ui"
	"zooroute/ui/iso"
	"zooroute/world"
)

func (g *Gallery) layout(b build) *ui.Node {
	header := ui.Row(
		ui.Title(g.Text("gallery.title")).Outlined().Margin(0, 0, 0, 8),
		ui.Spacer(),
		ui.IconButton("gallery.close", "icons/close", g.close),
	).Gap(10)
	type page struct {
		section section
		parade  bool // which takes all of a narrow screen
	}
	body := ui.Watch(func() page { return page{g.section, b.narrow && g.showsAllCoats()} }, func(p page) *ui.Node {
		switch {
		case p.parade:
			return g.detail().Grow()
		case p.section == colours:
			return ui.Panel(g.tabs(b.narrow), g.swatches()).Gap(10).Grow()
		case b.narrow:
			return ui.Column(ui.Panel(g.tabs(true), g.thumbnails()).Gap(6).Height(220), g.detail().Grow()).Gap(6).Grow()
		}
		return ui.Column(
			ui.Panel(g.tabs(false)).Pad(6),
			ui.Row(ui.Panel(g.thumbnails()).Pad(8).Width(392), g.detail().Grow()).Gap(10).Align(ui.Stretch).Grow(),
		).Gap(10).Grow()
	})
	return ui.Column(header, body).Gap(8).PadXY(12, 10)
}

func (g *Gallery) tabs(narrow bool) *ui.Node {
	all := g.sections()
	at, labels := slices.Index(all, g.section), make([]string, len(all))
	for i, s := range all {
		labels[i] = g.Text(lang.Key("gallery.section." + s))
		if p, ok := g.packOf(s); ok {
			labels[i] = p.name
		}
	}
	if !narrow {
		return ui.Tabs("gallery.section", labels, at, func(i int) { g.open(all[i]) })
	}
	step := func(by int) func() { return func() { g.open(all[(at+by+len(all))%len(all)]) } }
	return ui.Row(
		ui.IconButton("gallery.previous", "icons/arrow_left", step(-1)),
		ui.Heading(labels[at]).Centered().OneLine().Grow(),
		ui.IconButton("gallery.next", "icons/arrow_right", step(1)),
	)
}

// thumbnails builds only the rows in view, so that pictures are decoded as they are needed.
func (g *Gallery) thumbnails() *ui.Node {
	const columns, side = 3, 72
	rows := slices.Collect(slices.Chunk(g.shelves[g.section], columns))
	return ui.Watch(func() skin.Name { return g.item }, func(chosen skin.Name) *ui.Node {
		return ui.List(ui.ID("gallery.list."+g.section), len(rows), side+40, func(i int) *ui.Node {
			cells := []*ui.Node{ui.Spacer().Width(90), ui.Spacer().Width(90), ui.Spacer().Width(90)}
			for column, name := range rows[i] {
				cells[column] = ui.Card(g.card(name, side)).Pad(6).Width(90).Grow().
					ID(ui.ID("gallery.item." + name)).Selected(name == chosen).OnClick(func() { g.choose(name) })
			}
			return ui.Row(cells...).Gap(6).PadXY(3, 3).Align(ui.Stretch)
		}).Grow()
	})
}

// card is the inside of an item's card. On a pack's shelf, its picture leaves room to say what kind of item it is.
func (g *Gallery) card(name skin.Name, side float64) *ui.Node {
	const line = 16
	if e, ok := g.exhibits[name]; ok {
		return g.exhibitCard(e, side-line)
	}
	folder, base := path.Split(string(name))
	caption := ui.Caption(base).Centered().OneLine()
	if _, mixed := g.packOf(g.section); mixed {
		return ui.Column(g.thumbnail(name, side-line), caption, ui.Caption(folder).Centered().OneLine()).Gap(0)
	}
	return ui.Column(g.thumbnail(name, side), caption).Gap(2)
}

func (g *Gallery) choose(name skin.Name) {
	switch g.item = name; {
	case sectionOf(g.Skin, name) != sounds:
	case isLoop(name):
		g.solo(name)
	default:
		g.Sound.Play(name)
	}
}

func isLoop(name skin.Name) bool { return strings.HasSuffix(string(name), "_loop") }

// solo plays one loop, or none. The scene brings its own back.
func (g *Gallery) solo(loop skin.Name) {
	for _, name := range g.shelves[sounds] {
		g.Sound.Loop(name, 0)
	}
	if loop != "" {
		g.Sound.Loop(loop, 1)
	}
}

func (g *Gallery) thumbnail(name skin.Name, side float64) *ui.Node {
	if name.Posed() { // its thirty frames are not worth loading for this
		name = g.Skin.StillOf(name)
	}
	entry, isSprite := g.Skin.Sprite(name)
	switch file, _ := g.Skin.File(name); {
	case skin.IsSound(file), skin.IsVideo(file):
		return ui.Icon("icons/play", side/2).Height(side)
	case !skin.IsPicture(file):
		return ui.Title("Aa").Centered().Height(side)
	case !isSprite:
		return ui.Icon(name, side)
	}
	return ui.Canvas(side, side, func(dst *ebiten.Image, area image.Rectangle, _ float64) {
		scale, corner := fit(entry, area)
		g.Batch.Begin(dst, nil)
		foot := corner.Add(vec(entry.Anchor).Mul(scale))
		g.Batch.Stamp(g.Atlas.Sprite(name), 0, foot, scale, iso.Pose{}, iso.Paint{Unlit: 1})
		g.Batch.Flush()
	})
}

func (g *Gallery) detail() *ui.Node {
	type key struct {
		item   skin.Name
		season world.Season
		look   fauna.Look
		all    bool
	}
	return ui.Panel(ui.Watch(func() key { return key{g.item, g.season, g.look, g.allCoats} }, func(key) *ui.Node {
		if e, ok := g.exhibits[g.item]; ok {
			return g.showcase(e)
		}
		file, own := g.Skin.File(g.item)
		var origin *ui.Node
		if g.Skin.IsCrate(g.item) {
			origin = ui.Badge(g.Text("gallery.mark.picture"), "ui_danger")
		} else if own {
			origin = ui.Badge(g.Text("gallery.repainted"), "ui_good")
		}
		title := ui.Row(ui.Heading(file).OneLine().ID("gallery.file"), origin).Gap(8)
		entry, isSprite := g.Skin.Sprite(g.item)
		switch {
		case skin.IsSound(file):
			replay := ui.Button("gallery.play", g.Text("gallery.play"), func() { g.choose(g.item) })
			return ui.Column(title, ui.Stack(replay.WithIcon("icons/play").Place(ui.Center)).Grow()).Grow()
		case !skin.IsPicture(file) && !skin.IsVideo(file):
			large, small := ui.Title(g.Text("gallery.pangram")), ui.Label(g.Text("gallery.pangram"))
			return ui.Column(title, ui.Spacer(), large.Centered(), small.Centered(), ui.Spacer()).Gap(10).Grow()
		case g.showsAllCoats():
			return ui.Column(title, g.parade(g.dressed().Name), g.coatControls(nil)).Gap(8).Grow()
		case !isSprite || skin.IsVideo(file):
			picture := ui.Canvas(200, 120, g.preview.drawPicture).Grow()
			return ui.Column(title, picture, g.coatControls(nil)).Gap(8).Grow()
		}
		canvas := ui.Canvas(200, 120, g.preview.drawSprite).ID("gallery.preview").Grow()
		return ui.Column(title, canvas, g.controls(), g.facts(entry)).Gap(8).Grow()
	})).Pad(12)
}

func (g *Gallery) controls() *ui.Node {
	var seasons []string
	for s := world.Spring; s <= world.Winter; s++ {
		seasons = append(seasons, g.Text(lang.Key(fmt.Sprint("season.", s))))
	}
	states := ui.Tabs("gallery.season", seasons, int(g.season), func(i int) { g.season = world.Season(i) })
	if g.item.Posed() { // it has no seasons
		states = nil
	}
	if g.wearsCoats() {
		states = ui.Column(states, g.coatControls(nil)).Gap(4)
	}
	hour := ui.Watch(func() sky.Hour { return g.hour }, func(h sky.Hour) *ui.Node {
		return ui.Row(
			ui.Icon("icons/clock", 26), ui.Label(fmt.Sprintf("%02d:%02d", int(h), int(h*60)%60)).Bold().Width(52),
			ui.Slider("gallery.hour", float64(h)/24, func(v float64) {
				g.hour = sky.Hour(int(v*24*4)) / 4
			}).Width(150).Grow(),
		).Gap(6).Grow()
	})
	return ui.Wrap(ui.Column(states).Grow(), hour).Gap(12)
}

func (g *Gallery) facts(entry skin.Sprite) *ui.Node {
	fact := func(label, value string) *ui.Node { return ui.Row(ui.Caption(label), ui.Label(value).Bold()).Gap(5) }
	pair := func(p [2]int, between string) string { return fmt.Sprint(p[0], between, p[1]) }
	var files []*ui.Node
	for _, file := range family(g.Skin, g.item) {
		files = append(files, ui.Badge(path.Base(file), "ui_edge"))
	}
	if g.built.narrow {
		files = nil
	}
	return ui.Column(
		ui.Wrap(
			fact(g.Text("gallery.size"), pair(entry.Size, " × ")),
			fact(g.Text("gallery.footprint"), pair(footprint(entry), " × ")),
			ui.Watch(func() [2]int { return g.preview.anchor(entry) }, func(anchor [2]int) *ui.Node {
				return fact(g.Text("gallery.anchor"), pair(anchor, ", ")).ID("gallery.anchor")
			}),
			ui.Row(ui.Caption(g.Text("gallery.drag")).Tone(ui.Accent)),
		).Gap(14),
		ui.Wrap(files...).Gap(4),
	).Gap(6)
}

func (g *Gallery) swatches() *ui.Node {
	var cards []*ui.Node
	all := g.Skin.Manifest().Colors
	for _, name := range slices.Sorted(maps.Keys(all)) {
		hex, _ := all[name].MarshalText() // never fails
		cards = append(cards, ui.Card(ui.Row(
			ui.Stack().Width(36).Height(36).Fill(name),
			ui.Column(ui.Caption(string(name)).Bold().Tone(ui.Normal).OneLine(), ui.Caption(string(hex))).Gap(0).Grow(),
		).Gap(8)).Pad(6).Width(166).Grow())
	}
	return ui.Scroll("gallery.colours", ui.Wrap(cards...).Gap(6)).Grow()
}
