package ui

// cache keeps between limit and twice limit of the entries used most recently.
type cache[K comparable, V any] struct {
	limit        int
	young, aging map[K]V
}

func (c *cache[K, V]) get(key K, create func(K) V) V {
	value, ok := c.young[key]
	if ok {
		return value
	}
	if value, ok = c.aging[key]; !ok {
		value = create(key)
	}
	if c.young == nil || len(c.young) >= c.limit {
		c.young, c.aging = map[K]V{}, c.young
	}
	c.young[key] = value
	return value
}

func (c *cache[K, V]) clear() { c.young, c.aging = nil, nil }
