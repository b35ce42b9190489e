package zoo

import (
	"image"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// Home lists the player's enclosures and animals.
type Home struct{}

// ID implements kit.Panel.
func (Home) ID() ui.ID { return "home" }

// Build lays the panel out.
func (p Home) Build(g *Group) *ui.Node {
	var enter, shop *ui.Node
	if !g.Stage.InZoo() {
		enter = ui.Button("zoo.enter", g.Text("zoo.enter"), g.Stage.ShowZoo).WithIcon("icons/paw").Height(52)
	}
	if upgrade, ok := g.nextShop(); ok && g.Grounds.Unlocked(game.FeatureShops) {
		shop = g.UpgradeCard(upgrade)
	}
	zoo := g.Grounds.Zoo(world.Home)
	figures := ui.Wrap(
		ui.Stat("icons/visitors", g.Text("home.visitors", lang.Count(int(zoo.Visitors)))),
		ui.Stat("icons/heart", g.Text("home.appeal", lang.Str("appeal", g.Appeal(zoo.Appeal)))),
	)
	body := []*ui.Node{enter, figures.Gap(12), g.EnclosureForSale(), shop, g.tileHint()}
	for _, pen := range g.Grounds.Enclosures(world.Home) {
		body = append(body, g.penCard(pen))
	}
	return g.Side(p, "icons/zoo", g.SiteName(g.Grounds.Site(world.Home)), body...)
}

func (g *Group) penCard(pen game.Enclosure) *ui.Node {
	name := g.Text("home.empty")
	if pen.Habitat != "" {
		name = g.Habitat(pen.Habitat)
	}
	places := g.Fraction(int64(len(pen.Animals)+pen.Reserved), int64(g.Rules.Zoo.EnclosurePlaces))
	if pen.Reserved > 0 {
		places = words.Joined(g.Text("home.reserved", lang.Count(pen.Reserved)), places)
	}
	heading := ui.Row(ui.Icon("icons/enclosure", 22), ui.Label(name).Bold(), ui.Spacer(), ui.Caption(places))
	return ui.Card(heading.Gap(6), g.tiles(pen.Animals))
}

// HerdTiles shows every animal of the player's, and says what can be done with one.
func (g *Group) HerdTiles() *ui.Node {
	return ui.Column(g.tileHint(), g.tiles(g.Herd.Animals())).Gap(10)
}

// tileHint mentions the depot only on the map, where there is one to drop an animal on.
func (g *Group) tileHint() *ui.Node {
	if g.Stage.InZoo() {
		return ui.Caption(g.Text("home.hint.zoo"))
	}
	return ui.Caption(g.Text("home.hint"))
}

// tiles open an animal's card when clicked, and its sale when dropped on the depot.
func (g *Group) tiles(animals []fauna.Animal) *ui.Node {
	var tiles []*ui.Node
	for _, a := range animals {
		drop := func(at image.Point) {
			if g.Stage.DepotUnder(at) {
				g.Open(trade.Sale{Animal: a.ID})
			}
		}
		tile := ui.Column(g.Likeness(a, 56), ui.Caption(a.Name).OneLine().Centered()).Gap(0).Align(ui.Middle).Width(76)
		tile.ID(kit.IDOf("animal", a.ID)).OnClick(g.Opener(Animal{Animal: a.ID})).Draggable(actors.Likeness(a), drop)
		tiles = append(tiles, tile)
	}
	return ui.Wrap(tiles...).Gap(4)
}
