package icons

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
	"zooroute/internal/forge/vehicles"
)

// lineIcons are the six goods, a line's bus, and a waypoint.
func lineIcons() (images []skin.Image) {
	add := func(name string, model sdf.Model) {
		images = append(images, skin.Image{Name: "icons/" + name, Paint: toy(model, size), Dither: dither})
	}
	for name, model := range vehicles.Goods() {
		add("good_"+name, func(m sdf.Pen) { model(m.Roll(18).Yaw(24).At(0, -.8, 0)) })
	}
	add("line", onMap(vehicles.Bus()))
	add("waypoint", waypoint)
	return images
}

func waypoint(m sdf.Pen) {
	m = tilted(m)
	m.Egg(v(-.45, -.85, 0), v(.45, .16, .4), paint.Green)
	m.Limb(v(-.45, -.85, 0), v(-.45, .85, 0), .09, .08, paint.Cocoa)
	m.Ball(v(-.45, .93, 0), .14, paint.Gold)
	cushion(m, geom.Polygon(.06, -.35, .75, .9, .32, -.35, -.1), .1, sunlit(paint.Red))
}
