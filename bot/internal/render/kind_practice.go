package render

func practiceKind() kind {
	return kind{title: "kind.practice", stopQuestion: askToStop, next: playAgain}
}
