cases:
  - name: reopening-finds-4
    why: h is admissible but not consistent, so A is closed too early. Reopening it finds the optimum.
    graph: &closed-too-early
      directed: true
      edges: [[S, A, 3], [S, B, 1], [B, A, 1], [A, G, 2]]
    start: S
    goal: G
    heuristic: {B: 3}
    reopen: true
    expect: {cost: 4, expansions: [S, A, B, A], admissible: true, consistent: false}

  - name: no-reopening-finds-5
    why: The same graph with reopen off. A stays closed, and a right solver returns 5.
    graph: *closed-too-early
    start: S
    goal: G
    heuristic: {B: 3}
    reopen: false
    expect: {cost: 5, expansions: [S, A, B], consistent: false}

  - name: closed-stays-closed
    why: With reopen off, B's cheaper route to A is ignored, and A is not expanded again.
    graph:
      directed: true
      edges: [[S, A, 3], [S, B, 1], [S, C, 5], [B, A, 1], [C, G, 1]]
    start: S
    goal: G
    heuristic: {B: 3}
    reopen: false
    expect: {cost: 6, expansions: [S, A, B, C], admissible: true, consistent: false}

  - name: reopening-spreads
    why: Reopening A improves C, which is closed too, and that improves the goal.
    graph:
      directed: true
      edges: [[S, A, 4], [S, B, 1], [B, A, 1], [A, C, 1], [C, G, 5]]
    start: S
    goal: G
    heuristic: {B: 6}
    reopen: true
    expect: {cost: 8, expansions: [S, A, C, B, A, C], consistent: false}

  - name: equal-is-not-cheaper
    why: B reaches the closed state A at the g that A has already. That reopens nothing.
    graph:
      directed: true
      edges: [[S, A, 2], [S, B, 1], [B, A, 1], [A, C, 3], [C, G, 2]]
    start: S
    goal: G
    heuristic: {B: 3}
    reopen: true
    expect: {cost: 7, expansions: [S, A, B, C], consistent: false}
