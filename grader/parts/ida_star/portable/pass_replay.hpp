#pragma once
#include <cstdint>
#include <memory>
#include <vector>

#include "problems/world.hpp"

namespace astarlab::grader {

// How a search treats a successor that is on its current path. Right ones differ in this.
struct CycleReading {
  enum class Skips { Path, Parent, Nothing } skips;
  // Whether it tests the bound first, so that the f of such a successor can be the next bound.
  bool bound_first;
};

inline constexpr CycleReading kCycleReadings[] = {{CycleReading::Skips::Path, false},
                                                  {CycleReading::Skips::Parent, false},
                                                  {CycleReading::Skips::Nothing, false},
                                                  {CycleReading::Skips::Path, true},
                                                  {CycleReading::Skips::Parent, true}};

// Where IDA* can be after somebody else's calls of successors. It never chooses a state. There can
// be several such places, because calls in a row for one state are recorded once: they may be one
// expansion, or the last of one branch or pass and the first of the next.
class PassReplay {
 public:
  // A state on the current path.
  struct Frame {
    State state;
    double g;
    std::vector<Edge> untried;  // Successors within the bound.
    std::shared_ptr<const Frame> parent;
    std::uint64_t signature;  // Of this frame and all below it.
  };
  using FramePtr = std::shared_ptr<const Frame>;

  // The expansions that led to a place, newest first.
  struct History {
    FramePtr entered;
    std::size_t pass;
    std::shared_ptr<const History> before;
    std::size_t length;
  };

  struct Place {
    FramePtr top;      // Null before the first pass.
    std::size_t pass;  // Counted from 1.
    std::shared_ptr<const History> history;

    // The deepest frame that has successors left to try. Null if the pass is over.
    const Frame* unfinished() const;
  };

  // Keeps the history of the first `steps_kept` expansions.
  PassReplay(const World& world, CycleReading reading, std::size_t steps_kept);

  // False, and nothing changes, if the call is not allowed.
  bool take(State state);

  const std::vector<Place>& places() const { return places_; }

  // Once pass n is over, this is known for pass n + 1, and is infinite if nothing was cut off.
  double bound_of(std::size_t pass) const { return bounds_[pass - 1]; }

 private:
  void add_places_after(const Place& place, State state, std::vector<Place>& places);
  Place enter(const Place& from, FramePtr parent, const Edge& edge, std::size_t pass);
  bool is_skipped(State state, const Frame& from) const;

  const World& world_;
  CycleReading reading_;
  std::size_t steps_kept_;
  // What a whole pass cuts off does not hang on its order, so the places can share these.
  std::vector<double> bounds_;
  std::vector<Place> places_;
};

}  // namespace astarlab::grader
