part: heuristics
name: misplaced-on-every-board
why: The blank is no tile, and the goal is not always 1 to 8 in order.
function: misplaced_tiles
goals: [1 2 3/4 5 6/7 8 0, 0 1 2/3 4 5/6 7 8]
