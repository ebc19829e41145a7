graph: {edges: [[A, B, 1], [B, C, -2], [A, C, 5]]}
expect: {connected: true, weight: -1}
