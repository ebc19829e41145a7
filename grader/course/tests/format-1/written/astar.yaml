format_version: 1
part: astar
cases:
  - name: grid
    why: Every key of a grid.
    grid: |
      G#.3
      .W.S
      ....
    moves: 8
    corner_cutting: true
    heuristic: chebyshev
    ties: newest_first
    heuristic_scale: 1.01
    expect: {found: true}
  - map: room.map
    start: [0, 0]
    goal: 2,0
    expect: {cost: 4}
  - name: table
    graph:
      directed: true
      nodes: [S, A, B, G]
      edges: [[S, A, 3], [S, B, 1], [B, A, 1], [A, G, 2]]
    start: S
    goal: G
    heuristic: {B: 3}
    reopen: true
    expect: {cost: 4, path: [S, B, A, G], expansions: [S, A, B, A], admissible: true, consistent: false}
  - name: places
    graph:
      nodes: {No: {lat: 47, lon: 8}, 007: {lat: 47.1, lon: 8.1}}
      edges: [[No, 007, 30]]
    start: No
    goal: 007
    heuristic: air_distance
    cost_per_distance: 2
  - name: csv
    graph: {edges: edges.csv, columns: {cost: fare}}
    start: West
    goal: East
    expect: {cost: 2.5}
  - name: dimacs
    graph: {dimacs: line.gr}
    start: 1
    goal: 3
    expect: {cost: 9}
  - name: puzzle
    puzzle: [[1, 2, 0], [4, 8, 3], [7, 6, 5]]
    goal: [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
    heuristic: manhattan
    expect: {cost: 6, expansions: 6}
  - name: tree
    tree: {branching: 2, depth: 2, variant: 7}
    goal: 5
