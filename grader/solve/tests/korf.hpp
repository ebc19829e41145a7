// Korf's 100 15-puzzles, for tests and benchmarks.
#pragma once
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <vector>

#include "problems/puzzle.hpp"

namespace astarlab::grader {

struct KorfPuzzle {
  int id = 0;
  PuzzleSpec spec;
  int length = 0;
  std::uint64_t generated = 0;
};

// Quickest first. Empty if the file is absent.
inline std::vector<KorfPuzzle> read_korf_puzzles(const std::filesystem::path& data) {
  std::ifstream file(data / "korf100.txt");
  std::vector<int> tiles(16);
  std::iota(tiles.begin(), tiles.end(), 0);
  KorfPuzzle puzzle{.spec = {.width = 4, .height = 4, .goal = Puzzle::pack(tiles)}};
  std::vector<KorfPuzzle> puzzles;
  while (file >> puzzle.id) {
    for (int& tile : tiles) file >> tile;
    puzzle.spec.start = Puzzle::pack(tiles);
    int manhattan = 0;
    std::uint64_t published = 0;  // Differs from the measured count on four puzzles.
    file >> manhattan >> puzzle.length >> published >> puzzle.generated;
    puzzles.push_back(puzzle);
  }
  std::sort(puzzles.begin(), puzzles.end(),
            [](const KorfPuzzle& a, const KorfPuzzle& b) { return a.generated < b.generated; });
  return puzzles;
}

}  // namespace astarlab::grader
