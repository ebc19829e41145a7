part: heuristics
cases:
  - name: heuristics-1
    function: octile_distance
    step_cost: 2
    pairs:
      - {from: [0, 0], goal: [3, 0], h: 6}
  - name: heuristics-2
    function: air_distance
    cost_per_km: 2
    pairs:
      - {from: {lat: 0, lon: 0}, goal: {lat: 1, lon: 0}, h: 222.38985328911747}
  - name: heuristics-3
    function: misplaced_tiles
    goals: [1 2 3/4 5 6/7 8 0]
    boards: [1 2 3/4 5 6/7 0 8]
  - name: all-manhattan-distance-1
    function: manhattan_distance
    step_cost: 9.75
    pairs:
      - {from: [5, 2], goal: [3, 4], h: 39}
      - {from: [404, 87], goal: [62, 714], h: 9447.75}
      - {from: [0, 3], goal: [8, 5], h: 97.5}
  - name: all-octile-distance-1
    function: octile_distance
    step_cost: 8.5
    pairs:
      - {from: [9, 9], goal: [8, 5], h: 37.520815280171306}
      - {from: [680, 829], goal: [861, 315], h: 5006.2675657110067}
      - {from: [4, 9], goal: [5, 3], h: 54.520815280171306}
  - name: all-air-distance-1
    function: air_distance
    cost_per_km: 7
    pairs:
      - {from: {lat: -15.6942, lon: 173.8203}, goal: {lat: -15.6517, lon: 173.8967}, h: 66.1254197661088}
      - {from: {lat: 58.8413, lon: -69.5753}, goal: {lat: -32.4802, lon: 37.3006}, h: 97989.168957522852}
      - {from: {lat: 8.3769, lon: -105.9849}, goal: {lat: 8.3398, lon: -105.993}, h: 29.543353079208124}
  - name: all-air-distance-2
    function: air_distance
    cost_per_km: 6
    pairs:
      - {from: {lat: -12.4449, lon: 45.9827}, goal: {lat: -12.4183, lon: 45.9876}, h: 18.03157414458833}
      - {from: {lat: -37.1169, lon: 118.2386}, goal: {lat: -4.11, lon: -54.3134}, h: 92198.19358094006}
      - {from: {lat: 53.2377, lon: 36.7194}, goal: {lat: 53.2393, lon: 36.7212}, h: 1.2868797570740786}
  - name: all-misplaced-tiles-1
    function: misplaced_tiles
    goals: [6 5 4/8 2 0/3 1 7]
  - name: all-tile-manhattan-distance-1
    function: tile_manhattan_distance
    goals: [1 0 8/2 4 3/5 6 7, 3 4 1/7 0 6/8 2 5]
  - name: all-own-heuristic-1
    function: own_heuristic
    goals: [4 2 5/8 1 6/7 0 3]
    baseline: manhattan
    saving_percent: 10
