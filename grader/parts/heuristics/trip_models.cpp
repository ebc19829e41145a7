#include "parts/heuristics/trip_models.hpp"

#include "parts/heuristics/formulas.hpp"

namespace astarlab::grader {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;
constexpr double kKmPerDegree = 6371 * kRadiansPerDegree;

double across(const Trip& trip) { return trip.from.x - trip.goal.x; }
double down(const Trip& trip) { return trip.from.y - trip.goal.y; }
double straight_line(const Trip& trip) { return std::hypot(across(trip), down(trip)); }
bool is_about(double a, double b) { return std::abs(a - b) <= 1e-5 * std::abs(b); }

std::vector<TripModel> grid_models(Estimator function, double diagonal) {
  const double right_diagonal = trip_length(function, {{1, 1}, {0, 0}});
  std::vector<TripModel> models{{"other-distance", straight_line}};
  for (const double sign : {1.0, -1.0}) {
    models.push_back(
        {"absolute-value-missing", [=](const Trip& trip) {
           const auto [low, high] = std::minmax({sign * across(trip), sign * down(trip)});
           return high + (right_diagonal - 1) * low;
         }});
  }
  models.push_back({"absolute-value-missing",
                    [](const Trip& trip) { return std::abs(across(trip) + down(trip)); }});
  const auto at_that_cost = [diagonal](const Trip& trip) { return grid_distance(trip, diagonal); };
  if (is_about(diagonal, right_diagonal)) return models;
  if (function == Estimator::Octile) {
    models.push_back(
        {diagonal == 2 ? "manhattan-with-diagonals" : "diagonal-cost-wrong", at_that_cost});
  } else if (diagonal == 1 || is_about(diagonal, std::numbers::sqrt2)) {
    models.push_back({"other-distance", at_that_cost});
  }
  return models;
}

std::vector<TripModel> air_models() {
  const auto with_each_end = [](Spot (*change)(Spot)) {
    return [change](const Trip& trip) {
      return kilometres_between(change(trip.from), change(trip.goal));
    };
  };
  return {{"degrees-as-radians", with_each_end([](Spot at) {
             return Spot{at.x / kRadiansPerDegree, at.y / kRadiansPerDegree};
           })},
          {"latitude-longitude-swapped", with_each_end([](Spot at) {
             return Spot{at.y, at.x};
           })},
          {"flat-earth", straight_line},
          {"flat-earth", [](const Trip& trip) { return kKmPerDegree * straight_line(trip); }},
          {"flat-earth", [](const Trip& trip) {
             const double shrinking = std::cos((trip.from.y + trip.goal.y) / 2 * kRadiansPerDegree);
             return kKmPerDegree * std::hypot(across(trip) * shrinking, down(trip));
           }}};
}

}  // namespace

std::vector<Trip> telling_trips(Estimator function) {
  std::vector<Trip> trips{{{1, 1}, {0, 0}}, {{1, 0}, {0, 0}}, {{0, 1}, {0, 0}}, {{0, 0}, {1, 0}},
                          {{0, 0}, {0, 1}}, {{0, 1}, {1, 0}}, {{2, 1}, {0, 0}}, {{0, 0}, {1, 2}},
                          {{3, 1}, {1, 4}}, {{0, 0}, {0, 0}}};
  if (function == Estimator::Air) {
    trips = {{{0, 0}, {0, 1}},   {{0, 0}, {1, 0}},   {{0, 60}, {1, 60}},   {{0, 0}, {90, 0}},
             {{0, 0}, {90, 45}}, {{0, 0}, {0, -30}}, {{0, 60}, {180, 60}}, {{179, 0}, {-179, 0}}};
    for (int latitude = 0; latitude < 90; ++latitude) {
      const Spot place{0, static_cast<double>(latitude)};
      trips.push_back({place, place});
    }
  }
  for (Trip trip : std::vector(trips)) {
    trip.unit_cost = 2.5;
    trips.push_back(trip);
  }
  return trips;
}

std::vector<TripModel> trip_models(Estimator function, double first_h) {
  const auto right = [function](const Trip& trip) { return trip_length(function, trip); };
  std::vector<TripModel> models =
      function == Estimator::Air ? air_models() : grid_models(function, first_h);
  if (function != Estimator::Manhattan) {  // Its lengths are whole anyway.
    models.push_back(
        {"estimate-truncated", [=](const Trip& trip) { return std::floor(right(trip)); }});
  }
  models.push_back({"estimate-truncated", [=](const Trip& trip) {
                      return std::floor(trip_cost(function, trip)) / trip.unit_cost;
                    }});
  for (TripModel model : std::vector(models)) {
    model.ignores_unit_cost = true;
    models.push_back(model);
  }
  models.push_back({"", right, true});
  const double factor = first_h / right(telling_trips(function)[0]);
  if (is_about(factor, 1)) return models;
  const bool is_metres_or_miles = is_about(factor, 1000) || std::abs(factor - 0.6214) < 1e-3;
  const char* id =
      function == Estimator::Air && is_metres_or_miles ? "wrong-units" : "constant-factor";
  models.push_back(
      {factor == 0 ? "always-zero" : id, [=](const Trip& trip) { return factor * right(trip); }});
  return models;
}

}  // namespace astarlab::grader
