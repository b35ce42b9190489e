package wilds

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/game/reserve"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/view"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// Card is that of a reserve, of a lesser landmark, or of a silhouette in the fog.
type Card struct {
	Landmark world.LandmarkID
	Page     Page
	Resident fauna.SpeciesID // the one chosen in the field guide, if any
}

// Page is a tab of a reserve's card. The zero Page is whichever has more to do.
type Page int

// The pages.
const (
	GuidePage Page = iota + 1
	GrowthPage
)

// ID implements kit.Panel.
func (Card) ID() ui.ID { return "landmark" }

// Build lays the panel out.
func (p Card) Build(g *Group) *ui.Node {
	if !g.Wilds.LandmarkFound(p.Landmark) {
		return g.Side(p, "icons/binoculars", g.Text("wilds.hidden"), p.silhouette(g)...)
	}
	about := ui.Label(g.AboutLandmark(p.Landmark)).UnlessBlank()
	body := []*ui.Node{g.postcard(p.Landmark), about, g.gift(p.Landmark)}
	if v, ok := g.Wilds.Reserve(p.Landmark); ok {
		body = p.reserve(g, v)
	} else if note := g.CrateNote(game.ThingOf(game.ReserveThing, p.Landmark)); note != nil {
		body = []*ui.Node{g.postcard(p.Landmark), note}
	}
	return g.Side(p, words.LandmarkIcon(p.Landmark), g.Landmark(p.Landmark), body...)
}

func (p Card) silhouette(g *Group) []*ui.Node {
	shape := ui.Thumbnail(words.LandmarkPicture(p.Landmark), 120).Silhouette()
	body := []*ui.Node{ui.Row(ui.Card(shape).Fill("minimap_fog").Pad(4), ui.Label(g.Text("wilds.hidden.about")).Grow())}
	trip := game.Expedition{To: p.Landmark}
	if err := g.Commands.Precheck(trip); err != nil {
		return append(body, kit.Remark("icons/info", g.Commands.Why(err)))
	}
	return append(body, g.Trips.QuoteLine(trip), g.Trips.Quoted(func(game.Quote) *ui.Node {
		return g.tripButton("send", g.Text("rumour.follow"), trip).WithIcon("icons/truck")
	}))
}

func (g *Group) postcard(id world.LandmarkID) *ui.Node {
	size := 200.
	if g.Narrow {
		size = 150
	}
	return ui.Card(ui.Thumbnail(words.LandmarkPicture(id), size)).Fill("pen_ice").Align(ui.Middle)
}

// gift recalls what finding a lesser landmark gave.
func (g *Group) gift(id world.LandmarkID) *ui.Node {
	switch g.Wilds.LandmarkGift(id) {
	case reserve.GiftView:
		return kit.Remark("icons/eye", g.Text("wilds.gave.view"))
	case reserve.GiftRumour:
		return kit.Remark("icons/help", g.Text("wilds.gave.rumour"))
	}
	return ui.Column(g.pieces(id, "wilds.gave.piece")...)
}

func (g *Group) pieces(id world.LandmarkID, how lang.Key) (entries []*ui.Node) {
	for _, kind := range g.Wilds.PiecesFrom(park.Origin{Landmark: string(id)}) {
		picture := ui.Thumbnail(skin.Name("pieces/"+kind), 52)
		entries = append(entries, kit.Entry(picture, nil, ui.Label(g.Piece(kind)).Bold(), ui.Caption(g.Text(how))))
	}
	return entries
}

// reserve leads with its picture, except on a phone or once visited: what can be done must show without scrolling.
func (p Card) reserve(g *Group, v reserve.View) []*ui.Node {
	picture := ui.Card(ui.Thumbnail(words.LandmarkPicture(v.Landmark), 104)).Fill("pen_ice").Pad(2)
	about := ui.Column(ui.Caption(g.AboutLandmark(v.Landmark)).Tone(ui.Normal).UnlessBlank(), g.stages(v)).Gap(4)
	postcard := ui.Row(picture, about.Grow()).Gap(10)
	if g.Narrow || v.Reached {
		return append(p.business(g, v), postcard)
	}
	return slices.Insert(p.business(g, v), 0, postcard)
}

// business puts first what is under way, and what waits to be taken.
func (p Card) business(g *Group, v reserve.View) (body []*ui.Node) {
	onTheRoad := false
	for _, o := range g.Herd.Orders() {
		if o.Kind == game.Visit && o.Visit.Landmark == v.Landmark && !o.Visit.Done {
			body, onTheRoad = append(body, g.underWay(o)), onTheRoad || o.Visit.Await == ""
		}
	}
	var quote *ui.Node
	if !onTheRoad {
		body = append(body, g.offers(v)...)
		quote = g.Trips.QuoteLine(game.Expedition{To: v.Landmark, Adopt: v.Offer.Species})
	}
	page := p.page(v, g.Wilds.Permits().InHand > 0)
	body = append(body, g.protected(v), g.tabs(v, page))
	switch {
	case page == GrowthPage:
		body = append(body, g.growth(v)...)
	case onTheRoad:
		body = append(body, g.guide(v, "", nil))
	default:
		body = append(body, g.Trips.Quoted(func(q game.Quote) *ui.Node { return p.expedition(g, v, q) }))
	}
	return append(body, quote)
}

// page opens on the field guide for as long as it has someone to look for, or to use a permit for.
func (p Card) page(v reserve.View, permit bool) Page {
	toFind := func(r reserve.Resident) bool { return !v.Sighted(r.Species) && r.Stage <= v.Stage }
	switch {
	case !v.Reached:
		return GuidePage
	case p.Page != 0:
		return p.Page
	case slices.ContainsFunc(v.Residents, toFind), permit && len(v.ByPermit) > 0:
		return GuidePage
	}
	return GrowthPage
}

// tabs wait for the first visit, so that a newcomer sees one thing to do.
func (g *Group) tabs(v reserve.View, page Page) *ui.Node {
	sighted := lang.Str("fraction", g.Fraction(int64(len(v.Photos)), int64(len(v.Residents))))
	if !v.Reached {
		return ui.Heading(g.Text("wilds.guide", sighted))
	}
	labels := []string{g.Text("wilds.guide", sighted), g.Text("wilds.growth")}
	return ui.Tabs("reserve.tab", labels, int(page-GuidePage), func(i int) {
		g.Open(Card{Landmark: v.Landmark, Page: GuidePage + Page(i)})
	})
}

func (g *Group) underWay(order view.Order) *ui.Node {
	status := kit.Trait("icons/truck", g.Text("wilds.under_way"))
	if order.Visit.Await != "" && order.Visit.Leave > g.Now() {
		status = g.Countdown(words.ClueIcon(order.Visit.Await), "wilds.booked", order.Visit.Leave)
	}
	return ui.Card(ui.Row(status.Grow(), g.Trips.CancelButton(order)))
}
