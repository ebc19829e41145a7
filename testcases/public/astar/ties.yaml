cases:
  - name: open-field-larger-g
    why: Every cell has f = 18. Preferring larger g walks straight to the goal.
    grid: &field |
      S.........
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
      .........G
    ties: [larger_g]
    expect: {cost: 18, expansions: 18}

  - name: open-field-smaller-g
    why: The same field. Preferring smaller g, as a heap of (f, g, state) does, expands every cell.
    grid: *field
    ties: [smaller_g]
    expect: {cost: 18, expansions: 99}

  - name: newest-first
    why: A, B and C tie on f. The one that was put on the open list last goes first.
    graph: &three-ways
      directed: true
      nodes: [S, C, A, B, G]
      edges: [[S, A, 1], [S, B, 3], [S, C, 2], [A, G, 5], [B, G, 4], [C, G, 5]]
    start: S
    goal: G
    heuristic: &level {A: 3, B: 1, C: 2}
    ties: [newest_first]
    expect: {expansions: [S, C, B, A]}

  - name: oldest-first
    why: The same three states. Now the one that has waited longest goes first.
    graph: *three-ways
    start: S
    goal: G
    heuristic: *level
    ties: [oldest_first]
    expect: {expansions: [S, A, B, C]}

  - name: rules-in-turn
    why: The first rule puts B and D before A and C. The second decides within each pair.
    graph:
      directed: true
      nodes: [S, D, A, B, C, G]
      edges: [[S, A, 1], [S, B, 2], [S, C, 1], [S, D, 2], [C, G, 4]]
    start: S
    goal: G
    heuristic: {A: 2, B: 1, C: 2, D: 1}
    ties: [larger_g, oldest_first]
    expect: {expansions: [S, B, D, A, C]}

  - name: equal-keys
    why: A, B and C agree in both f and g, and only B leads on. A set keyed on those keeps just one.
    graph:
      directed: true
      edges: [[S, A, 1], [S, B, 1], [S, C, 1], [B, G, 1]]
    start: S
    goal: G
    expect: {cost: 2}
