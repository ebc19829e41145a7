cases:
  - name: chain-of-diamonds
    why: Each junction is improved once, so stale entries pile up all along the chain.
    graph:
      directed: true
      edges: [[S, B, 3], [S, A, 1], [A, B, 1], [B, D, 3], [B, C, 1], [C, D, 1],
              [D, F, 3], [D, E, 1], [E, F, 1], [F, G, 4]]
    start: S
    goal: G
    expect: {cost: 10, expansions: [S, A, B, C, D, E, F]}

  - name: improved-twice
    why: C gets three parents in turn, and only the last is right.
    graph:
      directed: true
      edges: [[S, C, 9], [S, A, 1], [S, D, 5], [A, C, 6], [A, B, 1], [B, C, 1], [C, G, 8]]
    start: S
    goal: G
    expect: {cost: 11, path: [S, A, B, C, G]}
