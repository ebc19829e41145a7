part: heuristics
name: manhattan-in-every-direction
why: The goal may lie on any side, and a step to the left costs as much as one to the right.
function: manhattan_distance
pairs:
  - {from: [2, 2], goal: [2, 2], h: 0}
  - {from: [0, 0], goal: [3, 0], h: 3}
  - {from: [0, 3], goal: [0, 0], h: 3}
  - {from: [0, 0], goal: [3, 4], h: 7}
  - {from: [3, 4], goal: [0, 0], h: 7}
  - {from: [0, 4], goal: [3, 0], h: 7}
  - {from: [5, 1], goal: [1, 5], h: 8}
