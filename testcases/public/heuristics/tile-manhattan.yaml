part: heuristics
name: tile-manhattan-on-every-board
why: Each tile is measured in rows and columns to its place in the given goal, and the blank is not measured.
function: tile_manhattan_distance
goals: [1 2 3/4 5 6/7 8 0, 0 1 2/3 4 5/6 7 8]
