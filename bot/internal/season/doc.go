// Package season decides which games count for a player's day, and credits their points. Package league has the formulas.
//
// A standing rises by as much as its player's best days do, and is never summed anew, so corrections and older points stay.
package season
