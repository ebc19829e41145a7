name: ten-moves-blind
part: ida_star
why: With h = 0, the search visits thousands of states, though never more than 11 lie on its path.
puzzle: [[2, 3, 7, 4], [1, 6, 8, 0], [5, 10, 11, 12], [9, 13, 14, 15]]
goal: [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 0]]
heuristic: zero
check_memory: true
expect: {cost: 10}
