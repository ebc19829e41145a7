cases:
  - name: solved-puzzle
    why: Start and goal are one state, and it has successors.
    puzzle: [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
    expect: {cost: 0}

  - name: start-with-no-edges
    why: The open list is empty after the first step.
    graph:
      directed: true
      edges: [[G, S, 1]]
    start: S
    goal: G
    expect: {found: false}
