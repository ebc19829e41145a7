format_version: 1
title: Format 1
seed: 18446744073709551557
feedback: first_step
hidden_marks: after_due_date
limits: {cpu_seconds: 2, wall_seconds: 3, memory_mb: 128, compile_seconds: 30}

parts:
  - name: astar
    weights: {path: 2, cost: 3, order: 5}
    limits: {cpu_seconds: 4}
    groups:
      - name: written
        marks: 1.5
        cases: written/astar.yaml
      - name: grids
        marks: 2
        cases:
          - {generate: grid, why: The defaults.}
          - {generate: grid, hidden: true}
          - {generate: grid, size: 5, wall_percent: 30, solvable: false}
          - generate: grid
            count: 2
            size: [4, 6]
            terrain: true
            moves: 8
            corner_cutting: true
            heuristic: euclidean
            rules:
              - {ties: [smaller_g, oldest_first], order: exact}
              - {ties: [], heuristic_scale: 1.5, reopen: true, order: ignore}
      - name: graphs
        marks: 3
        cases:
          - {generate: graph}
          - &ladder {generate: graph, nodes: [5, 7], shape: ladder, heuristic: admissible}
          - {<<: *ladder, shape: fan, costs: fractional, heuristic: overestimating}
          - {<<: *ladder, costs: huge, heuristic: perfect, directed: false}
          - {<<: *ladder, heuristic: zero, solvable: false}
          - {generate: roads}
          - {generate: roads, nodes: 4}
      - name: puzzles
        marks: 4
        cases:
          - {generate: puzzle}
          - {generate: puzzle, width: 4, height: 2, scramble: 5, heuristic: linear_conflict}
          - {generate: puzzle, width: 2, height: 2, heuristic: misplaced, solvable: false}
      - name: trees
        marks: 5
        timed: true
        limits: {memory_mb: 64}
        cases: {generate: tree, branching: 3, depth: 2}

  - name: memory
    groups:
      - {name: all, marks: 1, cases: {generate: grid, size: 4}}

  - name: heuristics
    baseline: misplaced
    saving_percent: 30
    groups:
      - name: all
        marks: 1
        cases:
          - {file: written/heuristics.yaml, hidden: true}
          - {generate: manhattan_distance, pairs: 3}
          - {generate: octile_distance, pairs: 3}
          - {generate: air_distance, pairs: 3, count: 2}
          - {generate: misplaced_tiles}
          - {generate: tile_manhattan_distance, goals: 2}
          - {generate: own_heuristic, baseline: manhattan, saving_percent: 10}

  - name: heap
    ban_ready_made: true
    groups:
      - name: all
        marks: 1
        cases:
          - written/heap.yaml
          - {generate: operations}
          - {generate: operations, length: [8, 12], calls: [push, pop], equal_keys: true}

  - name: ida_star
    groups:
      - {name: all, marks: 1, cases: [written/ida_star.yaml, {generate: graph, nodes: 5}]}

  - name: beam
    groups:
      - {name: all, marks: 1, cases: {generate: graph, nodes: 6, rules: {beam_width: 2}}}

  - name: dynamic_weighting
    groups:
      - name: all
        marks: 1
        cases: {generate: grid, size: 4, rules: {epsilon: 0.5, anticipated_depth: 4}}

  - name: prim
    groups:
      - {name: all, marks: 1, cases: [written/spanning.yaml, {generate: graph}]}

  - name: kruskal
    groups:
      - name: all
        marks: 1
        cases:
          - {generate: graph, nodes: 5, weights: [-3, 3], unit: 0.25}
          - {generate: graph, nodes: 5, connected: false}

  - name: topological_order
    groups:
      - name: all
        marks: 1
        cases: [written/ordering.yaml, {generate: graph}, {generate: graph, nodes: 5, cycle: true}]
