// Package deduction words the steps of reasoning that nudges and a puzzle's explanation give.
package deduction
