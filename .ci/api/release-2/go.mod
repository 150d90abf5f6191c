module mastermind

go 1.26.0
