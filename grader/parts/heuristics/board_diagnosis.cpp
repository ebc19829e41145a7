// Tries each model of a wrong 8-puzzle heuristic on all the answers that the student gave.
#include "parts/heuristics/board_models.hpp"
#include "parts/heuristics/diagnosis.hpp"
#include "parts/heuristics/generators.hpp"

namespace astarlab::grader {
namespace {

const BoardCheck& board_check_of(const Attempt& attempt) {
  return static_cast<const BoardCheck&>(*attempt.posed.check);
}

struct GoalAnswers {
  Board goal;
  Estimates h;
  bool may_be_shown;
};

bool model_gives(const BoardModel& model, const GoalAnswers& answers) {
  const BoardNumbering numbering(answers.goal);
  for (int number = 0; number < kBoardCount; ++number) {
    const std::optional<int> h = answers.h[number];
    if (h && *h != model.h(numbering.board(number), answers.goal)) return false;
  }
  return true;
}

class BoardDiagnosis {
 public:
  explicit BoardDiagnosis(const FunctionInquiry& inquiry) : inquiry_(inquiry) {}

  std::vector<NamedSlip> run() {
    // The two goals can be reached from the same boards, so their answers can be compared.
    const Attempt first = ask({kBlankLast}, sample_);
    const Attempt second = ask({kBlankFirst}, sample_);
    const bool can_compare = was_answered(first) && was_answered(second);
    const bool ignores_goal = can_compare && first.record.body == second.record.body;
    if (can_compare && !ignores_goal && keeps_first_goal(first)) {
      return {{"table-kept-between-goals", Confidence::Likely,
               if_failed(ask({kBlankLast, kBlankFirst}, {kBlankFirst})),
               /*explains_crashes=*/true}};
    }
    for (const Attempt* attempt : inquiry_.attempts) add_answers(*attempt);
    look_for_a_failure_to_show();
    add_answers(first);
    add_answers(second);

    if (std::vector<NamedSlip> slips = slips_by_model(); !slips.empty()) return slips;
    const std::optional<Offence> offence = smallest_offence(false);
    if (ignores_goal && offence && offence->at.distance == 0 &&
        (first.verdict.passed() || second.verdict.passed())) {
      return {{"fixed-goal-layout", Confidence::Likely, example(), /*explains_crashes=*/true}};
    }
    if (inquiry_.function != Estimator::Own) return {{.example = example()}};
    // These three are no guesses at a cause: they say what was found.
    if (!offence) return {{"weak-heuristic", confidence(), shown_failure_}};
    return {{offence->next ? "inconsistent" : "inadmissible", confidence(), example()}};
  }

 private:
  static std::vector<Board> sample_of_boards() {
    const BoardNumbering numbering(kBlankLast);
    std::vector<Board> boards{kBlankLast, kBlankFirst};
    for (int number = 1; number < kBoardCount; number += 1811)
      boards.push_back(numbering.board(number));
    return boards;
  }

  static std::optional<Attempt> if_failed(const Attempt& attempt) {
    return attempt.verdict.status == Status::Failed ? std::optional(attempt) : std::nullopt;
  }

  Attempt ask(const std::vector<Board>& goals, const std::vector<Board>& boards) const {
    const SavingTarget& target = board_check_of(*inquiry_.attempts[0]).posed().target;
    return inquiry_.try_afresh(
        std::make_shared<BoardCheck>(BoardCase{inquiry_.function, goals, boards, target}));
  }

  bool keeps_first_goal(const Attempt& first) const {
    return ask({kBlankLast, kBlankFirst}, sample_).record.body ==
           first.record.body + first.record.body;
  }

  void add_answers(const Attempt& attempt) {
    if (!was_answered(attempt)) {
      has_every_answer_ = false;
      return;
    }
    const BoardCheck& check = board_check_of(attempt);
    std::vector<Estimates> by_goal = check.estimates_in(attempt.record);
    for (std::size_t i = 0; i < by_goal.size(); ++i) {
      answers_.push_back({check.posed().goals[i], std::move(by_goal[i]), !attempt.posed.hidden});
    }
    if (!attempt.posed.hidden && !shown_failure_) shown_failure_ = if_failed(attempt);
  }

  void look_for_a_failure_to_show() {
    Random random(1);
    for (const Board& goal : random_goals(random, 3, 0)) {
      if (!shown_failure_) add_answers(ask({goal}, {}));
    }
  }

  Confidence confidence() const {
    return has_every_answer_ ? Confidence::Exact : Confidence::Likely;
  }

  std::vector<NamedSlip> slips_by_model() const {
    std::vector<BoardModel> models = board_models(inquiry_.function);
    std::erase_if(models, [this](const BoardModel& model) {
      return !std::ranges::all_of(answers_,
                                  [&](const auto& given) { return model_gives(model, given); });
    });
    if (models.empty()) return {};
    std::vector<NamedSlip> slips;
    for (const std::string& id : models[0].mistakes()) {
      // With the goal that the student had in mind, their other mistakes show by themselves.
      const auto goal = id == "fixed-goal-layout" ? std::nullopt : models[0].fixed_goal;
      const std::optional<Attempt> shown = example(goal);
      slips.push_back({id, models.size() == 1 ? confidence() : Confidence::Likely,
                       shown ? shown : shown_failure_});
    }
    return slips;
  }

  std::optional<Offence> smallest_offence(bool to_be_shown,
                                          const std::optional<Board>& goal = {}) const {
    std::optional<Offence> smallest;
    for (const GoalAnswers& given : answers_) {
      if ((to_be_shown && !given.may_be_shown) || given.goal != goal.value_or(given.goal)) continue;
      const std::optional<Offence> found = find_offence(inquiry_.function, given.goal, given.h);
      if (found && (!smallest || found->comes_before(*smallest))) smallest = found;
    }
    return smallest;
  }

  std::optional<Attempt> example(const std::optional<Board>& goal = {}) const {
    const std::optional<Offence> offence = smallest_offence(true, goal);
    if (!offence) return {};
    std::vector<Board> boards{offence->at.board};
    if (offence->next) boards.push_back(offence->next->board);
    return if_failed(ask({offence->goal}, boards));
  }

  const FunctionInquiry& inquiry_;
  std::vector<Board> sample_ = sample_of_boards();
  std::vector<GoalAnswers> answers_;
  std::optional<Attempt> shown_failure_;
  bool has_every_answer_ = true;
};

}  // namespace

std::vector<NamedSlip> diagnose_boards(const FunctionInquiry& inquiry) {
  return BoardDiagnosis(inquiry).run();
}

}  // namespace astarlab::grader
