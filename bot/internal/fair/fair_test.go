package fair

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestNobodyTakesAllTheCapacity(t *testing.T) {
	r, users := NewCapacity(500), uint64(100)
	fill := func(next func() Who) (n int) {
		for r.Enter(next()) {
			n++
		}
		return n
	}
	crowd := func(server uint64) func() Who {
		return func() Who { users++; return Who{server, users} }
	}
	got := []int{fill(func() Who { return Who{1, 1} }), fill(crowd(1)), fill(crowd(2)), fill(crowd(3))}
	if !slices.Equal(got, []int{334, 66, 80, 16}) {
		t.Errorf("a user, their server and two others got %v", got)
	}
	if r.Enter(Who{4, 1}) {
		t.Error("the user got more by way of another server")
	}
	if fill(func() Who { users++; return Who{users, users} }); r.Len() != 500 {
		t.Errorf("it holds %d", r.Len())
	}
}

func TestServersTakeTurnsAndSoDoTheirUsers(t *testing.T) {
	q, order := NewQueue(1, 1), ""
	var serving *Ticket
	for _, request := range []struct {
		name string
		who  Who
	}{{"a", Who{1, 1}}, {"b", Who{1, 1}}, {"c", Who{1, 1}}, {"d", Who{1, 1}}, {"M", Who{1, 2}}, {"N", Who{1, 2}}, {"1", Who{2, 3}}, {"2", Who{2, 3}}} {
		var ticket *Ticket
		ticket = q.Ticket(request.who, func() { serving, order = ticket, order+request.name })
		ticket.Join()
	}
	for range 8 {
		serving.Leave()
	}
	if want := "a1M2bNcd"; order != want {
		t.Errorf("served in the order %s, want %s", order, want)
	}
}

func TestAQueueKeepsItsBoundsWastesNoSlotAndForgetsEverything(t *testing.T) {
	const slots, perServer = 5, 2
	random := rand.New(rand.NewPCG(1, 2))
	q, capacity := NewQueue(slots, perServer), NewCapacity(40)
	var tickets []*Ticket
	started := map[*Ticket]int{}
	for step := 0; step < 5000 || len(tickets) > 0; step++ {
		if who := (Who{random.Uint64N(4), random.Uint64N(6)}); step < 5000 && random.IntN(2) == 0 && capacity.Enter(who) {
			var ticket *Ticket
			ticket = q.Ticket(who, func() { started[ticket]++ })
			if waits := ticket.Join(); waits != (started[ticket] == 0) {
				t.Fatalf("step %d: waits is %v after %d starts", step, waits, started[ticket])
			}
			tickets = append(tickets, ticket)
		} else if len(tickets) > 0 {
			i := random.IntN(len(tickets))
			if withdrawn := tickets[i].Withdraw(); withdrawn != (started[tickets[i]] == 0) || started[tickets[i]] > 1 {
				t.Fatalf("step %d: withdrawn is %v after %d starts", step, withdrawn, started[tickets[i]])
			}
			tickets[i].Leave()
			tickets[i].Leave()
			capacity.Leave(tickets[i].who)
			tickets = slices.Delete(tickets, i, i+1)
		}
		held, all := map[uint64]int{}, 0
		for _, ticket := range tickets {
			held[ticket.who.Server] += started[ticket]
			all += started[ticket]
		}
		for _, ticket := range tickets {
			if own := held[ticket.who.Server]; all > slots || own > perServer || started[ticket] == 0 && all < slots && own < perServer {
				t.Fatalf("step %d: the slots held are %v, and %v has started %d times", step, held, ticket.who, started[ticket])
			}
		}
	}
	if q.taken+len(q.takenBy)+len(q.waiting.elements)+q.waiting.order.Len()+capacity.Len()+len(capacity.servers)+len(capacity.users) != 0 {
		t.Errorf("something remains: %+v, %+v", q, capacity)
	}
}
