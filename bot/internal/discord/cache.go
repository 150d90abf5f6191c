package discord

import lru "github.com/hashicorp/golang-lru/v2"

// newCache returns a map that keeps only the keys that were last used.
func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // it fails only for a size below 1
	return cache
}
