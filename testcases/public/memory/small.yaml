part: memory
cases:
  - name: left-in-the-open-list
    why: The search returns while B and C are still open. They need freeing too.
    graph:
      directed: true
      edges: [[S, A, 1], [S, B, 5], [S, C, 6], [A, G, 1]]
    start: S
    goal: G

  - name: improved-and-rejected
    why: One route to B replaces an older one, and another is turned down. Both leave a node over.
    graph:
      directed: true
      edges: [[S, A, 1], [S, B, 5], [S, C, 2], [A, B, 1], [C, B, 4], [B, S, 1], [B, G, 9]]
    start: S
    goal: G

  - name: reopened
    why: A closed state is opened again, and nodes that point to its old self must stay valid.
    graph:
      directed: true
      edges: [[S, A, 3], [S, B, 1], [B, A, 1], [A, G, 2]]
    start: S
    goal: G
    heuristic: {B: 3}
    reopen: true
    expect: {consistent: false}

  - name: no-way-out
    why: The open list runs out, and the function leaves by its other return.
    grid: |
      S.#.
      ..#G
