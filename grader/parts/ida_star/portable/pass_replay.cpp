#include "parts/ida_star/portable/pass_replay.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "common/random.hpp"

namespace astarlab::grader {
namespace {

// Only a loop that costs nothing, which no fair case has, could make more.
constexpr std::size_t kMostPlaces = 1000;

PassReplay::FramePtr signed_frame(PassReplay::Frame frame) {
  std::uint64_t& hash = frame.signature = frame.parent ? frame.parent->signature : 0;
  const auto add = [&hash](State state, double cost) {
    hash = mix_bits(mix_bits(hash + state + 1) + std::bit_cast<std::uint64_t>(cost));
  };
  add(frame.state, frame.g);
  for (const Edge& edge : frame.untried) add(edge.to, edge.cost);
  return std::make_shared<const PassReplay::Frame>(std::move(frame));
}

}  // namespace

const PassReplay::Frame* PassReplay::Place::unfinished() const {
  const Frame* frame = top.get();
  while (frame != nullptr && frame->untried.empty()) frame = frame->parent.get();
  return frame;
}

PassReplay::PassReplay(const World& world, CycleReading reading, std::size_t steps_kept)
    : world_(world),
      reading_(reading),
      steps_kept_(steps_kept),
      bounds_{world.heuristic(world.start())},
      places_(1) {}

bool PassReplay::is_skipped(State state, const Frame& from) const {
  if (reading_.skips == CycleReading::Skips::Nothing) return false;
  if (reading_.skips == CycleReading::Skips::Parent)
    return from.parent && from.parent->state == state;
  for (const Frame* frame = &from; frame != nullptr; frame = frame->parent.get()) {
    if (frame->state == state) return true;
  }
  return false;
}

PassReplay::Place PassReplay::enter(const Place& from, FramePtr parent, const Edge& edge,
                                    std::size_t pass) {
  if (bounds_.size() == pass) bounds_.push_back(std::numeric_limits<double>::infinity());
  const double g = (parent ? parent->g : 0) + edge.cost;
  Frame frame{edge.to, g, {}, std::move(parent)};
  for (const Edge& next : world_.successors(edge.to)) {
    const bool skipped = is_skipped(next.to, frame);
    if (skipped && !reading_.bound_first) continue;
    const double f = g + next.cost + world_.heuristic(next.to);
    if (f > bound_of(pass)) {
      bounds_[pass] = std::min(bounds_[pass], f);
    } else if (!skipped) {
      frame.untried.push_back(next);
    }
  }
  Place place{signed_frame(std::move(frame)), pass, from.history};
  if (const std::size_t length = from.history ? from.history->length : 0; length < steps_kept_) {
    place.history =
        std::make_shared<const History>(History{place.top, pass, from.history, length + 1});
  }
  return place;
}

void PassReplay::add_places_after(const Place& place, State state, std::vector<Place>& places) {
  const auto add = [&places](Place next) {
    const auto is_same = [&next](const Place& known) {
      return known.pass == next.pass && known.top->signature == next.top->signature;
    };
    if (std::none_of(places.begin(), places.end(), is_same)) places.push_back(std::move(next));
  };
  for (FramePtr frame = place.top; frame; frame = frame->parent) {
    // A search that has backed up to a state may ask for its successors again.
    if (frame->state == state) add({frame, place.pass, place.history});
    for (std::size_t i = 0; i < frame->untried.size(); ++i) {
      if (frame->untried[i].to != state) continue;
      Frame rest = *frame;
      rest.untried.erase(rest.untried.begin() + static_cast<std::ptrdiff_t>(i));
      add(enter(place, signed_frame(std::move(rest)), frame->untried[i], place.pass));
    }
    if (!frame->untried.empty()) return;
  }
  if (state == world_.start() && std::isfinite(bound_of(place.pass + 1))) {
    add(enter(place, nullptr, {state, 0}, place.pass + 1));
  }
}

bool PassReplay::take(State state) {
  if (world_.is_goal(state)) return false;
  std::vector<Place> next;
  for (const Place& place : places_) add_places_after(place, state, next);
  for (std::size_t i = 0; i < std::min(next.size(), kMostPlaces); ++i) {
    add_places_after(Place(next[i]), state, next);  // A copy, because `next` grows.
  }
  if (next.empty()) return false;
  places_ = std::move(next);
  return true;
}

}  // namespace astarlab::grader
