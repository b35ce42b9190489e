package kit

import (
	"errors"
	"fmt"

	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/ledger"
	"zooroute/ui"
)

// Commands is the way from a control to the game.
type Commands interface {
	// Do gives a command, and tells the player if it is refused.
	Do(game.Command) bool
	// Precheck says why a command would be refused, routes aside.
	Precheck(game.Command) error
	// Why explains a refusal.
	Why(error) string
}

// Doer returns a click handler that gives a command.
func (k *Kit) Doer(c game.Command) func() { return func() { k.Commands.Do(c) } }

// Closer is Doer for a command that ends the panel's business, and so clears the view.
func (k *Kit) Closer(c game.Command) func() {
	return func() {
		if k.Commands.Do(c) {
			k.Close()
		}
	}
}

// Refuses reports whether a command would be refused for one reason.
func (k *Kit) Refuses(c game.Command, why game.Reason) bool {
	refusal, ok := errors.AsType[game.Refusal](k.Commands.Precheck(c))
	return ok && refusal.Reason == why
}

// CommandButton stays pressable but plain when its command would be refused, so that a
// press explains why.
func (k *Kit) CommandButton(id ui.ID, label string, c game.Command, onClick func()) *ui.Node {
	button := ui.Button(id, label, onClick).Means(fmt.Sprint(c))
	if err := k.Commands.Precheck(c); err != nil {
		return button.Kind(ui.Secondary).Tip(k.Commands.Why(err))
	}
	return button
}

// PriceButton is a CommandButton that shows what it costs.
func (k *Kit) PriceButton(id ui.ID, price ledger.Coins, c game.Command, onClick func()) *ui.Node {
	return k.CommandButton(id, k.Coins(price), c, onClick).WithIcon("icons/coin")
}

// Objection says why a command would be refused, or is nil.
func (k *Kit) Objection(c game.Command) *ui.Node {
	if err := k.Commands.Precheck(c); err != nil {
		return ui.Caption(k.Commands.Why(err)).Tone(ui.Bad)
	}
	return nil
}

// Upgrade is something to buy that is not an animal.
type Upgrade struct {
	ID           ui.ID
	Icon         skin.Name
	Name, Detail string
	Price        ledger.Coins
	Command      game.Command
}

// UpgradeCard sells an upgrade, and says why not when it cannot be had.
func (k *Kit) UpgradeCard(u Upgrade) *ui.Node {
	return Entry(ui.Icon(u.Icon, 40), k.PriceButton(u.ID, u.Price, u.Command, k.Doer(u.Command)),
		ui.Label(u.Name).Bold(), ui.Caption(u.Detail), k.Objection(u.Command))
}

// Locked says at which level something opens.
func (k *Kit) Locked(level int) *ui.Node {
	return Remark("icons/lock", k.Commands.Why(game.Refusal{Reason: game.LevelTooLow, Amount: int64(level)}))
}
