package action

// Bracket shows a part of a knockout's bracket.
const Bracket Action = "bracket" // event, part
