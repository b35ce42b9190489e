package world_test

import (
	"fmt"
	"log"

	"zooroute/world"
	"zooroute/world/worldtest"
)

func ExampleGenerate() {
	w, err := world.Generate(1, world.DefaultSize, worldtest.Config())
	if err != nil {
		log.Fatal(err)
	}
	for _, site := range w.Sites()[:4] {
		fmt.Println(site.Type, site.Name, "explored:", w.Explored(site.Gate))
	}
	// Output:
	// zoo Avilune explored: true
	// city Zanimar explored: true
	// zoo Maribelle explored: true
	// lab Olidor explored: false
}

func ExampleRouter_Find() {
	w, err := world.Restore(worldtest.Draw(
		".^^.",
		"----",
	), worldtest.Config())
	if err != nil {
		log.Fatal(err)
	}
	router := world.NewRouter(w)
	fmt.Println(router.Find(world.Point{X: 0, Y: 0}, world.Point{X: 3, Y: 0}, world.Anywhere))
	_, err = router.Find(world.Point{X: 0, Y: 0}, world.Point{X: 3, Y: 3}, world.Anywhere)
	fmt.Println(err)
	// Output:
	// {4200 [0,0 0,1 1,1 2,1 3,1 3,0]} <nil>
	// trucks cannot enter the cell
}

func ExampleWorld_Pass() {
	w, err := world.Restore(worldtest.Draw("."), worldtest.Config())
	if err != nil {
		log.Fatal(err)
	}
	var cell world.Point
	for !w.Pass(cell) {
	}
	fmt.Println(w.Road(cell), "after", w.Traffic(cell), "trucks")
	w.Pave(w.Stretch(cell))
	cost, _ := w.TravelCost(cell)
	fmt.Println(w.Road(cell), "at a cost of", cost)
	// Output:
	// worn after 7 trucks
	// paved at a cost of 727
}
