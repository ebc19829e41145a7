// Mistakes in Manhattan, octile and air distance, each as the formula that it amounts to.
#pragma once
#include <functional>
#include <string>
#include <vector>

#include "parts/heuristics/portable/questions.hpp"

namespace astarlab::grader {

struct TripModel {
  std::string id;                             // Empty for the right formula.
  std::function<double(const Trip&)> length;  // Before the unit cost.
  bool ignores_unit_cost = false;

  double h(const Trip& trip) const {
    return length(trip) * (ignores_unit_cost ? 1 : trip.unit_cost);
  }
};

// Trips that tell the models apart. Simplest first: the first that shows a mistake is its example.
std::vector<Trip> telling_trips(Estimator function);

// `first_h` is the student's h for the first telling trip. Wrong constants are read off from it.
std::vector<TripModel> trip_models(Estimator function, double first_h);

}  // namespace astarlab::grader
