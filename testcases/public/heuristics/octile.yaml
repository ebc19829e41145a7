part: heuristics
name: octile-in-every-direction
why: A diagonal step does the work of two straight ones for less, so Manhattan distance overestimates.
function: octile_distance
pairs:
  - {from: [2, 2], goal: [2, 2], h: 0}
  - {from: [0, 0], goal: [3, 0], h: 3}
  - {from: [0, 3], goal: [0, 0], h: 3}
  - {from: [0, 0], goal: [1, 1], h: 1.414214}
  - {from: [0, 0], goal: [3, 1], h: 3.414214}
  - {from: [1, 3], goal: [0, 0], h: 3.414214}
  - {from: [0, 4], goal: [3, 0], h: 5.242641}
  - {from: [5, 1], goal: [1, 5], h: 5.656854}
