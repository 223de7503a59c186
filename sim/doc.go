// Package sim is the mathematics of the perceptron. It has no clock, no global
// state and no user interface.
//
// Start at rule.go, which holds the test for a mistake and the update.
// order.go says which point is checked next, and search.go and sprint.go get there quickly.
// A Run trains to the end once and then shows any moment by replay.
//
// The package trusts its input. Package experiment checks it.
package sim
