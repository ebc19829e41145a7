part: topological_order
cases:
  - name: ordering
    graph:
      nodes: [A, B, C]
      edges: [[B, A], [C, B]]
  - name: all-graph-1
    graph:
      nodes: [A, B, C, D, E, F, G, H]
      edges: [[E, G], [C, H], [D, E], [F, D], [G, C], [E, H], [E, A], [B, F], [B, D], [B, H]]
  - name: all-graph-2
    graph:
      nodes: [A, B, C, D, E]
      edges: [[E, A], [B, A], [D, C], [A, B]]
