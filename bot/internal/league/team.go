package league

// TeamSeats is how many of a team's players count toward its total.
const TeamSeats = 3

// TeamTotal weighs a team's best totals, which come lowest first. An empty seat counts as the worst total
// that a player can have, so that nobody can hurt their team by entering. Numbers beyond the seats add nothing,
// and the weights fall steeply so that a team of two still has a chance.
//
// As an event's rules put it: A team's best three players count, for 60, 30 and 10 percent.
func TeamTotal(best []int, worst int) int {
	sum := 0
	for seat, percent := range [TeamSeats]int{60, 30, 10} {
		total := worst
		if seat < len(best) {
			total = best[seat]
		}
		sum += percent * total
	}
	return (sum + 50) / 100
}
