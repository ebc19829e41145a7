part: beam
cases:
  - name: closed-stays-closed
    why: A cheaper route to the closed state A turns up, and is ignored.
    graph:
      directed: true
      edges: [[S, A, 3], [S, B, 1], [B, A, 1], [A, G, 2]]
    start: S
    goal: G
    heuristic: {B: 3}
    beam_width: 2
    expect: {cost: 5, consistent: false}

  - name: the-goal-is-dropped
    why: The goal has no privilege. It is dropped like any state, and later reached more dearly.
    graph:
      directed: true
      edges: [[S, G, 3], [S, A, 1], [A, B, 1], [B, G, 4]]
    start: S
    goal: G
    beam_width: 1
    expect: {cost: 6}
