part: topological_order
cases:
  - name: no-arcs
    why: Any order will do.
    graph: {nodes: [A, B, C], edges: []}
    expect: {cycle: false}

  - name: cycle-out-of-reach
    why: No node that could come first leads to the cycle.
    graph:
      edges: [[A, B], [C, D], [D, C]]
    expect: {cycle: true}
