package storybook

import (
	"slices"

	"zooroute/game/boost"
	"zooroute/game/town"
	"zooroute/world"
)

func (b *Book) taken(gift town.Gift) bool { return slices.Contains(b.Record.Gifts, gift.ID()) }

// choices are the gifts of a tale's chapter that the player does not have from another town.
func (b *Book) choices(tale *Tale) []town.Gift {
	return slices.DeleteFunc(slices.Clone(b.chapter(tale).Gifts), b.taken)
}

// Offers lists the gifts that a town's mayor gives a choice of, then those that its ended stories left over.
func (b *Book) Offers(site world.SiteIndex) (offers []town.Offer) {
	if tale := b.tale(site); tale != nil && tale.Phase == town.Thanking {
		for _, gift := range b.choices(tale) {
			offers = append(offers, town.Offer{Gift: gift, Free: true})
		}
	}
	for _, tale := range b.Record.Tales {
		if tale.Town != site || tale.Phase != town.Ended {
			continue
		}
		story, _ := b.Rules.Story(tale.Story)
		for i, chapter := range story.Chapters {
			for _, gift := range chapter.Gifts {
				if !b.taken(gift) {
					offers = append(offers, town.Offer{Gift: gift, Price: b.Rules.GiftPrices[i]})
				}
			}
		}
	}
	return offers
}

// Take notes that one of a town's offers is the player's. A choice lets the story go on at once.
func (b *Book) Take(site world.SiteIndex, offer town.Offer) {
	b.Record.Gifts = append(b.Record.Gifts, offer.ID())
	if tale := b.tale(site); offer.Free {
		b.turnPage(tale)
		if tale.Phase == town.Waiting {
			b.open(tale)
		}
	}
	b.Tidy() // another town may have been offering only the same gift
}

// Perk is what the mayors' gifts add to a figure.
func (b *Book) Perk(kind boost.Kind) int { return b.perks[kind] }

func (b *Book) sumPerks() {
	b.perks = map[boost.Kind]int{}
	for _, story := range b.Rules.Stories {
		for _, chapter := range story.Chapters {
			for _, gift := range chapter.Gifts {
				if gift.Perk.ID != "" && b.taken(gift) {
					b.perks[gift.Perk.Kind] += gift.Perk.Amount
				}
			}
		}
	}
}
