package hud

import (
	"fmt"

	"zooroute/game/event"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/play"
	"zooroute/ui"
)

// toasts shows the latest messages, under any warning about saving. A click on one flies to its place.
func (h *HUD) toasts() *ui.Node {
	return ui.Watch(h.toasting, func(now toasting) *ui.Node {
		var toasts []*ui.Node
		if !h.showsPictureCard() {
			toasts = append(toasts, h.System.UnsavedWarning())
		}
		if !now.hidden {
			for _, toast := range h.play.Log.Toasts() {
				toasts = append(toasts, h.toast(toast))
			}
		}
		return ui.Column(toasts...).Gap(5).Align(ui.Middle)
	})
}

// toasting is what the toasts are built from.
type toasting struct {
	log, fanfare  int
	hidden, modal bool
}

func (h *HUD) toasting() toasting {
	log := &h.play.Log
	return toasting{log.Revision(), log.Fanfare().ID, h.toastsHidden(), log.Hushed}
}

// answer floats over whatever hides the toasts, so that an order or a refusal never goes unseen.
func (h *HUD) answer() *ui.Node {
	return ui.Watch(h.toasting, func(now toasting) *ui.Node {
		toasts := h.play.Log.Toasts()
		if !now.hidden || len(toasts) == 0 {
			return nil
		}
		message, _ := h.play.Word(toasts[0].Latest.Event)
		plate := ui.Column(h.toastPlate(toasts[0], message).PassThrough())
		if now.modal { // over its title, clear of its cross
			return plate.Margin(14, 58, 0, 14).Place(ui.Top)
		}
		return plate.Margin(0, 8, 70, 8).Place(ui.Bottom)
	})
}

func (h *HUD) toastPlate(toast play.Toast, message play.Message) *ui.Node {
	tone := [...]ui.Tone{play.Info: ui.Normal, play.Success: ui.Good, play.Warning: ui.Bad}[message.Level]
	var count *ui.Node
	if toast.Count > 1 {
		count = ui.Badge(fmt.Sprint("×", toast.Count), "ui_blue")
	}
	text := ui.Label(message.Text).Bold().Tone(tone)
	if message.Advice != "" {
		text = ui.Column(text, ui.Caption(message.Advice).Tone(ui.Normal)).Gap(0)
	}
	row := ui.Row(h.Picture(message.Picture(), 32), text, count).Gap(8)
	return ui.Panel(row).PadXY(12, 5).MaxWidth(440).ID(kit.IDOf("toast", toast.ID)).Appear()
}

func (h *HUD) toast(toast play.Toast) *ui.Node {
	message, _ := h.play.Word(toast.Latest.Event)
	node := h.toastPlate(toast, message)
	if _, began := toast.Latest.Event.(event.HappeningBegan); began {
		return node.OnClick(h.ShowHappening)
	}
	if c, born := play.CeremonyOf(toast.Latest.Event); born {
		return node.Means(c.Animal.Name).OnClick(h.Opener(zoo.Brood{Baby: c.Animal.ID}))
	}
	if message.Place == nil {
		return node.PassThrough()
	}
	return node.OnClick(func() { h.Stage.FlyTo(*message.Place) })
}
