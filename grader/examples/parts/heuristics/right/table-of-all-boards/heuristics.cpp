// Other formulas for the distances, and a perfect heuristic from a table that is made for each
// goal.
#include <bits/stdc++.h>

#include <astarlab/heuristics.hpp>

using namespace std;
using namespace astarlab;

double manhattan_distance(Cell a, Cell b, double cost) {
  return (max(a.x, b.x) - min(a.x, b.x)) * cost + (max(a.y, b.y) - min(a.y, b.y)) * cost;
}

double octile_distance(Cell a, Cell b, double cost) {
  return manhattan_distance(a, b, cost) +
         (1.41421356 - 2) * cost * min(abs(a.x - b.x), abs(a.y - b.y));
}

// The spherical law of cosines.
double air_distance(Place a, Place b, double cost) {
  const double r = 3.14159265 / 180;
  const double cosine =
      sin(a.latitude * r) * sin(b.latitude * r) +
      cos(a.latitude * r) * cos(b.latitude * r) * cos((a.longitude - b.longitude) * r);
  return acos(clamp(cosine, -1.0, 1.0)) * 6371 * cost;
}

int misplaced_tiles(const Board& board, const Board& goal) {
  return inner_product(board.begin(), board.end(), goal.begin(), 0, plus<>(),
                       [](int tile, int wanted) { return tile != 0 && tile != wanted; });
}

int tile_manhattan_distance(const Board& board, const Board& goal) {
  int total = 0;
  for (int tile = 1; tile <= 8; tile++) {
    const div_t is = div(int(ranges::find(board, tile) - board.begin()), 3);
    const div_t belongs = div(int(ranges::find(goal, tile) - goal.begin()), 3);
    total += abs(is.quot - belongs.quot) + abs(is.rem - belongs.rem);
  }
  return total;
}

int as_number(const Board& board) {
  return accumulate(board.begin(), board.end(), 0, [](int n, int tile) { return n * 10 + tile; });
}

unordered_map<int, int> distances_from(const Board& goal) {
  unordered_map<int, int> distance{{as_number(goal), 0}};
  for (queue<Board> waiting({goal}); !waiting.empty(); waiting.pop()) {
    const int moves = distance[as_number(waiting.front())];
    const int blank = int(ranges::find(waiting.front(), 0) - waiting.front().begin());
    for (int cell :
         {blank - 3, blank % 3 > 0 ? blank - 1 : -1, blank % 3 < 2 ? blank + 1 : -1, blank + 3}) {
      if (cell < 0 || cell > 8) continue;
      Board next = waiting.front();
      swap(next[blank], next[cell]);
      if (distance.try_emplace(as_number(next), moves + 1).second) waiting.push(next);
    }
  }
  return distance;
}

int own_heuristic(const Board& board, const Board& goal) {
  static map<Board, unordered_map<int, int>> tables;
  if (!tables.count(goal)) tables[goal] = distances_from(goal);
  return tables[goal].at(as_number(board));
}

int main() { cout << air_distance({0, 0}, {1, 0}, 1) << endl; }
