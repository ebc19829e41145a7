cases:
  - operations: [push A 2, push B 6, top, decrease_key B 1, pop]
  - {cost_of: pop, size: 4096}
