part: heuristics
name: air-around-the-globe
why: A degree of longitude is 111 km at the equator and half that at latitude 60, and the shortest route may cross a pole or the date line.
function: air_distance
pairs:
  - {from: {lat: 8, lon: 20}, goal: {lat: 8, lon: 20}, h: 0}
  - {from: {lat: 12, lon: 20}, goal: {lat: 12, lon: 20}, h: 0}
  - {from: {lat: 0, lon: 0}, goal: {lat: 1, lon: 0}, h: 111.195}
  - {from: {lat: 0, lon: 0}, goal: {lat: 0, lon: -1}, h: 111.195}
  - {from: {lat: 60, lon: 0}, goal: {lat: 60, lon: 1}, h: 55.597}
  - {from: {lat: 0, lon: 179}, goal: {lat: 0, lon: -179}, h: 222.39}
  - {from: {lat: -60, lon: 0}, goal: {lat: -60, lon: 180}, h: 6671.696}
