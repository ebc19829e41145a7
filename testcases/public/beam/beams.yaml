part: beam
cases:
  - name: wide-enough
    why: Nothing is dropped, so the search is A*, and tests for the goal only when it takes it.
    graph:
      directed: true
      edges: [[S, G, 9], [S, A, 1], [S, B, 4], [A, B, 1], [B, G, 3]]
    start: S
    goal: G
    beam_width: 3
    expect: {cost: 5, path: [S, A, B, G]}

  - name: misses-the-cheapest
    why: C leads to the goal for 4, but it is third in a beam of two. The right answer costs 7.
    graph:
      directed: true
      edges: [[S, A, 1], [S, B, 2], [S, C, 3], [A, G, 8], [B, G, 5], [C, G, 1]]
    start: S
    goal: G
    beam_width: 2
    expect: {cost: 7, expansions: [S, A, B]}

  - name: misses-every-path
    why: The beam keeps only the dead end A, so the right answer is that there is no path.
    graph:
      directed: true
      edges: [[S, A, 1], [S, B, 2], [B, G, 1]]
    start: S
    goal: G
    beam_width: 1
    expect: {found: false}

  - name: dropped-and-found-again
    why: B is dropped at g 2. It is forgotten, so it is new when A leads to it at g 4.
    graph:
      directed: true
      edges: [[S, A, 1], [S, B, 2], [A, B, 3], [B, G, 1]]
    start: S
    goal: G
    beam_width: 1
    expect: {cost: 5, path: [S, A, B, G]}

  - name: improved-takes-one-place
    why: B is improved and is still one open state. An outdated entry must not push C out.
    graph:
      directed: true
      edges: [[S, A, 1], [S, B, 3], [A, B, 1], [A, C, 4], [C, G, 1]]
    start: S
    goal: G
    beam_width: 2
    expect: {cost: 6, expansions: [S, A, B, C]}

  - name: either-may-be-dropped
    why: A and B tie. Keeping A leads to the goal and keeping B does not, and both are right.
    graph:
      directed: true
      edges: [[S, A, 1], [S, B, 1], [A, G, 1]]
    start: S
    goal: G
    beam_width: 1

  - name: beam-start-is-goal
    why: The path is one state, at cost 0.
    graph:
      edges: [[S, A, 1]]
    start: S
    goal: S
    beam_width: 1
    expect: {cost: 0}
