part: dynamic_weighting
cases:
  - name: a-tie-in-thirds
    why: A and B both have f 6, but no double holds the weight 5/3. Either may go first.
    graph:
      directed: true
      edges: [[S, A, 1], [S, B, 6], [A, G, 7], [B, G, 1]]
    start: S
    goal: G
    heuristic: {A: 3}
    epsilon: 1
    anticipated_depth: 3
    expect: {cost: 7}

  - name: equal-g-keeps-its-depth
    why: C is reached again at the same g and a greater depth. That is no cheaper, so its f stays 10.
    graph:
      directed: true
      edges: [[S, C, 2], [S, A, 1], [A, C, 1], [S, G, 8], [C, G, 4]]
    start: S
    goal: G
    heuristic: {A: 3, C: 4}
    epsilon: 2
    anticipated_depth: 2
    expect: {cost: 8, expansions: [S, A]}
