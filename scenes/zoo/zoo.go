// Package zoo is the close-up of a zoo: the player's, or a rival's on a visit. It joins the camera, the
// pointer and the interface to the packages below it, which each draw one part of the park. It only
// reads the game.
package zoo

import (
	"image"

	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/actors"
	"zooroute/scenes/hud"
	"zooroute/scenes/keys"
	"zooroute/scenes/outdoors"
	"zooroute/scenes/play"
	"zooroute/scenes/sky"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/scenes/zoo/build"
	"zooroute/scenes/zoo/crowd"
	"zooroute/scenes/zoo/effects"
	"zooroute/scenes/zoo/fixtures"
	"zooroute/scenes/zoo/herd"
	"zooroute/scenes/zoo/layout"
	"zooroute/scenes/zoo/rides"
	"zooroute/scenes/zoo/thing"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

// groundSide holds the park and the road before it, in cells.
const groundSide = park.Side + park.PlotSide

// Zoo is the close-up screen.
type Zoo struct {
	*play.Play
	HUD    *hud.HUD
	Camera *iso.Camera
	// MakePostcard is what the camera's button does.
	MakePostcard func()

	site    world.SiteIndex
	former  bool // the player's park from before the last fresh start is on show
	census  census
	sketch  build.Sketch
	scenery *scenery
	herd    herd.Herd
	crowd   crowd.Crowd
	fair    rides.Fair
	effects *effects.Effects
	sky     *sky.Sky
	weather *outdoors.Weather
	cast    *actors.Cast
	stage   iso.Stage
	root    *ui.Root

	pageant Pageant // nil on an ordinary day

	news   []news
	banner banner
	speech speech
	name   nameBoard

	hovered, revealed thing.Thing
	aimed             outdoors.Aim[thing.Thing]
	pointer           image.Point
	followed          fauna.AnimalID
	posing            bool    // for a postcard
	framed            bool    // the camera has had its opening view
	seconds           float64 // the clock of idle motion at the last update
}

// New opens the close-up of the player's zoo. It paints its ground with the textures of the land.
func New(p *play.Play, h *hud.HUD, land *terrain.Terrain) (z *Zoo, err error) {
	z = &Zoo{Play: p, HUD: h, site: world.Home, cast: actors.NewCast(p.Skin, p.Atlas)}
	z.Camera, z.effects = iso.NewCamera(groundSide, layout.Gate(), 1), effects.New(p, &z.stage)
	if z.scenery, err = newScenery(p, z.Camera, land); err != nil {
		return nil, err
	}
	if z.sky, err = sky.New(z.Skin, z.Atlas, groundSide); err != nil {
		return nil, err
	}
	z.sky.Mildness = .55
	z.watchWeather()
	z.root = ui.NewRoot(p.Theme, z.layout())
	z.root.OnClick = func() { p.Sound.Play("sounds/click") }
	h.Tools.Inspect = func(c park.Cell) { z.click(z.thingOn(c)) }
	p.Listen(z.react)
	return z, nil
}

func (z *Zoo) watchWeather() {
	gate := z.Game.Site(z.site).Gate
	z.weather = outdoors.NewWeather(z.Play, z.sky, z.Camera, func(world.Point) world.Weather {
		if z.posing {
			return world.Clear
		}
		return z.Game.Land().Weather(gate)
	})
}

// Visit shows the zoo at a site from the next update on. A rival's can only be looked at.
func (z *Zoo) Visit(site world.SiteIndex) { z.visit(site, false) }

// VisitFormer shows the park that the last fresh start left behind, which can only be looked at.
func (z *Zoo) VisitFormer() { z.visit(world.Home, true) }

func (z *Zoo) visit(site world.SiteIndex, former bool) {
	if site != z.site || former != z.former {
		z.site, z.former, z.census = site, former, census{}
		z.watchWeather()
		z.root.Refresh()
	}
}

// Site is that of the zoo on show.
func (z *Zoo) Site() world.SiteIndex { return z.site }

func (z *Zoo) audience() fixtures.Audience {
	switch {
	case !z.atHome():
		return fixtures.Guest
	case z.posing:
		return fixtures.Lens
	}
	return fixtures.Owner
}

func (z *Zoo) atHome() bool { return z.site == world.Home && !z.former }

// Population is how many animals and visitors are in the park, in view or not.
func (z *Zoo) Population() (animals, visitors int) { return len(z.herd.All()), z.crowd.People() }

// ApplySkin takes on the media's skin, once the land has. The animals and visitors stay where they are.
func (z *Zoo) ApplySkin() {
	z.cast = actors.NewCast(z.Skin, z.Atlas)
	z.sky.ApplySkin(z.Skin, z.Atlas)
	z.scenery.applySkin()
	z.herd.ApplySkin()
	z.crowd.ApplySkin()
	if z.census.taken {
		z.takeCensus()
		z.showPark()
	}
	z.root.Refresh()
}

// Interface is the screen's widget tree.
func (z *Zoo) Interface() *ui.Root { return z.root }

// Update handles one update's input.
func (z *Zoo) Update(in *input.State, screen play.Screen) {
	z.setPosing(false)
	z.HUD.Update(screen, z.root)
	z.followSurvey()
	z.followGame()
	z.fitCamera(screen)
	capture := z.root.Update(in, screen.Size, screen.Density*z.HUD.Scale)
	z.HUD.Recentre(z.Camera)
	in = z.useTools(in, capture)
	if !capture.Keyboard {
		z.HUD.Shortcuts(in)
		if z.Pressed(in, keys.Home) {
			z.goHome()
		}
	}
	z.steer(in, capture)
	z.point(in, capture)
	z.followGame() // so that an edit shows in the frame that made it
	z.revealSelection()
	z.live()
}

// live moves on all that the park shows and sounds.
func (z *Zoo) live() {
	z.showPark()
	z.animate()
	z.weather.Update(1)
	if z.pageant != nil {
		z.pageant.Advance()
	}
}

// useTools gives the input to the building tools first, and returns what they leave.
func (z *Zoo) useTools(in *input.State, capture ui.Capture) *input.State {
	tools := z.HUD.Tools
	if !z.atHome() {
		z.sketch = build.Sketch{}
		return in
	}
	var pointed thing.Thing
	if in.Pressed || tools.Building() && (in.Hovering || in.Down || in.Released) || z.sketch.Carried != 0 {
		pointed = z.pick(in.Pointer)
	}
	in = tools.Update(in, capture, z.Camera, build.Pointed{Animal: pointed.Animal(), Piece: pointed.Piece()})
	if z.sketch = *tools.Sketch(); z.sketch.Grid {
		z.followed = 0
	}
	return in
}

// showPark has the scenery show the sketch, or else the real park.
func (z *Zoo) showPark() {
	shown := z.census.park
	if z.sketch.Park != nil {
		shown = *z.sketch.Park
	}
	z.scenery.show(shown, z.audience())
	z.scenery.ground.Rule(z.sketch.Grid, z.sketch.Plots)
}

// animate moves the animals and the visitors on. Like all idle motion they ignore the
// speed, stop with the game, and wait while the map is on show.
func (z *Zoo) animate() {
	seconds := min(z.Seconds()-z.seconds, play.UpdateSeconds)
	z.seconds = z.Seconds()
	for _, a := range z.herd.Update(seconds, z.bedtime(), z.watched()) {
		if !z.Silent && layout.InView(z.Camera).Shows(a.At()) {
			z.Overhear(a.Animal)
		}
	}
	z.crowd.Update(z.crowdSize(), seconds)
	z.scenery.fixtures.Update()
	z.effects.Update()
	z.speech.left = max(z.speech.left-1, 0)
	z.celebrate()
}

// watched is what keeps still for the player. An animal that the camera follows goes about its life.
func (z *Zoo) watched() (things [2]thing.Thing) {
	for i, t := range [...]thing.Thing{z.hovered, z.selected()} {
		if t.Animal() != z.followed {
			things[i] = t
		}
	}
	return things
}

func (z *Zoo) crowdSize() int { return z.crowd.Wanted(z.census.visitors, z.bedtime()) }

func (z *Zoo) react(e event.Stamped) {
	switch e := e.Event.(type) {
	case event.AnimalPetted:
		if a := z.herd.Find(e.Animal.ID); a != nil && z.HUD.Stage.InZoo() {
			z.delight(a)
		}
		z.Call(e.Animal)
	case event.ZooReset:
		z.news, z.census = nil, census{}
	case event.AnimalBorn:
		if !e.Routine() {
			z.note(e.Animal, "zoo.born")
		}
	case event.StarEarned:
		z.note(e.Animal, "zoo.star")
	case event.AnimalSettled:
		z.note(e.Animal, "zoo.arrived")
		if z.revealed.Animal() == e.Animal.ID {
			z.revealed = thing.Thing{} // the camera finds it again in its pen
		}
	case event.AnimalGrewUp:
		z.note(e.Animal, "zoo.grown")
	}
}
