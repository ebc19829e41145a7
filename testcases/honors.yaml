# The honors assignment: three searches that vary A*, and three graph algorithms.
# docs/parts.md describes their cases and generators.
format_version: 1
title: Beyond A*
seed: 1985
feedback: everything
limits: {cpu_seconds: 1, wall_seconds: 1, memory_mb: 512}

parts:
  - name: ida_star
    groups:
      - name: passes
        marks: 16
        cases:
          - public/ida_star/passes.yaml
          - {file: hidden/ida_star/passes.yaml, hidden: true}
          - &ida-graphs
            generate: graph
            why: A small graph with cycles, on which the bound rises several times.
            count: 8
            nodes: [5, 9]
          - {<<: *ida-graphs, count: 4, hidden: true, heuristic: admissible}
          - {<<: *ida-graphs, count: 4, hidden: true, costs: fractional}
          - &ida-grids
            generate: grid
            why: A small maze, where many routes lead to each cell.
            count: 4
            size: [4, 6]
            wall_percent: 30
          - {<<: *ida-grids, count: 2, hidden: true}
          - &ida-puzzles
            generate: puzzle
            why: An 8-puzzle a few moves from its goal.
            count: 4
            scramble: [7, 11]
            heuristic: misplaced
          - {<<: *ida-puzzles, count: 2, hidden: true, scramble: [12, 16], heuristic: manhattan}
      - name: memory
        marks: 4
        cases:
          - public/ida_star/memory.yaml
          - generate: puzzle
            hidden: true
            width: 4
            height: 4
            scramble: 10
            heuristic: zero
            check_memory: true

  - name: beam
    groups:
      - name: beams
        marks: 10
        cases:
          - public/beam/beams.yaml
          - {file: hidden/beam/beams.yaml, hidden: true}
          - &beam-graphs
            generate: graph
            why: More states are generated than the beam can hold, and some are generated again.
            count: 12
            shape: fan
            nodes: [8, 16]
            rules: [beam_width: 2, beam_width: 3, beam_width: 4]
          - {<<: *beam-graphs, count: 6, hidden: true}
          - {<<: *beam-graphs, count: 6, hidden: true, shape: ladder, rules: [beam_width: 1, beam_width: 2]}
          - &beam-grids
            generate: grid
            why: In a maze with terrain, a narrow beam can lose the best way, or all of them.
            count: 6
            size: [6, 10]
            terrain: true
            rules: [beam_width: 2, beam_width: 3, beam_width: 5]
          - {<<: *beam-grids, count: 3, hidden: true, terrain: false, moves: 8}

  - name: dynamic_weighting
    groups:
      - name: weights
        marks: 10
        cases:
          - public/dynamic_weighting/weights.yaml
          - {file: hidden/dynamic_weighting/weights.yaml, hidden: true}
          - &weighted-graphs
            generate: graph
            why: Routes of different depths lead to each state, and closed states are reopened.
            count: 12
            shape: ladder
            nodes: [8, 14]
            heuristic: admissible
            rules:
              - {epsilon: 1, anticipated_depth: 4}
              - {epsilon: 2, anticipated_depth: 3}
              - {epsilon: 0.7, anticipated_depth: 6}
          - {<<: *weighted-graphs, count: 6, hidden: true}
          - &weighted-grids
            generate: grid
            why: The search is greedy near the start, and grows careful as it goes deeper.
            count: 6
            size: [6, 10]
            terrain: true
            rules:
              - {epsilon: 4, anticipated_depth: 8}
              - {epsilon: 2, anticipated_depth: 12}
          - {<<: *weighted-grids, count: 4, hidden: true, moves: 8}
          - generate: puzzle
            why: An 8-puzzle, with a weight that no double holds.
            count: 3
            scramble: [10, 16]
            rules: {epsilon: 0.6, anticipated_depth: 15}

  - name: prim
    groups: &spanning-trees
      - name: trees
        marks: 4
        cases:
          - public/spanning_trees/trees.yaml
          - {file: hidden/spanning_trees/trees.yaml, hidden: true}
          - {generate: graph, count: 6, why: A connected graph with a choice of edges.}
          - {generate: graph, count: 2, weights: [1, 3], why: Many weights tie.}
          - {generate: graph, count: 4, hidden: true, nodes: [20, 40]}
          - {generate: graph, count: 2, hidden: true, nodes: [10, 20], unit: 0.125}
          - {generate: graph, hidden: true, unit: 1e9}
          - {generate: graph, hidden: true, connected: false}

  - name: kruskal
    groups: *spanning-trees

  - name: topological_order
    groups:
      - name: orders
        marks: 2
        cases:
          - public/topological_order/orders.yaml
          - {file: hidden/topological_order/orders.yaml, hidden: true}
          - {generate: graph, count: 5, why: 'There is no cycle, and there are many valid orders.'}
          - {generate: graph, count: 3, cycle: true, why: A cycle lies among other nodes.}
          - {generate: graph, count: 3, hidden: true, nodes: [20, 40]}
          - {generate: graph, count: 2, hidden: true, nodes: [20, 40], cycle: true}
