package ledger_test

import (
	"testing"

	"zooroute/game/ledger"
)

func TestAWalletNeverGoesBelowZeroOrPastItsLimit(t *testing.T) {
	wallet := ledger.New(30)
	if paid := wallet.Pay(0, ledger.Tolls, 50); paid != 30 || wallet.Balance() != 0 {
		t.Errorf("paid %d, and %d is left", paid, wallet.Balance())
	}
	for range 3 {
		wallet.Earn(0, ledger.Tickets, 1e15)
		wallet.Earn(0, ledger.Sales, 1e15)
		wallet.Pay(0, ledger.Building, 1e15)
	}
	if err := wallet.Validate(); err != nil || wallet.Balance() != 1e15 {
		t.Errorf("the balance is %d: %v", wallet.Balance(), err)
	}
}
