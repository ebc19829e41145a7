#include "grading/marking.hpp"

#include <cmath>

#include "common/text.hpp"

namespace astarlab::grader {
namespace {

double credit_for(const Verdict& verdict, const Choices<double>& weights) {
  double earned = 0;
  double possible = 0;
  for (const Aspect& aspect : verdict.aspects) {
    double weight = 1;
    for (const auto& [name, given] : weights) {
      if (name == aspect.name) weight = given;
    }
    earned += weight * aspect.credit;
    possible += weight;
  }
  if (possible > 0) return earned / possible;
  return verdict.passed() ? 1 : 0;
}

}  // namespace

double round_score(double score) { return std::floor(score * 100 + 1e-6) / 100; }

PartResult mark_part(const AssignedPart& part, const std::vector<Verdict>& verdicts,
                     Feedback feedback) {
  PartResult result{.name = part.name, .max_score = round_score(part.max_score())};
  auto verdict = verdicts.begin();
  for (const Group& group : part.groups) {
    const double share = group.marks / static_cast<double>(group.cases.size());
    int hidden_cases = 0;
    for (const PlannedCase& planned : group.cases) {
      const Case& posed = planned.posed;
      CaseResult marked{
          // Even a hidden case's name could say what is in it.
          .name = posed.hidden ? concat(group.name, "-hidden-", ++hidden_cases) : posed.name,
          .group = group.name,
          .hidden = posed.hidden,
          .status = verdict->status,
          .score = share * credit_for(*verdict, part.weights),
          .max_score = share};
      if (!posed.hidden && feedback != Feedback::Marks) {
        marked.aspects = verdict->aspects;
        marked.message = verdict->message;
        marked.details = verdict->details;
        if (!verdict->passed()) marked.why = posed.why;
      }
      result.score += marked.score;
      result.cases.push_back(std::move(marked));
      ++verdict;
    }
  }
  result.score = round_score(result.score);
  return result;
}

}  // namespace astarlab::grader
