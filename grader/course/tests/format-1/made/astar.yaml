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
    ties: [newest_first]
    heuristic_scale: 1.01
    reference: {cost: 4.8284271359443665, path: ["3,1", "2,1", "1,2", "0,1", "0,0"], expansions: ["3,1", "2,1", "2,0", "2,2", "3,2", "1,2", "0,1"]}
  - name: astar-2
    grid: |
      S#G
      ...
    moves: 8
    heuristic: octile
    ties: [larger_g]
    reference: {cost: 4, path: ["0,0", "0,1", "1,1", "2,1", "2,0"], expansions: ["0,0", "0,1", "1,1", "2,1"]}
  - name: table
    graph:
      directed: true
      nodes: [S, A, B, G]
      edges: [[S, A, 3], [S, B, 1], [B, A, 1], [A, G, 2]]
    start: S
    goal: G
    heuristic: {B: 3}
    ties: [larger_g]
    reopen: true
    reference: {cost: 4, path: [S, B, A, G], consistent: false, expansions: [S, A, B, A]}
  - name: places
    graph:
      nodes:
        No: {lat: 47, lon: 8}
        007: {lat: 47.1, lon: 8.1}
      edges: [[No, 007, 30]]
    start: No
    goal: 007
    heuristic: air_distance
    cost_per_distance: 2
    ties: [larger_g]
    reference: {cost: 30, path: [No, 007], expansions: [No]}
  - name: csv
    graph:
      nodes: [West, Middle, East]
      edges: [[West, Middle, 1], [Middle, East, 1.5]]
    start: West
    goal: East
    heuristic: zero
    ties: [larger_g]
    reference: {cost: 2.5, path: [West, Middle, East], expansions: [West, Middle]}
  - name: dimacs
    graph:
      directed: true
      nodes: [1, 2, 3]
      edges: [[1, 2, 4], [2, 3, 5]]
    start: 1
    goal: 3
    heuristic: zero
    ties: [larger_g]
    reference: {cost: 9, path: [1, 2, 3], expansions: [1, 2]}
  - name: puzzle
    puzzle: [[1, 2, 0], [4, 8, 3], [7, 6, 5]]
    goal: [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
    heuristic: manhattan
    ties: [larger_g]
    reference: {cost: 6, path: [1 2 0/4 8 3/7 6 5, 1 2 3/4 8 0/7 6 5, 1 2 3/4 8 5/7 6 0, 1 2 3/4 8 5/7 0 6, 1 2 3/4 0 5/7 8 6, 1 2 3/4 5 0/7 8 6, 1 2 3/4 5 6/7 8 0], expansions: [1 2 0/4 8 3/7 6 5, 1 2 3/4 8 0/7 6 5, 1 2 3/4 8 5/7 6 0, 1 2 3/4 8 5/7 0 6, 1 2 3/4 0 5/7 8 6, 1 2 3/4 5 0/7 8 6]}
  - name: tree
    tree: {branching: 2, depth: 2, variant: 7}
    goal: 5
    ties: [larger_g]
    reference: {cost: 24, path: [0, 2, 5], expansions: [0, 1, 2, 3, 6]}
  - name: grids-grid-1
    why: The defaults.
    grid: |
      ..#S
      ##..
      ....
      #...
      G.#.
      ..#.
      .##.
    moves: 4
    heuristic: manhattan
    ties: [larger_g]
    reference: {cost: 7, path: ["3,0", "3,1", "2,1", "2,2", "1,2", "1,3", "1,4", "0,4"], expansions: ["3,0", "3,1", "2,1", "2,2", "1,2", "0,2", "1,3", "1,4"]}
  - name: grids-hidden-grid-1
    grid: |
      #....#
      ....G.
      .....#
      ......
      ...S#.
    moves: 4
    heuristic: manhattan
    ties: [larger_g]
    reference: {cost: 4, path: ["3,4", "3,3", "4,3", "4,2", "4,1"], expansions: ["3,4", "3,3", "4,3", "4,2"]}
  - name: grids-grid-2
    grid: |
      .###G
      S.#..
      #.#..
      #.##.
      ..##.
    moves: 4
    heuristic: manhattan
    ties: [larger_g]
    reference: {expansions: ["0,1", "1,1", "0,0", "1,2", "1,3", "1,4", "0,4"]}
  - name: grids-grid-3
    grid: |
      ###9
      G.89
      8.8#
      234#
      3S##
      .675
    moves: 8
    corner_cutting: true
    heuristic: euclidean
    ties: [smaller_g, oldest_first]
    order: exact
    reference: {cost: 5.4142135679721832, path: ["1,4", "1,3", "1,2", "0,1"], expansions: ["1,4", "0,3", "1,3", "1,2", "0,5"]}
  - name: grids-grid-4
    grid: |
      #...
      ###.
      6.85
      S#82
      2..G
    moves: 8
    corner_cutting: true
    heuristic: euclidean
    ties: []
    heuristic_scale: 1.5
    reopen: true
    order: ignore
    reference: {cost: 3.4142135679721832, path: ["0,3", "1,4", "2,4", "3,4"], expansions: ["0,3", "1,4", "2,4"]}
  - name: graphs-graph-1
    graph:
      directed: true
      nodes: [S, A, B, C, D, E, F, H, J, K, L, G]
      edges:
        - [G, E, 4]
        - [B, G, 5]
        - [G, F, 4]
        - [L, S, 12]
        - [K, G, 2]
        - [B, D, 2]
        - [B, C, 3]
        - [D, H, 3]
        - [C, F, 4]
        - [G, L, 3]
        - [A, B, 4]
        - [E, F, 3]
        - [F, K, 3]
        - [H, J, 4]
        - [S, K, 11]
        - [B, E, 1]
        - [S, A, 2]
        - [G, J, 4]
        - [A, H, 4]
        - [B, J, 6]
        - [G, C, 12]
        - [F, S, 10]
        - [J, L, 1]
    start: S
    goal: G
    heuristic: {S: 3, A: 1, B: 1, C: 3, D: 16, E: 3, F: 1, H: 15, J: 12, K: 1, L: 12}
    ties: [larger_g]
    reference: {cost: 11, path: [S, A, B, G], expansions: [S, A, B, E]}
  - name: graphs-graph-2
    graph:
      directed: true
      nodes: [S, A, B, C, G]
      edges: [[A, B, 1], [C, G, 9], [S, C, 7], [S, B, 8], [S, A, 2], [B, C, 1]]
    start: S
    goal: G
    heuristic: {S: 13, C: 1}
    ties: [larger_g]
    reference: {cost: 13, path: [S, A, B, C, G], consistent: false, expansions: [S, A, B, C]}
  - name: graphs-graph-3
    graph:
      directed: true
      nodes: [S, A, B, C, D, E, G]
      edges:
        - [S, E, 1]
        - [S, B, 1.3125]
        - [A, C, 0.75]
        - [A, B, 0.75]
        - [A, E, 0.4375]
        - [S, A, 1.5]
        - [A, G, 2.625]
        - [S, C, 2.8125]
        - [S, D, 2.9375]
    start: S
    goal: G
    heuristic: {S: 3.25, A: 3, B: 6.25, C: 4, D: 8.25, E: 5}
    ties: [larger_g]
    reference: {cost: 4.125, path: [S, A, G], admissible: false, consistent: false, expansions: [S, A]}
  - name: graphs-graph-4
    graph:
      nodes: [S, A, B, C, G]
      edges:
        - [B, C, 1000000000]
        - [S, B, 6500000000]
        - [C, G, 11250000000]
        - [A, B, 1500000000]
        - [A, C, 4250000000]
        - [S, A, 1500000000]
        - [S, C, 11000000000]
    start: S
    goal: G
    heuristic: perfect
    ties: [larger_g]
    reference: {cost: 15250000000, path: [S, A, B, C, G], expansions: [S, A, B, C]}
  - name: graphs-graph-5
    graph:
      directed: true
      nodes: [S, A, B, C, D, E, G]
      edges:
        - [D, E, 2]
        - [C, E, 3]
        - [B, D, 6]
        - [B, E, 11]
        - [B, C, 2]
        - [C, D, 1]
        - [S, A, 2]
        - [A, B, 1]
        - [S, C, 6]
        - [S, E, 16]
        - [S, D, 10]
        - [S, B, 8]
    start: S
    goal: G
    heuristic: zero
    ties: [larger_g]
    reference: {expansions: [S, A, B, C, D, E]}
  - name: graphs-roads-1
    graph:
      nodes:
        S: [2, 18]
        A: [7, 9]
        B: [10, 7]
        C: [12, 12]
        D: [19, 16]
        E: [21, 13]
        F: [27, 16]
        G: [30, 1]
      edges:
        - [S, A, 15]
        - [A, B, 5]
        - [S, B, 14]
        - [B, C, 8]
        - [A, C, 9]
        - [C, D, 10]
        - [B, D, 20]
        - [D, E, 4]
        - [C, E, 10]
        - [B, E, 18]
        - [E, F, 10]
        - [D, F, 11]
        - [C, F, 20]
        - [E, G, 21]
        - [F, G, 22]
        - [D, G, 21]
    start: S
    goal: G
    heuristic: air_distance
    ties: [larger_g]
    reference: {cost: 53, path: [S, B, E, G], expansions: [S, B, A, C, E, D]}
  - name: graphs-roads-2
    graph:
      nodes:
        S: [2, 1]
        A: [7, 8]
        B: [8, 1]
        G: [14, 13]
      edges: [[S, A, 13], [S, B, 7], [A, B, 8], [A, G, 10], [B, G, 21], [S, G, 26]]
    start: S
    goal: G
    heuristic: air_distance
    ties: [larger_g]
    reference: {cost: 23, path: [S, A, G], expansions: [S, B, A]}
  - name: puzzles-puzzle-1
    puzzle: [[0, 3, 2], [4, 5, 8], [1, 6, 7]]
    goal: [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    heuristic: manhattan
    ties: [larger_g]
    reference: {cost: 12, path: [0 3 2/4 5 8/1 6 7, 4 3 2/0 5 8/1 6 7, 4 3 2/1 5 8/0 6 7, 4 3 2/1 5 8/6 0 7, 4 3 2/1 5 8/6 7 0, 4 3 2/1 5 0/6 7 8, 4 3 2/1 0 5/6 7 8, 4 3 2/0 1 5/6 7 8, 0 3 2/4 1 5/6 7 8, 3 0 2/4 1 5/6 7 8, 3 1 2/4 0 5/6 7 8, 3 1 2/0 4 5/6 7 8, 0 1 2/3 4 5/6 7 8], expansions: [0 3 2/4 5 8/1 6 7, 3 0 2/4 5 8/1 6 7, 3 5 2/4 0 8/1 6 7, 3 5 2/0 4 8/1 6 7, 3 5 2/1 4 8/0 6 7, 3 5 2/1 4 8/6 0 7, 3 5 2/1 4 8/6 7 0, 3 5 2/1 4 0/6 7 8, 0 5 2/3 4 8/1 6 7, 3 2 0/4 5 8/1 6 7, 4 3 2/0 5 8/1 6 7, 4 3 2/1 5 8/0 6 7, 4 3 2/1 5 8/6 0 7, 4 3 2/1 5 8/6 7 0, 4 3 2/1 5 0/6 7 8, 4 3 2/1 0 5/6 7 8, 4 3 2/0 1 5/6 7 8, 0 3 2/4 1 5/6 7 8, 3 0 2/4 1 5/6 7 8, 3 1 2/4 0 5/6 7 8, 3 1 2/0 4 5/6 7 8]}
  - name: puzzles-puzzle-2
    puzzle: [[5, 0, 2, 3], [1, 4, 6, 7]]
    goal: [[0, 1, 2, 3], [4, 5, 6, 7]]
    heuristic: linear_conflict
    ties: [larger_g]
    reference: {cost: 5, path: [5 0 2 3/1 4 6 7, 0 5 2 3/1 4 6 7, 1 5 2 3/0 4 6 7, 1 5 2 3/4 0 6 7, 1 0 2 3/4 5 6 7, 0 1 2 3/4 5 6 7], expansions: [5 0 2 3/1 4 6 7, 0 5 2 3/1 4 6 7, 1 5 2 3/0 4 6 7, 1 5 2 3/4 0 6 7, 1 0 2 3/4 5 6 7]}
  - name: puzzles-puzzle-3
    puzzle: [[3, 0], [1, 2]]
    goal: [[1, 2], [3, 0]]
    heuristic: misplaced
    ties: [larger_g]
    reference: {expansions: [3 0/1 2, 3 2/1 0, 3 2/0 1, 0 2/3 1, 0 3/1 2, 1 3/0 2, 1 3/2 0, 1 0/2 3, 2 0/3 1, 2 1/3 0, 0 1/2 3, 2 1/0 3]}
  - name: trees-tree-1
    tree: {branching: 3, depth: 2, variant: 593}
    goal: 10
    ties: [larger_g]
    reference: {cost: 26, path: [0, 3, 10], expansions: [0, 1, 2, 6, 8, 4, 7, 3, 5]}
