// Places the text of one picture of a graph, so that no label covers a node or another label.
"use strict";

class GraphLabels {
  static SIDES = [
    [0, -1],
    [0, 1],
    [1, 0],
    [-1, 0],
    [1, -1],
    [-1, -1],
    [1, 1],
    [-1, 1],
  ];

  // `edgePoints` lie along the edges, which a label covers only if it must.
  constructor(pen, nodeRadius, edgePoints) {
    Object.assign(this, { pen, nodeRadius, edgePoints });
    this.taken = [];
  }

  keepClear(centre, width, height = width) {
    this.taken.push({ centre, width, height });
  }

  isFree([x, y], width, height) {
    return this.taken.every(
      (other) =>
        Math.abs(other.centre[0] - x) > (width + other.width) / 2 ||
        Math.abs(other.centre[1] - y) > (height + other.height) / 2,
    );
  }

  // Near the middle of the curve. One that is `needed` is written even where there is no room.
  writeOnEdge(text, curve, needed) {
    const { pen } = this;
    const size = clamp(this.nodeRadius, 0.85 * pen.rem, 1.1 * pen.rem);
    const width = pen.measure(text, size) + 6;
    const places = [0.46, 0.33, 0.62, 0.2, 0.75].map(
      (share) => curve[Math.round(share * (curve.length - 1))],
    );
    const centre = places.find((place) => this.isFree(place, width, size)) ?? (needed && places[0]);
    if (!centre || !pen.shows(centre, 0)) return;
    this.keepClear(centre, width, size);
    pen.box(centre, width, size + 4, 5).fill("card");
    pen.text(text, centre, size);
  }

  // Lines are [text, bold]. The last ones go if there is no room. Returns where they stand, if anywhere.
  writeBesideNode(lines, node) {
    if (lines.length === 0) return null;
    const { pen } = this;
    const size = clamp(0.8 * this.nodeRadius, 0.8 * pen.rem, pen.rem);
    const width = Math.max(...lines.map(([text, bold]) => pen.measure(text, size, bold))) + 4;
    const height = 1.15 * size * lines.length;
    const centre = this.bestSide(node, width, height);
    if (!centre) return this.writeBesideNode(lines.slice(0, -1), node);
    this.keepClear(centre, width, height);
    lines.forEach(([text, bold], index) => {
      const point = shifted(centre, 0, 1.15 * size * (index - (lines.length - 1) / 2));
      pen.text(text, point, size, { bold, halo: true });
    });
    return centre;
  }

  bestSide(node, width, height) {
    const { pen } = this;
    const clearance = Math.max(this.nodeRadius, 0.65 * pen.rem) + 3;
    const onCanvas = ([x, y]) =>
      Math.min(x, pen.width - x) > width / 2 && Math.min(y, pen.height - y) > height / 2;
    const nearby = this.edgePoints.filter(
      (point) => Math.abs(point[1] - node[1]) < clearance + height + 3,
    );
    const covered = ([x, y]) =>
      nearby.filter(
        (p) => Math.abs(p[0] - x) < width / 2 + 3 && Math.abs(p[1] - y) < height / 2 + 3,
      ).length;
    return GraphLabels.SIDES.map(([dx, dy]) =>
      shifted(node, dx * (clearance + width / 2), dy * (clearance + height / 2)),
    )
      .filter((centre) => onCanvas(centre) && this.isFree(centre, width, height))
      .map((centre) => ({ centre, cost: covered(centre) }))
      .sort((a, b) => a.cost - b.cost)[0]?.centre;
  }
}
