// Tries each model of a wrong distance on all the answers that the student gave.
#include "parts/heuristics/diagnosis.hpp"
#include "parts/heuristics/formulas.hpp"
#include "parts/heuristics/trip_models.hpp"

namespace astarlab::grader {
namespace {

struct TripAnswer {
  Trip trip;
  double h;
  bool may_be_shown;
};

class TripDiagnosis {
 public:
  explicit TripDiagnosis(const FunctionInquiry& inquiry) : inquiry_(inquiry) {}

  std::vector<NamedSlip> run() {
    const Attempt probe = inquiry_.try_afresh(check_of_trips(function_, telling_trips(function_)));
    if (!was_answered(probe)) return {};
    add_answers(probe);
    for (const Attempt* attempt : inquiry_.attempts) add_answers(*attempt);

    const auto is_right_or_nan = [this](const TripAnswer& a) {
      return std::isnan(a.h) || is_right(a);
    };
    if (std::ranges::all_of(answers_, is_right_or_nan) && !std::isnan(answers_[0].h)) {
      return {slip("not-a-number", true)};
    }
    std::vector<TripModel> models = trip_models(function_, answers_[0].h);
    std::erase_if(models, [this](const TripModel& model) { return !fits(model); });
    if (models.empty()) return {slip("", false)};
    const TripModel& best = models[0];
    const bool alone =
        std::ranges::all_of(models, [&](const TripModel& rival) { return rival.id == best.id; });
    std::vector<NamedSlip> slips;
    if (!best.id.empty()) slips.push_back(slip(best.id, alone));
    if (best.ignores_unit_cost) {
      slips.push_back(slip("wrong-units", alone, /*needs_unit_cost=*/true));
    }
    return slips;
  }

 private:
  void add_answers(const Attempt& attempt) {
    if (!was_answered(attempt)) {
      has_every_answer_ = false;
      return;
    }
    const auto& check = static_cast<const TripCheck&>(*attempt.posed.check);
    const std::vector<double> h = check.estimates_in(attempt.record);
    for (std::size_t i = 0; i < h.size(); ++i) {
      answers_.push_back({check.posed().trips[i], h[i], !attempt.posed.hidden});
    }
  }

  bool is_right(const TripAnswer& answer) const {
    return same_estimate(function_, answer.trip, answer.h, trip_cost(function_, answer.trip));
  }

  bool fits(const TripModel& model) const {
    return std::ranges::all_of(answers_, [&](const TripAnswer& answer) {
      return same_estimate(function_, answer.trip, answer.h, model.h(answer.trip));
    });
  }

  NamedSlip slip(const std::string& id, bool alone, bool needs_unit_cost = false) const {
    NamedSlip named{id, alone && has_every_answer_ ? Confidence::Exact : Confidence::Likely};
    const auto answer = std::ranges::find_if(answers_, [&](const TripAnswer& given) {
      return given.may_be_shown && !is_right(given) &&
             (!needs_unit_cost || given.trip.unit_cost != 1);
    });
    if (answer == answers_.end()) return named;
    Attempt example = inquiry_.try_afresh(check_of_trips(function_, {answer->trip}));
    if (example.verdict.status == Status::Failed) named.example = std::move(example);
    return named;
  }

  const FunctionInquiry& inquiry_;
  Estimator function_ = inquiry_.function;
  std::vector<TripAnswer> answers_;
  bool has_every_answer_ = true;
};

}  // namespace

std::vector<NamedSlip> diagnose_trips(const FunctionInquiry& inquiry) {
  return TripDiagnosis(inquiry).run();
}

}  // namespace astarlab::grader
