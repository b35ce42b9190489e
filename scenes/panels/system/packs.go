package system

import (
	"slices"
	"strings"

	"zooroute/assets/lang"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
	"zooroute/scenes/packs"
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
)

// Packs lists the player's packs as they stack, and is where a designer starts one.
type Packs struct{}

// ID implements kit.Panel.
func (Packs) ID() ui.ID { return "skins" }

// Build lays the panel out.
func (p Packs) Build(g *Group) *ui.Node {
	library := func() [2]int { return [2]int{g.Packs.Revision, g.Packs.Pending} }
	list := ui.Watch(library, func([2]int) *ui.Node { return g.packList() })
	window := ui.Window(p.ID(), "icons/layers", g.Text("skins.title"), g.Close, list)
	return ui.Modal(window.Footer(g.designerTools()).Width(600))
}

const packPicture = 56

func (g *Group) packList() *ui.Node {
	hint := kit.Remark("icons/layers", g.Text("skins.hint.stack"))
	if g.Packs.Pending > 0 {
		hint = kit.Remark("icons/clock", g.Text("skins.busy"))
	}
	rows := []*ui.Node{hint.Height(44)} // so that no switch moves while a pack loads
	if g.Platform.Pick != nil {         // a phone cannot drop
		add := ui.Button("skins.add", g.Text("skins.add"), g.Platform.Pick).InGesture()
		rows = append(rows, add.WithIcon("icons/folder").Kind(ui.Secondary))
	}
	for i := range slices.Backward(g.Packs.Listed) {
		rows = append(rows, g.packCard(i))
	}
	return ui.Column(append(rows, kit.Entry(ui.Icon("previews/default", packPicture), nil,
		ui.Label(g.Text("skins.default")).Bold(), ui.Caption(g.Text("skins.default.note"))))...).Gap(8)
}

func (g *Group) packCard(place int) *ui.Node {
	listed := g.Packs.Listed[place]
	id, picture, about := listed.ID, ui.Icon(iconOf(listed.Holds), packPicture*.75), listed.Description
	if id.Bundled() {
		key := lang.Key("skins." + id)
		picture, listed.Name, about = ui.Icon(skin.Name("previews/"+id), packPicture), g.Text(key), g.Text(key+".note")
	}
	name := ui.Label(listed.Name).Bold().OneLine().Tip(listed.Folder)
	lines := []*ui.Node{ui.Row(name, ui.Caption(listed.Byline).OneLine()).Gap(8)}
	for _, line := range [...]string{about, g.contents(listed.Holds)} {
		if line != "" {
			lines = append(lines, ui.Caption(line))
		}
	}
	toggle := ui.Toggle(kit.IDOf("skins.on", id), listed.On, func(on bool) { g.Packs.Switch(id, on) })
	top := ui.Row(ui.Row(picture).Justify(ui.Middle).Width(packPicture), ui.Column(lines...).Gap(1).Grow()).Gap(8)
	rows := []*ui.Node{ui.Row(top.Grow(), g.packTools(place), toggle).Gap(8)}
	if g.Narrow {
		rows = []*ui.Node{ui.Row(top.Grow(), toggle).Gap(8), g.packTools(place).Justify(ui.End)}
	}
	for _, conflict := range listed.Covered {
		rows = append(rows, g.conflict(conflict))
	}
	return ui.Card(rows...).ID(kit.IDOf("skins.pack", id)).Selected(listed.On)
}

func iconOf(holds pack.Contents) skin.Name {
	switch {
	case holds.Species > 0:
		return "icons/paw"
	case holds.DataFiles > 0:
		return "icons/gift"
	case holds.Languages != "":
		return "icons/log"
	}
	return "icons/flowers"
}

func (g *Group) contents(holds pack.Contents) string {
	var parts []string
	for i, count := range [...]int{holds.Species, holds.DataFiles, holds.Media} {
		if key := [...]lang.Key{"skins.holds.species", "skins.holds.data", "skins.holds.media"}[i]; count > 0 {
			parts = append(parts, g.Text(key, lang.Count(count)))
		}
	}
	if holds.Languages != "" {
		parts = append(parts, g.Text("skins.holds.words", lang.Str("languages", holds.Languages)))
	}
	return strings.Join(parts, " · ")
}

func (g *Group) packTools(place int) *ui.Node {
	all := g.Packs.Listed
	listed, id := all[place], all[place].ID
	tool := func(action string, icon skin.Name, tip lang.Key, do func()) *ui.Node {
		return ui.IconButton(kit.IDOf(action, id), icon, do).Kind(ui.Quiet).Tip(g.Text(tip))
	}
	var tools []*ui.Node
	if show := func() { g.Packs.Show(id) }; listed.Folder != "" {
		tools = append(tools, tool("skins.open", "icons/folder", "skins.open", show))
	} else if !packs.HasFolders && !id.Bundled() {
		tools = append(tools, tool("skins.open", "icons/folder", "skins.open.zip", show))
	}
	if !id.Bundled() {
		tools = append(tools, tool("skins.forget", "icons/minus", "skins.forget", func() { g.askToForget(listed) }))
	}
	move := func(action string, icon skin.Name, past packs.ID) *ui.Node {
		return tool(action, icon, lang.Key(action), func() { g.Packs.Swap(id, past) }).Disabled(past == "")
	}
	above, below := nextOn(all, place, 1), nextOn(all, place, -1)
	if listed.On && (above != "" || below != "") {
		tools = append(tools,
			move("skins.up", "icons/arrow_up", above), move("skins.down", "icons/arrow_down", below))
	}
	return ui.Row(tools...)
}

// nextOn finds the nearest pack that is on, upwards or downwards. Passing one that is off would change nothing.
func nextOn(all []packs.Listed, from, step int) packs.ID {
	for i := from + step; i >= 0 && i < len(all); i += step {
		if all[i].On {
			return all[i].ID
		}
	}
	return ""
}

// conflict names the first few things, and its tip some more.
func (g *Group) conflict(c pack.Conflict) *ui.Node {
	const onCard, inTip = 2, 12
	some := func(most int) string {
		things := lang.Str("things", strings.Join(c.Things[:min(len(c.Things), most)], ", "))
		if more := len(c.Things) - most; more > 0 {
			return g.Text("skins.covered.more", lang.Str("name", c.With), things, lang.Count(more))
		}
		return g.Text("skins.covered", lang.Str("name", c.With), things)
	}
	return kit.Trait("icons/warning", some(onCard)).Tip(some(inTip))
}

// askToForget says what would be lost: a browser holds the only copy of a pack's edits.
func (g *Group) askToForget(listed packs.Listed) {
	outcome, action := g.Text("skins.forget.folder"), g.Text("skins.forget")
	if !packs.HasFolders {
		outcome, action = g.Text("skins.forget.zip"), g.Text("skins.erase")
	}
	g.Open(&kit.Notice{
		Icon: "icons/warning", Title: g.Text("skins.forget.title"),
		Text:    g.Text("skins.forget.ask", lang.Str("name", listed.Name)) + " " + outcome,
		Dismiss: g.Text("notice.back"), OnDismiss: g.Opener(Packs{}),
		Action: action, Dangerous: true, OnAction: func() {
			g.Packs.Forget(listed.ID)
			g.Open(Packs{})
		},
	})
}
