part: ida_star
cases:
  - name: three-passes
    why: The bounds are 2, 3 and 5. Each is the smallest f that the pass before it cut off.
    graph:
      directed: true
      edges: [[S, A, 1], [S, B, 4], [A, C, 2], [B, G, 1], [C, G, 4]]
    start: S
    goal: G
    heuristic: {S: 2, A: 1, B: 1}
    expect: {cost: 5, expansions: [S, A, S, A, C, S, A, C, B]}

  - name: goal-above-the-bound
    why: The first pass sees the goal at f 9, above its bound. A later one reaches it for 5.
    graph:
      directed: true
      edges: [[S, G, 9], [S, A, 2], [A, G, 3]]
    start: S
    goal: G
    expect: {cost: 5}

  - name: a-quarter-cheaper
    why: A bound that grows by a whole step lets in the route of 2.75 before that of 2.5.
    graph:
      directed: true
      edges: [[S, A, 1], [A, G, 1.75], [S, B, 1.25], [B, G, 1.25]]
    start: S
    goal: G
    expect: {cost: 2.5, path: [S, B, G]}

  - name: reached-dearly-first
    why: The last pass comes to B by the dear edge first, and must come to it again through A.
    graph:
      directed: true
      edges: [[S, B, 3], [S, A, 1], [A, B, 1], [B, G, 2]]
    start: S
    goal: G
    expect: {cost: 4, path: [S, A, B, G]}

  - name: round-the-corner
    why: The way leads away from the goal at first, so the bound has to rise. Every move can be undone.
    grid: |
      S#G
      .#.
      ...
    expect: {cost: 6}

  - name: ida-start-is-goal
    why: The path is one state, at cost 0.
    graph:
      edges: [[S, A, 1]]
    start: S
    goal: S
    expect: {cost: 0}

  - name: nothing-cut-off
    why: The last pass cuts nothing off and has not found the goal, so there is no path.
    graph:
      directed: true
      edges: [[S, A, 1], [S, B, 3], [A, B, 1], [G, S, 1]]
    start: S
    goal: G
    expect: {found: false}
