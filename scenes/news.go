package scenes

import (
	"zooroute/game"
	"zooroute/game/ledger"
	"zooroute/game/save"
	"zooroute/scenes/panels/system"
)

// tellWhatIsNew greets a zoo of the first release. Its next save has today's format, so that happens once.
func (a *app) tellWhatIsNew(opened save.Opened) {
	if opened.Format != 1 {
		return
	}
	// Opening pays nothing but rewards. The trips that the return finishes are no gift.
	wallet := &a.game.Player().Ledger
	rewardedBefore := wallet.Totals[ledger.Rewards] - (wallet.Balance() - opened.Card.Coins)
	a.tellTime()
	_ = a.game.Do(game.CatchUp{}) // it is never refused
	a.scenes.hud.Open(&system.News{
		From: opened.Card.Level, To: a.game.Level().Number, Rewards: wallet.Totals[ledger.Rewards] - rewardedBefore,
		ShowPark: a.scenes.ShowZoo, Back: a.scenes.hud.Showing(),
	})
}

// readingNews reports whether that card is on screen.
func (a *app) readingNews() bool {
	_, reading := a.scenes.hud.Showing().(*system.News)
	return reading
}
