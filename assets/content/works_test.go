package content_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"zooroute/assets/content"
)

func TestAFaultInTheWorksNamesItsPlaceAndARemedy(t *testing.T) {
	const text = `{"at_once": 0, "bridge": {"goods": ["stoen"]}, "tunnel": {"goods": []},
		"ferry": {"goods": ["ice", "ice"]}}`
	_, err := content.Load(fstest.MapFS{"works.json": {Data: []byte(text)}})
	for _, want := range []string{
		"works.json:1: at_once: 0 is out of range; use 1 to 20",
		`bridge.goods[0]: unknown good "stoen"; did you mean "stone"?`,
		"tunnel.goods: it must be built of something",
		`works.json:2: ferry.goods[1]: "ice" is listed twice`,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q is not in: %v", want, err)
		}
	}
}
