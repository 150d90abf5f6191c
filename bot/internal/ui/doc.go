// Package ui is the parts that screens are made of: words in one language, markup, buttons, pages, spreadsheets, and
// the view of a board with its drawing. It applies no rule and imports no storage.
package ui
