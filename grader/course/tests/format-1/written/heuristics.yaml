cases:
  - {function: octile_distance, step_cost: 2, pairs: [{from: [0, 0], goal: [3, 0], h: 6}]}
  - function: air_distance
    cost_per_km: 2
    pairs: [{from: {lat: 0, lon: 0}, goal: {lat: 1, lon: 0}}]
  - {function: misplaced_tiles, goals: 1 2 3/4 5 6/7 8 0, boards: [1 2 3/4 5 6/7 0 8]}
