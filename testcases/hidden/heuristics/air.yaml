part: heuristics
name: air-between-tram-stops
why: Stops are a few hundred metres apart and costs are in minutes, so h must be in minutes too.
function: air_distance
cost_per_km: 1.5
pairs:
  - {from: {lat: 47.3769, lon: 8.5417}, goal: {lat: 47.3769, lon: 8.5417}}
  - {from: {lat: 47.3769, lon: 8.5417}, goal: {lat: 47.3698, lon: 8.5389}}
  - {from: {lat: 47.3698, lon: 8.5389}, goal: {lat: 47.3671, lon: 8.5451}}
  - {from: {lat: -37.8183, lon: 144.9671}, goal: {lat: -37.8102, lon: 144.9628}}
  - {from: {lat: 38.7139, lon: -9.1334}, goal: {lat: 38.7108, lon: -9.1427}}
