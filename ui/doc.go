// Package ui is the widget kit. It knows no game rule and holds no words.
//
// A screen is a tree of nodes, declared once. Watch rebuilds a branch when its
// key changes, and a frame in which no key changed does no layout:
//
//	root := ui.NewRoot(theme, ui.Stack(
//		ui.Watch(purse.Coins, func(coins int) *ui.Node {
//			return ui.Pill(ui.Stat("icons/coin", strconv.Itoa(coins)))
//		}).Place(ui.TopLeft),
//		ui.Button("shop", "Shop", openShop).Place(ui.BottomRight),
//	).Pad(12))
//
//	capture := root.Update(reader.Read(), screenSize, scale) // every tick
//	root.Draw(screen)                                        // every frame
//
// Lengths given to the kit are logical pixels, which the scale turns into
// whole physical ones so that edges and text stay sharp. Points and rectangles
// are physical. Hover, press, focus, scroll and animation belong to an ID, and
// so survive a rebuild.
//
// A press acts on what the player saw. A control ignores presses for SteadyTicks
// after it appears, moves, acts or changes its meaning, and the second half of a
// double click reaches neither a control nor the scene. This relies on IDs that
// name a control after its thing, never after its row.
package ui
