// Package rank reads and draws the pages of rankings, and knows when each one closes. It also has ratings and streaks,
// which every line of a ranking shows.
//
// A banned player's standings in running rankings move to a hidden twin, so lifting the ban loses nothing. A closed
// result is a fact (closed.go), so prizes, points and posts can be worked out again at any time and come out the same.
package rank
