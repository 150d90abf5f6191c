package search

import (
	"fmt"
	"strconv"
	"strings"

	"mastermind/game"
)

// ParRow names the line of the table of pars that holds some rules. After the name, the line has a par in
// thousandths for 1 symbol, for 2 and so on, or a dash where there is none.
func ParRow(rules game.Rules) string {
	feedback := map[game.Feedback]string{game.Presence: "presence", game.Counts: "counts", game.Marks: "marks"}
	name := fmt.Sprintf("%s length %d", feedback[rules.Feedback], rules.Length)
	if rules.Repeats {
		name += " repeats"
	}
	if rules.Hard {
		name += " hard"
	}
	return name + ":"
}

// ReadPar looks some rules up in the table of pars.
func ReadPar(table string, rules game.Rules) (int, error) {
	name := ParRow(rules)
	for line := range strings.Lines(table) {
		if row, ok := strings.CutPrefix(line, name); ok {
			if pars := strings.Fields(row); len(pars) >= len(rules.Letters) {
				return strconv.Atoi(pars[len(rules.Letters)-1])
			}
		}
	}
	return 0, fmt.Errorf("there is no par for %s %d symbols", name, len(rules.Letters))
}
