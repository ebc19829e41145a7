# An invented town on a river with two bridges. Costs are kilometres of track.
cases:
  - name: tram-across-the-river
    why: The stop nearest the goal is a dead end, and the best route first leads away from it.
    graph: &trams {nodes: tram-stops.csv, edges: tram-tracks.csv}
    start: Opera
    goal: Zoo
    heuristic: air_distance
    cost_per_distance: 1
    expect: {cost: 6.1}

  - name: tram-end-to-end
    why: Both bridges lead to the goal, and air distance favours the dearer one at first.
    graph: *trams
    start: Airfield
    goal: Observatory
    heuristic: air_distance
    cost_per_distance: 1
    expect: {cost: 7.9}
