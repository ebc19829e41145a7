#include "parts/heuristics/lessons.hpp"

#include <map>

namespace astarlab::grader {

const HeuristicLesson& heuristic_lesson(const std::string& id) {
  static const std::map<std::string, HeuristicLesson> lessons{
      {"always-zero",
       {"h is always 0.",
        "That is admissible, but it tells the search nothing: A* becomes Dijkstra's algorithm."}},
      {"manhattan-with-diagonals",
       {"you return Manhattan distance, though steps may be diagonal.",
        "One diagonal step does the work of two straight ones, and costs less than they do. How "
        "many of the steps can be diagonal?"}},
      {"other-distance",
       {"you return another distance than the one asked for.",
        "It is too low, so A* would expand more than it needs to. Which steps are allowed here? "
        "Draw the cheapest route and add up its costs."}},
      {"diagonal-cost-wrong",
       {"a diagonal step is charged at something other than sqrt(2) straight ones.",
        "Use sqrt(2) in full, and check that no step is paid for both as diagonal and as "
        "straight."}},
      {"absolute-value-missing",
       {"differences keep their signs, so that they cancel or make h negative.",
        "A step to the left costs as much as a step to the right."}},
      {"estimate-truncated",
       {"the fraction of h is cut off.", "Look for an int that holds a cost or a distance."}},
      {"wrong-units",
       {"h is in other units than the costs.",
        "A* adds h to g, so both must measure the same thing. What is the last parameter for, and "
        "what is it the cost of?"}},
      {"constant-factor",
       {"h is always the same multiple of the right value.",
        "The formula has the right shape. Check its constants."}},
      {"degrees-as-radians",
       {"degrees go into functions that take radians.",
        "A Place is in degrees. What do std::sin and std::cos expect?"}},
      {"flat-earth",
       {"latitude and longitude are treated as x and y on a plane.",
        "Meridians draw together towards the poles, and the shortest route follows a great "
        "circle."}},
      {"latitude-longitude-swapped",
       {"latitude and longitude have changed places.",
        "Which of the two says how far a place is from the equator?"}},
      {"not-a-number",
       {"h is sometimes NaN, and otherwise right.",
        "Rounding can take a value just outside the range that std::acos, std::asin or std::sqrt "
        "accepts."}},
      {"blank-counted",
       {"the blank is counted as a tile.",
        "One move shifts one tile, and the blank with it. Counting both charges twice for it."}},
      {"fixed-goal-layout",
       {"h is measured to one fixed layout, whatever `goal` is.",
        "A tile's number does not say where it belongs. Only `goal` does."}},
      {"table-kept-between-goals",
       {"what was worked out for the first goal is used for later goals too.",
        "A static or global table outlives the call. What should happen to it when `goal` "
        "changes?"}},
      {"index-distance",
       {"a tile's distance is the difference of two indices into the board.",
        "Cells 0 and 3 are one move apart, and cells 2 and 3 are three. Think in rows and "
        "columns."}},
      {"board-read-as-positions",
       {"board[i] is taken for the cell of tile i, but it is the tile in cell i.",
        "To find where a tile belongs, you have to look for it in `goal`."}},
      {"conflicts-counted-in-pairs",
       {"two moves are added for every pair of tiles in linear conflict.",
        "A tile that steps out of its line ends all its conflicts there at once. How many tiles "
        "really have to step out?"}},
      {"heuristics-added",
       {"misplaced tiles and Manhattan distance are added together.",
        "Both count the same moves. How else can two admissible estimates be combined?"}},
      {"inadmissible",
       {"h is not always between 0 and the true distance, so A* could return a longer solution.",
        "Solve the example by hand, and see which of the moves that you charge for it does "
        "without."}},
      {"inconsistent",
       {"h is admissible, but one move can lower it by more than 1.",
        "A* would have to reopen closed boards. Which of your terms change in this one move? A "
        "pattern database that forgets where the blank is can do this too."}},
      {"weak-heuristic",
       {"h is admissible and consistent, but saves too few expansions.",
        "The nearer h is to the true distance, the less A* expands. What does Manhattan distance "
        "assume that tiles can do, which they cannot?"}},
  };
  return lessons.at(id);
}

}  // namespace astarlab::grader
