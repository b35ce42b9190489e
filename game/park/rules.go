package park

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/ledger"
)

// Rules are the figures of a park, its pieces and what animals like.
type Rules struct {
	Figures
	Kinds []Kind
	Likes Likes
}

// Figures is the part "park" of rules.json.
type Figures struct {
	PlotPrice     ledger.Coins             `json:"plot_price"`  // times the square of the purchase's number
	CellPrice     ledger.Coins             `json:"cell_price"`  // of a pen
	StallPrice    ledger.Coins             `json:"stall_price"` // times the purchase's number
	SurfacePrices map[Surface]ledger.Coins `json:"surface_prices"`
	WildPieces    []KindID                 `json:"wild_pieces"`
	WildPercent   int                      `json:"wild_percent"` // of the plots hold one, or a pond

	HerdAnimals  int    `json:"herd_animals"`  // of one species in a pen
	CrowdCells   int    `json:"crowd_cells"`   // of path along the fence
	QuietPercent int    `json:"quiet_percent"` // of the pen, out of reach of every path
	HeartPercent [4]int `json:"heart_percent"` // of an animal's appeal, by its hearts
	HeartOdds    int    `json:"heart_odds"`    // more chance of a better coat, for each heart of the parents
	HeartHaste   int    `json:"heart_haste"`   // percent faster births, for each

	BushDays  int `json:"bush_days"`  // that a bush takes over one fruit
	BushFruit int `json:"bush_fruit"` // in the larder for each bush, beyond which they rest

	Legs        int             `json:"legs"`         // the cells of path that a group walks without a rest
	RestCells   int             `json:"rest_cells"`   // given back by a bench; shade and food give a third
	WishPercent int             `json:"wish_percent"` // of the ticket, paid again for each wish met
	ShopPercent int             `json:"shop_percent"` // of zoo.shop_percent, earned by a shop that all stop at
	Stars       [5]fauna.Appeal `json:"stars"`        // what a group must see for each
	StarPercent int             `json:"star_percent"` // more pull on towns, for each star
}

// KindID names a kind of piece in data files, texts and skins.
type KindID string

// The services, of which every park has one each.
const (
	Reception KindID = "reception"
	Nursery   KindID = "nursery"
	Barn      KindID = "barn"
)

// Services lists them.
func Services() []KindID { return []KindID{Reception, Nursery, Barn} }

// Class says where a kind of piece may stand, and how it is got.
type Class string

// The classes.
const (
	ForPens     Class = "pen"
	Shop        Class = "shop"
	ForVisitors Class = "visitor"
	ForGardens  Class = "garden"
	Prize       Class = "prize"
	Service     Class = "service"
)

// Classes lists every class in display order.
func Classes() []Class { return []Class{ForPens, Shop, ForVisitors, ForGardens, Prize, Service} }

// Tag is a quality of a piece, which animals or visitors like.
type Tag string

// The tags that the rules give a meaning of their own.
const (
	TagWater  Tag = "water" // painted water has it too
	TagShade  Tag = "shade"
	TagDen    Tag = "den"
	TagFeeder Tag = "feeder"
	TagRest   Tag = "rest"
	TagView   Tag = "view"
	TagPlay   Tag = "play"
	TagRide   Tag = "ride"
	TagLight  Tag = "light"
	TagGarden Tag = "garden" // painted flowers have it too
)

// Tags lists every tag.
func Tags() []Tag {
	return []Tag{
		TagShade, TagWater, "climb", TagDen, "mud", "ice", "toy", "browse", "rock", "sand", "perch", "bask", TagFeeder,
		TagRest, TagView, TagPlay, TagRide, TagLight, TagGarden,
	}
}

// Ware is what a shop sells. A group that has just bought one walks past the next shop that sells it.
type Ware string

// The wares.
const (
	Food  Ware = "food"
	Drink Ware = "drink"
	Gift  Ware = "gift"
	Photo Ware = "photo"
)

// Wares lists every ware.
func Wares() []Ware { return []Ware{Food, Drink, Gift, Photo} }

// Good is a material that towns make, and that pieces and works need.
type Good string

// The goods.
const (
	Timber Good = "timber"
	Stone  Good = "stone"
	Bamboo Good = "bamboo"
	Ice    Good = "ice"
	Cloth  Good = "cloth"
	Glass  Good = "glass"
)

// Goods lists every good.
func Goods() []Good { return []Good{Timber, Stone, Bamboo, Ice, Cloth, Glass} }

// Size is a number of cells along X and along Y.
type Size [2]int

// MaxPieceSide is the longest side of a piece.
const MaxPieceSide = 3

// Turned swaps the sides for an odd number of turns.
func (s Size) Turned(turn Turn) Size { return Size{s[turn&1], s[(turn+1)&1]} }

// Kind is a line of pieces.json.
type Kind struct {
	ID       KindID          `json:"id"`
	Class    Class           `json:"kind"`
	Size     Size            `json:"size"`
	Tags     []Tag           `json:"tags"`
	Price    ledger.Coins    `json:"price"` // for a shop, on top of the next of zoo.shop_prices
	Level    int             `json:"level"`
	Appeal   fauna.Appeal    `json:"appeal"`   // of an attraction, which groups cross the park to see
	Habitats []fauna.Habitat `json:"habitats"` // where it looks at home; anywhere, if empty
	Sells    Ware            `json:"sells"`
	Goods    map[Good]int    `json:"goods"`
	From     Origin          `json:"from"` // if set, the kind is locked until it is won there
}

// Has reports whether the kind has a tag.
func (k Kind) Has(tag Tag) bool { return slices.Contains(k.Tags, tag) }

// Suits reports whether the kind looks at home in a habitat.
func (k Kind) Suits(h fauna.Habitat) bool {
	return len(k.Habitats) == 0 || slices.Contains(k.Habitats, h)
}

func (k Kind) fitsInPens() bool { return k.Class == ForPens || k.Class == ForGardens }

// Kind looks a kind up. An unknown one is a plain garden piece, so that a save outlives an edit of the data.
func (r *Rules) Kind(id KindID) (Kind, bool) {
	for i := range r.Kinds {
		if r.Kinds[i].ID == id {
			return r.Kinds[i], true
		}
	}
	return Kind{ID: id, Class: ForGardens, Size: Size{1, 1}}, false
}
