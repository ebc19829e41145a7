part: ida_star
cases:
  - name: ida_star
    grid: |
      S.G
    moves: 4
    heuristic: manhattan
    check_memory: true
    reference: {cost: 2, path: ["0,0", "1,0", "2,0"], expansions: ["0,0", "1,0"]}
  - name: all-graph-1
    graph:
      directed: true
      nodes: [S, A, B, C, G]
      edges:
        - [B, C, 5]
        - [B, S, 4]
        - [A, C, 1]
        - [S, B, 4]
        - [S, G, 5]
        - [B, G, 5]
        - [S, A, 1]
    start: S
    goal: G
    heuristic: {S: 2, A: 3, B: 2, C: 3}
    reference: {cost: 5, path: [S, G], expansions: [S, S, A, S]}
