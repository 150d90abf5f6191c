package league

// Thousandths is the unit of adjusted scores: so many make a guess.
const Thousandths = 1000

// Hundredths rounds a score that is in thousandths.
func Hundredths(score int) int { return (score + 5) / 10 }
