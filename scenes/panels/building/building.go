// Package building is the interface of the park's tools: their bar, the settings of the one in
// hand, the palette of pieces, and the words on a ghost. Package build holds the gestures.
package building

import (
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/scenes/keys"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/zoo/build"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/world"
)

// Group is what this interface asks for.
type Group struct {
	*kit.Kit
	Tools    *build.Tools
	Park     Park
	Screen   Screen
	Supplies Supplies
	// Arrange is the panel that offers to lay out a pen, or a shop.
	Arrange func(shop bool, habitat fauna.Habitat) kit.Panel

	palette Palette         // as it was left
	liker   fauna.SpeciesID // of the animal last selected
	path    park.Surface    // the last one used
	shown   kit.Panel       // at the last update
	focus   ui.ID           // to be given the keyboard
}

// Portrayal is a panel about one animal.
type Portrayal interface{ Subject() fauna.AnimalID }

// Park is the player's.
type Park interface {
	Park(world.SiteIndex) park.View
	PiecePrice(park.KindID) (ledger.Coins, error)
	Animal(fauna.AnimalID) (fauna.Animal, bool)
	Coins() ledger.Coins
}

// Screen knows the player's shortcuts.
type Screen interface {
	Pressed(*input.State, keys.Action) bool
	KeyTip(name string, a keys.Action) string
	PanLetters() string
}

func (g *Group) park() park.View { return g.Park.Park(world.Home) }

// Update keeps the tools, the panels and the keyboard's focus in step.
func (g *Group) Update(root *ui.Root) {
	showing := g.Showing()
	if card, ok := showing.(Portrayal); ok && showing != g.shown {
		animal, _ := g.Park.Animal(card.Subject())
		g.liker = animal.Species
	}
	palette, browsing := showing.(Palette)
	tool := g.Tools.Tool()
	switch {
	case browsing:
		if g.palette = palette; tool.Mode != build.Place && showing != g.shown {
			g.Tools.Hold("")
		} else if tool.Mode != build.Place { // the tool was put down
			g.Close()
		}
	case showing != nil && showing != g.shown && tool.Mode != build.Look, tool.Mode == build.Place && tool.Kind == "":
		g.Tools.Use(build.Look)
	}
	g.shown = g.Showing()
	if g.Tools.Steered() {
		root.Blur()
	}
	if g.focus != "" && (!browsing || root.Focus(g.focus)) {
		g.focus = ""
	}
}

// Use takes a tool, and clears the view for it.
func (g *Group) Use(mode build.Mode) {
	g.Close()
	g.Tools.Use(mode)
}

// Paint takes the brush, with a surface.
func (g *Group) Paint(s park.Surface) {
	if s.IsPath() {
		g.path = s
	}
	tool := g.Tools.Tool()
	tool.Mode, tool.Surface = build.Paint, s
	g.Close()
	g.Tools.Take(tool)
}

// PaintPath is Paint with the path that was last used.
func (g *Group) PaintPath() { g.Paint(max(g.path, park.Paving)) }
