package console

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

func TestAMentionHasItsName(t *testing.T) {
	got := []string{Mention("@", users.id("rival")), Mention("#", channels.id("news")), Mention("@&", serverID())}
	if want := "@rival #news @everyone"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestIDsSpellTheirNamesAndAreOld(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	names := []string{"a", strings.Repeat("-", maxNameLength)}
	for range 1000 {
		name := make([]byte, 1+random.IntN(maxNameLength))
		for i := range name {
			name[i] = nameAlphabet[random.IntN(len(nameAlphabet))]
		}
		names = append(names, string(name))
	}
	for _, name := range names {
		for _, n := range []namespace{users, channels, roles} {
			id := n.id(strings.ToUpper(name))
			made := time.UnixMilli(int64(id>>22) + 1420070400000)
			if n.name(id) != name || id >= uint64(n+namespaceSize) || made.Year() > 2021 {
				t.Fatalf("%q has the ID %d from %v, which reads as %q", name, id, made, n.name(id))
			}
		}
	}
}

func TestForeignNamesAndIDs(t *testing.T) {
	for _, name := range []string{"", "two words", "é", "twelve-chars"} {
		if id := users.id(name); id != 0 {
			t.Errorf("%q has the ID %d", name, id)
		}
	}
	for _, id := range []uint64{42, channels.id("general"), 1 << 63} {
		if name := users.name(id); name != digits(id) {
			t.Errorf("%d reads as %q", id, name)
		}
	}
}

func TestRequestIDsRise(t *testing.T) {
	last := snowflakeAfter(0)
	if age := time.Since(time.UnixMilli(int64(last>>22) + 1420070400000)); age.Abs() > time.Hour {
		t.Errorf("a new ID is %v old", age)
	}
	for range 1000 {
		next := snowflakeAfter(last)
		if next <= last {
			t.Fatalf("%d follows %d", next, last)
		}
		last = next
	}
}
