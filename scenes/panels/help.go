package panels

import (
	"zooroute/assets/lang"
	"zooroute/scenes/panels/career"
	"zooroute/scenes/panels/guide"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/wilds"
	"zooroute/ui"
)

// topicOf is the page of the help that explains a panel, or none.
func topicOf(panel kit.Panel) guide.Topic {
	switch p := panel.(type) {
	case nil:
		return ""
	case career.Office:
		if p.Page == career.FreshStartPage {
			return guide.FreshStart
		}
	case wilds.Card:
		if p.Page == wilds.GrowthPage {
			return guide.Release
		}
	}
	return map[ui.ID]guide.Topic{
		"waiting": guide.Start, "office": guide.Levels,
		"market": guide.Market, "sale": guide.Market, "delivery": guide.Market,
		"depot": guide.Exploring, "rumour": guide.Exploring, "expansion": guide.Exploring,
		"pen": guide.Pens, "arrange": guide.Pens, "plot": guide.Pens, "barn": guide.Barn,
		"animal": guide.Hearts, "palette": guide.Hearts, "rating": guide.Visitors, "home": guide.Visitors,
		"nursery": guide.Nursery, "brood": guide.Nursery, "surplus": guide.Nursery, "planting": guide.Orchard,
		"species": guide.Coats, "plan": guide.Aiming, "album": guide.Album, "set": guide.Album,
		"landmark": guide.Expeditions, "releases": guide.Release, "protected": guide.Permits,
		"land": guide.Roads, "line": guide.Lines, "works": guide.Works, "crossing": guide.Works,
		"mayor": guide.Stories, "happening": guide.Happenings, "fair": guide.Fair, "saves": guide.Saves,
	}[panel.ID()]
}

// helpButton leads from a panel to its page of the help, which returns to it.
func (p *Panels) helpButton(panel kit.Panel) *ui.Node {
	topic := topicOf(panel)
	if topic == "" {
		return nil
	}
	tip := p.Text("guide.about", lang.Str("topic", p.Named("guide", string(topic))))
	return ui.Stack(ui.Icon("icons/help", 30).Place(ui.Center)).Width(36).Height(38).
		ID("guide.open").Tip(tip).OnClick(p.Opener(guide.Page{Topic: topic, Back: panel}))
}

// OpenHelp opens the help on whatever panel is showing, or else on its contents.
func (p *Panels) OpenHelp() {
	p.Open(guide.Page{Topic: topicOf(p.Showing()), Back: p.Showing()})
}
