graph: {nodes: [A, B, C], edges: [[B, A], [C, B]]}
expect: {cycle: false}
