part: prim
cases:
  - name: spanning
    graph:
      nodes: [A, B, C]
      edges: [[A, B, 1], [B, C, -2], [A, C, 5]]
  - name: all-graph-1
    graph:
      nodes: [A, B, C, D, E, F, G, H, I]
      edges: [[F, H, 3], [B, I, 18], [B, E, 13], [E, F, 9], [B, D, 10], [G, D, 1], [F, I, 6], [A, E, 18], [G, H, 20], [I, H, 7], [G, E, 3], [C, H, 19], [D, H, 18], [G, A, 1]]
