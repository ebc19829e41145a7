# For both prim and kruskal.
cases:
  - name: zero-and-negative
    why: A weight of 0 is an edge like any other, and a negative one is the lightest of all.
    graph:
      edges: [[A, B, 0], [B, C, -2], [A, C, 1], [C, D, -1], [B, D, -3]]
    expect: {weight: -5}

  - name: last-node-alone
    why: There are as many edges as a tree would need, but they form a cycle and miss D.
    graph:
      nodes: [A, B, C, D]
      edges: [[A, B, 1], [B, C, 2], [C, A, 3]]
    expect: {connected: false}
