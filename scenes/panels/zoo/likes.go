package zoo

import (
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// hearts tells by count, which needs no colour vision.
func hearts(count int, size float64) *ui.Node {
	var row []*ui.Node
	for i := range park.MaxHearts {
		row = append(row, heart(i < count, size))
	}
	return ui.Row(row...).Gap(1)
}

func heart(won bool, size float64) *ui.Node {
	if won {
		return ui.Icon("icons/heart", size)
	}
	return ui.Icon("icons/heart", size).Silhouette()
}

// likes lists an animal's three, and leads to the pieces that would meet them.
func (g *Group) likes(a fauna.Animal) *ui.Node {
	v := g.park()
	r, _ := v.Resident(a.ID)
	var rows []*ui.Node
	var find *ui.Node
	for _, l := range v.Likings(a.ID) {
		picture := ui.Thumbnail(words.LikeIcon(l.Like), 30)
		name, how := g.Like(l.Like), g.HowToMeet(l.Like, v.Rules().Figures)
		if !l.Known {
			picture, name, how = ui.Icon("icons/help", 30), g.unknownLike(l.Like), g.Text("like.unknown.how")
		}
		lines := ui.Column(ui.Label(name).Bold())
		if !l.Met {
			lines = ui.Column(ui.Label(name).Bold(), ui.Caption(how))
		}
		var action *ui.Node
		if find == nil && wantsPiece(l) {
			find = ui.Button("animal.find_liked", g.Text("like.find"), func() { g.findLiked(r) }).PadXY(10, 4)
			action = find
		}
		rows = append(rows, ui.Row(heart(l.Met, 24), picture, lines.Gap(0).Grow(), action).Gap(6))
	}
	return ui.Card(rows...).Gap(4).Pad(8).ID("animal.likes")
}

// unknownLike tells only what sort of thing a like is.
func (g *Group) unknownLike(l park.Like) string {
	if l.Company != "" || l.Friend != "" {
		return g.Text("like.unknown.company")
	}
	return g.Text("like.unknown.piece")
}
