part: beam
name: all-graph-1
graph:
  directed: true
  nodes: [S, A, B, C, D, G]
  edges:
    - [C, G, 4]
    - [D, G, 5]
    - [B, C, 4]
    - [S, D, 1]
    - [S, A, 2]
    - [D, S, 3]
    - [S, C, 2]
    - [A, B, 1]
start: S
goal: G
heuristic: {S: 1, A: 3, B: 2, C: 2}
beam_width: 2
reference: {cost: 6, path: [S, D, G], expansions: [S, D, C]}
