part: heuristics
name: own-on-every-board
why: One board with too high an estimate can cost A* the shortest solution, so all are tried, for two goals in turn.
function: own_heuristic
goals: [1 2 3/4 5 6/7 8 0, 0 1 2/3 4 5/6 7 8]
