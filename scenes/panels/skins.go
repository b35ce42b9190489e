package panels

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/scenes/skins"
	"zooroute/ui"
)

// Skins lists the player's skins, and is where a designer starts one.
type Skins struct{}

// Build implements Panel.
func (Skins) Build(d *Desk) *ui.Node {
	type key struct {
		inUse          skins.ID
		owned, pending int
	}
	w := d.Skins
	return d.sheet("skins", "icons/layers", d.Text("skins.title"), 560,
		ui.Watch(func() key { return key{w.InUse, len(w.Owned), w.Pending} }, func(key) *ui.Node {
			return ui.Column(d.skinList(), ui.Divider(), d.designerTools()).Gap(10)
		}),
	)
}

func (d *Desk) skinList() *ui.Node {
	var bundled, owned []*ui.Node
	for _, id := range [...]skins.ID{skins.Default, skins.Pixel} {
		key := lang.Key("skins." + id)
		bundled = append(bundled, ui.Card(
			ui.Row(ui.Icon(skin.Name("previews/"+id), 84), ui.Column(
				ui.Label(d.Text(key)).Bold(), ui.Caption(d.Text(key+".note")), ui.Row(d.skinBadge(id)),
			).Gap(2).Grow()).Gap(10),
		).ID(ui.ID(key)).Width(230).Grow().Selected(id == d.Skins.InUse).OnClick(func() { d.Skins.Use(id) }))
	}
	for i, entry := range d.Skins.Owned {
		var place *ui.Node
		if skins.HasFolders {
			place = ui.Caption(string(entry.ID)).OneLine()
		}
		owned = append(owned, ui.Row(
			ui.Card(ui.Row(
				ui.Icon("icons/pencil", 30), ui.Column(ui.Label(entry.Name).Bold().OneLine(), place).Gap(0).Grow(), d.skinBadge(entry.ID),
			).Gap(10)).ID(idOf("skins.own", i)).Grow().Selected(entry.ID == d.Skins.InUse).OnClick(func() { d.Skins.Use(entry.ID) }),
			ui.IconButton(idOf("skins.forget", i), "icons/minus", func() { d.Skins.Forget(entry.ID) }).Kind(ui.Quiet).Tip(d.Text("skins.forget")),
		).Gap(4))
	}
	var busy *ui.Node
	if d.Skins.Pending > 0 {
		busy = notice("icons/clock", d.Text("skins.busy"))
	}
	return ui.Column(append(append([]*ui.Node{ui.Wrap(bundled...).Gap(8)}, owned...), busy)...).Gap(8)
}

func (d *Desk) skinBadge(id skins.ID) *ui.Node {
	if id != d.Skins.InUse {
		return nil
	}
	return ui.Badge(d.Text("skins.in_use"), "ui_good")
}

func (d *Desk) designerTools() *ui.Node {
	w := d.Skins
	create, show, hint, shown := d.Text("skins.create"), d.Text("skins.open"), d.Text("skins.hint.folder"), w.Folder != ""
	if !skins.HasFolders {
		create, show, hint, shown = d.Text("skins.create.zip"), d.Text("skins.open.zip"), d.Text("skins.hint.zip"), !w.InUse.Bundled()
	}
	buttons := []*ui.Node{ui.Button("skins.create", create, func() { w.Create(d.Text("skins.mine")) }).WithIcon("icons/plus").Disabled(w.Pending > 0).Grow()}
	if shown {
		buttons = append(buttons, ui.Button("skins.open", show, w.Show).WithIcon("icons/log").Kind(ui.Secondary).Grow())
	}
	line := ui.Row
	if d.Narrow {
		line = ui.Column
	}
	return ui.Column(
		ui.Heading(d.Text("skins.make")),
		notice("icons/pencil", hint),
		notice("icons/info", d.Text("skins.hint.inspect")),
		notice("icons/gift", d.Text("skins.hint.drop")),
		line(buttons...).Gap(8).Margin(4, 0, 0, 0),
		ui.Button("skins.gallery", d.Text("gallery.title"), func() { d.InGallery = true }).WithIcon("icons/album").Kind(ui.Secondary),
	).Gap(8)
}
