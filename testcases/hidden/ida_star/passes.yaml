part: ida_star
cases:
  - name: loop-and-twin-edges
    why: An edge leads back to its own state, and two join the same states at different costs.
    graph:
      directed: true
      edges: [[S, S, 1], [S, A, 3], [S, A, 2], [A, S, 1], [A, G, 2], [S, G, 5]]
    start: S
    goal: G
    expect: {cost: 4}

  - name: f-falls-along-the-path
    why: h is not consistent, so f can fall from a state to its successor.
    graph:
      directed: true
      edges: [[S, A, 3], [S, B, 1], [B, A, 1], [A, G, 2]]
    start: S
    goal: G
    heuristic: {B: 3}
    expect: {cost: 4, consistent: false}

  - name: bounds-in-the-billions
    why: The bounds overflow an int, and pass the 1e9 that some solvers use for infinity.
    graph:
      directed: true
      edges: [[S, G, 5e9], [S, A, 2e9], [A, G, 2e9]]
    start: S
    goal: G
    expect: {cost: 4e9}
