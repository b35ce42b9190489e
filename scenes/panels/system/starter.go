package system

import (
	"strings"

	"zooroute/assets/lang"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
	"zooroute/scenes/packs"
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
)

// Starter asks what a designer's new pack is for, and what to call it.
type Starter struct {
	kind  pack.Kind
	names map[pack.Kind]string
	code  string // of a language, as it is typed
}

// NewStarter suggests a name for each kind but a language.
func NewStarter(words *lang.Catalog) *Starter {
	return &Starter{kind: pack.SkinKind, names: map[pack.Kind]string{
		pack.SkinKind: words.Text("skins.mine"), pack.SpeciesKind: words.Text("starter.species.mine"),
	}}
}

// ID implements kit.Panel.
func (*Starter) ID() ui.ID { return "starter" }

// Build lays the panel out.
func (p *Starter) Build(g *Group) *ui.Node {
	hint := g.Text("skins.hint.folder")
	if !packs.HasFolders {
		hint = g.Text("skins.hint.zip")
	}
	form := ui.Watch(func() pack.Kind { return p.kind }, func(pack.Kind) *ui.Node {
		return ui.Column(
			p.choice(g, pack.SkinKind, "icons/flowers"), p.choice(g, pack.SpeciesKind, "icons/paw"),
			p.choice(g, pack.LanguageKind, "icons/log"), p.fields(g),
		).Gap(8)
	})
	return g.Sheet(p, "icons/pencil", g.Text("skins.create"), 480, ui.Column(
		form, ui.Caption(hint), ui.Watch(p.ready, func(ready bool) *ui.Node { return p.buttons(g, ready) }),
	).Gap(10))
}

func (p *Starter) choice(g *Group, kind pack.Kind, icon skin.Name) *ui.Node {
	key := lang.Key("starter." + kind)
	card := kit.Entry(ui.Icon(icon, 40), nil, ui.Label(g.Text(key)).Bold(), ui.Caption(g.Text(key+".note")))
	return card.ID(ui.ID(key)).Selected(kind == p.kind).OnClick(func() { p.kind = kind })
}

func (p *Starter) fields(g *Group) *ui.Node {
	const longestName, longestCode = 30, 12
	kind := p.kind
	name := ui.Column(
		ui.Label(g.Text(lang.Key("starter."+kind+".name"))).OneLine(),
		ui.TextField(kit.IDOf("starter.name", kind), p.names[kind], longestName, func(s string) { p.names[kind] = s }),
	).Gap(4).Grow()
	if kind != pack.LanguageKind {
		return ui.Row(name)
	}
	return ui.Row(name, ui.Column(
		ui.Label(g.Text("starter.language.code")).OneLine(),
		ui.TextField("starter.code", p.code, longestCode, func(s string) { p.code = s }),
	).Gap(4).Width(130)).Gap(8)
}

func (p *Starter) name() string { return strings.TrimSpace(p.names[p.kind]) }

func (p *Starter) language() (lang.Code, error) { return lang.ParseCode(strings.TrimSpace(p.code)) }

func (p *Starter) ready() bool {
	if p.kind == pack.LanguageKind {
		if _, err := p.language(); err != nil {
			return false
		}
	}
	return p.name() != ""
}

func (p *Starter) buttons(g *Group, ready bool) *ui.Node {
	label := g.Text("starter.create")
	if !packs.HasFolders {
		label = g.Text("skins.create.zip")
	}
	create := ui.Button("starter.create", label, func() {
		code, _ := p.language() // only a language's starter reads it
		g.Packs.Create(p.kind, p.name(), code)
		g.Open(Packs{})
	})
	back := ui.Button("starter.back", g.Text("notice.back"), g.Opener(Packs{})).Kind(ui.Secondary)
	return ui.Row(back, create.Disabled(!ready).Grow()).Gap(8)
}
