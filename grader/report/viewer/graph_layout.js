// Places the nodes of a graph that has no positions, so that distance on the page follows the
// number of edges between them (stress minimisation), with the start left of the goal.
"use strict";

// The same graph always gets the same picture.
function seededRandom(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

function hopsFrom(source, neighbours) {
  const hops = new Array(neighbours.length).fill(-1);
  hops[source] = 0;
  const queue = [source];
  for (const node of queue) {
    for (const next of neighbours[node]) {
      if (hops[next] >= 0) continue;
      hops[next] = hops[node] + 1;
      queue.push(next);
    }
  }
  // What cannot be reached lies just beyond what can.
  const beyond = Math.max(hops[queue.at(-1)], 1) + 0.5;
  return hops.map((count) => (count < 0 ? beyond : count));
}

// Springs of [node, node, length]: for every pair, or in a large graph for every pair that is
// close or includes one of some landmarks.
function springsOf(neighbours, random) {
  const springs = [];
  const landmarkShare = neighbours.length <= 400 ? 1 : 40 / neighbours.length;
  neighbours.forEach((adjacent, node) => {
    if (random() < landmarkShare) {
      hopsFrom(node, neighbours).forEach((hops, other) => {
        if (landmarkShare < 1 ? other !== node : other > node) springs.push([node, other, hops]);
      });
    }
    if (landmarkShare === 1) return;
    for (const other of adjacent) springs.push([node, other, 1]);
    for (const [a, b] of consecutivePairs([...adjacent])) springs.push([a, b, 2]);
  });
  return springs;
}

// Relaxes one spring at a time, in random order, by less in each round.
function relax(nodeCount, springs, random) {
  const points = Array.from({ length: nodeCount }, () => [random(), random()]);
  const longest = springs.reduce((most, [, , length]) => Math.max(most, length), 1);
  const rounds = 30;
  for (let round = 0; round < rounds; ++round) {
    const boldness = longest ** 2 * (0.05 / longest ** 2) ** (round / (rounds - 1));
    for (let left = springs.length; left > 0; --left) {
      const pick = Math.floor(random() * left);
      const spring = springs[pick];
      springs[pick] = springs[left - 1];
      springs[left - 1] = spring;
      const a = points[spring[0]];
      const b = points[spring[1]];
      const dx = a[0] - b[0];
      const dy = a[1] - b[1];
      const apart = Math.sqrt(dx * dx + dy * dy) || 1e-9;
      const pull = (Math.min(1, boldness / spring[2] ** 2) * (apart - spring[2])) / (2 * apart);
      a[0] -= pull * dx;
      a[1] -= pull * dy;
      b[0] += pull * dx;
      b[1] += pull * dy;
    }
  }
  return points;
}

function distanceToSegment(point, a, b) {
  const along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
  return distance(point, between(a, b, clamp(along / (distance(a, b) ** 2 || 1), 0, 1)));
}

// What makes a small picture hard to read: edges that cross, and nodes that touch an edge or a node.
function clutterOf(points, links) {
  const side = (a, b, c) =>
    Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
  const crowding = (gap, wanted) => 40 * Math.max(0, wanted - gap) ** 2;
  const segments = links.map((link) => link.map((node) => points[node]));
  let clutter = 0;
  for (const [a, b] of segments) {
    for (const [c, d] of segments) {
      if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) clutter += 0.5;
    }
    for (const point of points) {
      if (point !== a && point !== b) clutter += crowding(distanceToSegment(point, a, b), 0.5);
    }
  }
  for (const a of points) {
    for (const b of points) if (a !== b) clutter += crowding(distance(a, b), 0.9);
  }
  return clutter;
}

// Nudges single nodes while that lessens the clutter by more than it strains the springs.
function tidy(points, links, springs, random) {
  const strain = () =>
    springs.reduce(
      (sum, [a, b, length]) => sum + (distance(points[a], points[b]) / length - 1) ** 2,
      0,
    );
  const badness = () => clutterOf(points, links) + strain();
  let least = badness();
  const nudges = 50 * points.length;
  for (let nudge = 0; nudge < nudges; ++nudge) {
    const node = nudge % points.length;
    const old = points[node];
    const reach = 3 * (1 - nudge / nudges) ** 2;
    points[node] = shifted(old, reach * (random() - 0.5), reach * (random() - 0.5));
    const now = badness();
    if (now < least) least = now;
    else points[node] = old;
  }
  return points;
}

// Turns the picture so that it reads from left to right, unless another angle fills a panel far better.
function orient(points, start, goal) {
  const turned = (angle) =>
    points.map(([x, y]) => [
      x * Math.cos(angle) - y * Math.sin(angle),
      x * Math.sin(angle) + y * Math.cos(angle),
    ]);
  const level = -Math.atan2(points[goal][1] - points[start][1], points[goal][0] - points[start][0]);
  const bulk = (picture) => {
    const [width, height] = boundsOf(picture).size;
    return Math.max(width / 1.7, height);
  };
  let best = turned(level);
  for (let turn = -1.5; turn < 1.55; turn += 0.1) {
    if (bulk(turned(level + turn)) < 0.75 * bulk(best)) best = turned(level + turn);
  }
  return best;
}

function boundsOf(points) {
  const extreme = (pick) =>
    [0, 1].map((axis) => points.reduce((value, p) => pick(value, p[axis]), points[0][axis]));
  const [least, most] = [extreme(Math.min), extreme(Math.max)];
  return { least, size: [most[0] - least[0], most[1] - least[1]] };
}

function layOutGraph({ names, edges, start, goal }) {
  const links = edges.filter(([from, to]) => from !== to).map(([from, to]) => [from, to]);
  const neighbours = names.map(() => new Set());
  for (const [from, to] of links) {
    neighbours[from].add(to);
    neighbours[to].add(from);
  }
  const random = seededRandom(20240229);
  const springs = springsOf(neighbours, random);
  if (names.length > 30 || links.length > 80)
    return orient(relax(names.length, springs, random), start, goal);
  // A small graph can afford several tries, the later ones with springs of uneven length.
  let best = { clutter: Infinity };
  for (let attempt = 0; attempt < 20 && best.clutter > 0; ++attempt) {
    const uneven = springs.map(([a, b, length]) => [
      a,
      b,
      length * (1 + (random() - 0.5) * (attempt / 20)),
    ]);
    const points = relax(names.length, uneven, random);
    const clutter = clutterOf(points, links);
    if (clutter < best.clutter) best = { points, clutter };
  }
  const points = orient(
    best.clutter > 0 ? tidy(best.points, links, springs, random) : best.points,
    start,
    goal,
  );
  // Labels are wider than they are tall, and so are panels.
  const [width, height] = boundsOf(points).size;
  const stretch = clamp((1.8 * height) / width || 1, 1, 1.5);
  return points.map(([x, y]) => [x * stretch, y]);
}
