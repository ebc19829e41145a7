// Names a mistake by asking which model of one, or which pair, accounts for a student's runs.
// A part brings its models, and small cases that tell them apart.
#pragma once
#include <functional>
#include <string>
#include <vector>

#include "common/random.hpp"
#include "diagnosis/inquiry.hpp"

namespace astarlab::grader {

// Bit flags, which each part defines for itself. 0 is the right algorithm.
using MistakeFlags = unsigned;

struct KnownMistake {
  MistakeFlags flag;
  std::string id;
  std::string message;
  std::string hint;
};

using CheckPredicate = std::function<bool(const CheckPtr&)>;

class Lineup {
 public:
  virtual ~Lineup() = default;

  // Where two fit alike, the earlier is named.
  virtual std::vector<KnownMistake> suspects() const = 0;

  // Whether code with just these mistakes could have made this run, which returned or was stopped.
  // May throw WireError.
  virtual bool explains(MistakeFlags mistakes, const Attempt& attempt) const = 0;

  virtual CheckPtr fresh_case(Random& random, std::size_t index) const = 0;

  // The smallest case that it can make from `check` for which `still_shows` holds.
  virtual CheckPtr shrink(const CheckPtr& check, const CheckPredicate& still_shows) const = 0;

  // Whether the failure speaks for itself. Such an example is preferred to a smaller one.
  virtual bool is_striking(const Attempt& /*failed*/) const { return true; }

  virtual int size_of(const Check& check) const = 0;
  virtual std::string walkthrough(const Attempt& attempt) const = 0;
};

// If no model fits, it names nothing and shows the smallest failure.
std::vector<Explanation> identify_mistakes(const Lineup& lineup, const Inquiry& inquiry);

}  // namespace astarlab::grader
