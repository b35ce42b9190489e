package title

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/scenes/panels/system"
	"zooroute/ui"
	"zooroute/ui/input"
)

const menuWidth, choiceHeight = 330, 52

// menu gives way to a panel, which then stands alone over the map.
func (t *Title) menu() *ui.Node {
	type key struct {
		listings int
		covered  bool
		height   float64
	}
	return ui.Watch(func() key {
		_, height := t.root.Size()
		return key{t.listings, t.Showing() != nil || t.job != nil, height}
	}, func(k key) *ui.Node {
		if k.covered {
			return nil
		}
		if t.Low {
			return ui.Row(t.logo(100), t.choices()).Gap(18).Justify(ui.Middle).Pad(8)
		}
		// The logo takes the height that the choices leave.
		const roomForChoices = 320
		logo := t.logo(min(max(k.height-roomForChoices, 40), 160))
		if t.Narrow {
			return ui.Column(logo, ui.Spacer(), t.choices()).Gap(0).Align(ui.Middle).Pad(14)
		}
		const leftMargin = 56
		menu := ui.Column(logo, t.choices()).Gap(18).Align(ui.Middle)
		return ui.Stack(menu.Margin(0, 0, 0, leftMargin).Place(ui.Left))
	})
}

func (t *Title) logo(height float64) *ui.Node {
	const aspect = 3.5
	return ui.Canvas(aspect*height, height, func(dst *ebiten.Image, area image.Rectangle, _ float64) {
		t.media.Theme.DrawIcon(dst, "logo", area, ebiten.ColorScale{})
	}).ID("title.logo")
}

func (t *Title) choices() *ui.Node {
	var last, resume *ui.Node
	newGame := ui.Button("title.new", t.Text("title.new"), t.askNewGame).WithIcon("icons/compass").Height(choiceHeight)
	if len(t.slots) > 0 {
		entry := t.slots[0]
		last = ui.Card(t.describe(entry))
		resume = ui.Button("title.continue", t.Text("title.continue"), func() { t.open(entry.ID) })
		resume.WithIcon("icons/play").Height(choiceHeight)
		newGame.Kind(ui.Secondary)
	}
	return ui.Panel(last, resume, newGame, ui.Row(
		ui.Button("title.load", t.Text("title.load"), t.showSlots).
			WithIcon("icons/album").Kind(ui.Secondary).Height(choiceHeight).Grow(),
		ui.Button("title.settings", t.Text("settings.title"), func() { t.Open(system.Settings{}) }).
			WithIcon("icons/settings").Kind(ui.Secondary).Height(choiceHeight).Grow(),
	).Gap(8)).Gap(8).Pad(14).Width(menuWidth).ID("title.menu").Appear()
}

// steerMenu adds to Tab what players try first on a menu: the arrows, and Enter at once.
func (t *Title) steerMenu(in *input.State) {
	ids := []ui.ID{"title.continue", "title.new", "title.load", "title.settings"}
	if len(t.slots) == 0 {
		ids = ids[1:]
	}
	at := slices.Index(ids, t.root.Focused())
	switch {
	case in.Key(ebiten.KeyArrowDown) || in.Key(ebiten.KeyArrowRight):
		t.root.Focus(ids[(at+1)%len(ids)])
	case in.Key(ebiten.KeyArrowUp) || in.Key(ebiten.KeyArrowLeft):
		t.root.Focus(ids[(max(at, 0)+len(ids)-1)%len(ids)])
	case !in.Key(ebiten.KeyEnter):
	case len(t.slots) > 0:
		t.open(t.slots[0].ID)
	default:
		t.askNewGame()
	}
}
