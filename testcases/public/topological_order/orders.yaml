part: topological_order
cases:
  - name: against-the-numbering
    why: There is one order only, C B A, and it is not that of the nodes' numbers.
    graph:
      nodes: [A, B, C]
      edges: [[B, A], [C, B]]
    expect: {cycle: false}

  - name: diamond
    why: Two routes lead to D, and that is no cycle. B and C may come either way round.
    graph:
      edges: [[A, B], [A, C], [B, D], [C, D]]
    expect: {cycle: false}

  - name: a-node-on-its-own
    why: C has no arcs, and belongs in the order all the same.
    graph:
      nodes: [A, B, C]
      edges: [[A, B]]
    expect: {cycle: false}

  - name: an-arc-twice
    why: B waits for two arcs, and both come from A.
    graph:
      edges: [[A, B], [A, B], [B, C]]
    expect: {cycle: false}

  - name: cycle-with-two-tails
    why: The cycle is B C D. A leads to it and E waits behind it, but neither is on it.
    graph:
      edges: [[A, B], [B, C], [C, D], [D, B], [D, E]]
    expect: {cycle: true}

  - name: waits-for-itself
    why: An arc from B to B is a cycle of one node.
    graph:
      edges: [[A, B], [B, B]]
    expect: {cycle: true}
