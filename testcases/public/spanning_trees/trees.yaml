# For both prim and kruskal.
cases:
  - name: not-the-shortest-paths
    why: The shortest path from A to C is the edge of 3, but the lightest tree does without it.
    graph:
      edges: [[A, B, 2], [B, C, 2], [A, C, 3]]
    expect: {weight: 4}

  - name: edges-go-both-ways
    why: Every edge is written towards A, and joins its ends all the same.
    graph:
      nodes: [A, B, C, D]
      edges: [[B, A, 1], [C, B, 2], [D, C, 1], [D, A, 5]]
    expect: {weight: 4}

  - name: two-pieces-meet
    why: The two lightest edges touch every node, and a third is still needed to join them.
    graph:
      edges: [[A, D, 9], [A, B, 1], [C, D, 2], [B, C, 3]]
    expect: {weight: 6}

  - name: all-tied
    why: Any three sides of the square will do.
    graph:
      edges: [[A, B, 1], [B, C, 1], [C, D, 1], [D, A, 1]]
    expect: {weight: 3}

  - name: fractions
    why: As whole numbers, the three weights would all be 1.
    graph:
      edges: [[A, B, 1.75], [B, C, 1.25], [A, C, 1.5]]
    expect: {weight: 2.75}

  - name: close-and-large
    why: In a float, all these weights would be equal. The heaviest edge of each triangle must go.
    graph:
      edges: [[A, B, 100000003], [A, C, 100000002], [B, C, 100000001],
              [C, D, 100000001], [C, E, 100000002], [D, E, 100000003],
              [E, F, 100000001], [E, G, 100000003], [F, G, 100000002]]
    expect: {weight: 600000009}

  - name: twin-edges-and-a-loop
    why: Of two edges between the same nodes the lighter counts, and a loop is never of use.
    graph:
      edges: [[A, A, 1], [A, B, 2], [B, A, 5], [B, C, 4], [B, C, 3]]
    expect: {weight: 5}

  - name: one-node
    why: The spanning tree is empty, which is not the same as there being none.
    graph: {nodes: [A], edges: []}
    expect: {weight: 0}

  - name: not-connected
    why: Nothing joins C and D to A and B, so the answer is std::nullopt.
    graph:
      edges: [[A, B, 1], [C, D, 1]]
    expect: {connected: false}
