part: kruskal
cases:
  - name: all-graph-1
    graph:
      nodes: [A, B, C, D, E]
      edges: [[C, D, -0.75], [C, E, -0.75], [E, B, 0], [C, B, -0.75], [A, B, 0.5]]
  - name: all-graph-2
    graph:
      nodes: [A, B, C, D, E]
      edges: [[B, C, 13], [D, C, 12], [D, B, 2], [A, B, 7]]
