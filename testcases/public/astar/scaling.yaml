cases:
  - name: scale-breaks-ties
    why: With no tie rule, a scale of 1.01 does the same job. 4 + 3 x 1.01 = 7.03 beats 3 + 4 x 1.01.
    grid: |
      S....
      .....
      .....
      ....G
    ties: []
    heuristic_scale: 1.01
    expect: {cost: 7, expansions: 7}

  - name: scale-loses-the-optimum
    why: Even 1.01 makes h overestimate. A* then rightly returns 202, though 201 is possible.
    graph:
      directed: true
      edges: [[S, G, 202], [S, A, 1], [A, G, 200]]
    start: S
    goal: G
    heuristic: {A: 200}
    heuristic_scale: 1.01
    expect: {cost: 202, admissible: true}

  - name: scale-on-h-alone
    why: At scale 2, B comes first with 4 + 2 x 1. Unscaled, or with the scale on g, A would.
    graph:
      directed: true
      edges: [[S, A, 1], [S, B, 4], [A, G, 3], [B, G, 1]]
    start: S
    goal: G
    heuristic: {A: 3, B: 1}
    heuristic_scale: 2
    expect: {cost: 5, expansions: [S, B]}
