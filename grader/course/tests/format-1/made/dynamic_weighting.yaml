part: dynamic_weighting
name: all-grid-1
grid: |
  ##..
  .#.G
  #...
  S..#
moves: 4
heuristic: manhattan
epsilon: 0.5
anticipated_depth: 4
reference: {cost: 5, path: ["0,3", "1,3", "2,3", "2,2", "3,2", "3,1"], expansions: ["0,3", "1,3", "2,3", "2,2", "3,2"]}
