part: memory
name: all-grid-1
grid: |
  .S.#
  ....
  G...
  .#..
moves: 4
heuristic: manhattan
ties: [larger_g]
reference: {cost: 3, path: ["1,0", "0,0", "0,1", "0,2"], expansions: ["1,0", "0,0", "0,1"]}
