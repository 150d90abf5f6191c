package play

import (
	"slices"
	"strings"
	"testing"

	"mastermind/game"
)

// Each step's right answer must be the only one that its clues allow.
func TestTheLessonTeachesNothingFalse(t *testing.T) {
	t.Parallel()
	rules := LessonRules()
	for _, step := range lessonSteps() {
		possible := slices.DeleteFunc(rules.Codes(), func(code game.Code) bool {
			return slices.ContainsFunc(step.guesses, func(guess game.Code) bool { return rules.Score(code, guess) != rules.Score(step.secret, guess) })
		})
		for i, answer := range step.answers {
			var holds bool
			switch step.name {
			case "read":
				holds = rules.Score(step.secret, answer) == rules.Score(step.secret, step.guesses[0])
			case "fit":
				holds = slices.Contains(possible, answer)
			default:
				holds = !slices.ContainsFunc(possible, func(code game.Code) bool { return strings.Trim(string(answer), string(code)) != "" })
			}
			if holds != (i == step.right) {
				t.Errorf("%s: %s holds: %v", step.name, answer, holds)
			}
		}
	}
}
