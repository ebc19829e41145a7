part: dynamic_weighting
cases:
  - name: no-weight
    why: With epsilon 0 the search is A*, and tests for the goal only when it takes it.
    graph:
      directed: true
      edges: [[S, G, 9], [S, A, 1], [S, B, 4], [A, B, 1], [B, G, 3]]
    start: S
    goal: G
    heuristic: {A: 2, B: 1}
    epsilon: 0
    anticipated_depth: 3
    expect: {cost: 5}

  - name: trades-cost-for-speed
    why: At depth 1 the weight is 1.75, so A has f 8 and the goal is taken at 6, though 5 is cheapest.
    graph:
      directed: true
      edges: [[S, G, 6], [S, A, 1], [A, G, 4]]
    start: S
    goal: G
    heuristic: {A: 4}
    epsilon: 1
    anticipated_depth: 4
    expect: {cost: 6, consistent: true}

  - name: the-weight-falls
    why: At depth 1 of 2 the weight is 1.5 and not 2, so A has f 7 and goes before the goal at 8.
    graph:
      directed: true
      edges: [[S, G, 8], [S, A, 1], [A, G, 4]]
    start: S
    goal: G
    heuristic: {A: 4}
    epsilon: 1
    anticipated_depth: 2
    expect: {cost: 5}

  - name: never-below-one
    why: B lies beyond the anticipated depth. Its weight is 1, so its f is 8 and the goal goes first.
    graph:
      directed: true
      edges: [[S, G, 7], [S, A, 1], [A, B, 1], [B, G, 6]]
    start: S
    goal: G
    heuristic: {A: 5, B: 6}
    epsilon: 1
    anticipated_depth: 1
    expect: {cost: 7, expansions: [S, A]}

  - name: reopened-under-a-consistent-h
    why: h is consistent, but the weighted h is not. B is closed at g 4 and reopened at g 3.
    graph:
      directed: true
      edges: [[S, B, 4], [S, A, 1], [A, B, 2], [B, G, 6]]
    start: S
    goal: G
    heuristic: {A: 2}
    epsilon: 2
    anticipated_depth: 2
    expect: {cost: 9, expansions: [S, B, A, B]}

  - name: weighting-start-is-goal
    why: The path is one state, at cost 0.
    graph:
      edges: [[S, A, 1]]
    start: S
    goal: S
    epsilon: 1
    anticipated_depth: 1
    expect: {cost: 0}

  - name: weighting-walled-off
    why: There is no path, so the answer is std::nullopt.
    grid: |
      S.#G
      ..#.
    epsilon: 1
    anticipated_depth: 4
    expect: {found: false}
