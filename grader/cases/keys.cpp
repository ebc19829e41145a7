#include "cases/keys.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace astarlab::grader {
namespace {

[[noreturn]] void fail_as_unknown(const Field& key, const std::vector<std::string>& known) {
  const std::optional<std::string> nearest = nearest_word(key.text(), known);
  key.fail(concat("unknown key '", key.text(), "'; ",
                  nearest ? concat("did you mean '", *nearest, "'?")
                          : concat("the keys here are ", join(known, ", "))));
}

}  // namespace

std::optional<Field> Keys::find(const std::string& key) {
  if (std::find(asked_.begin(), asked_.end(), key) == asked_.end()) asked_.push_back(key);
  std::optional<Field> found;
  for (const auto& [typed, value] : entries_) {
    if (!same_keyword(typed.text(), key)) continue;
    if (found) typed.fail(concat("the key '", key, "' is repeated from line ", found->line()));
    found = value;
  }
  return found;
}

Field Keys::at(const std::string& key) {
  const std::optional<Field> found = find(key);
  if (!found) fail_for_lack_of({key});
  return *found;
}

std::string Keys::text_or(const std::string& key, const std::string& absent) {
  const std::optional<Field> field = find(key);
  return field && !field->is_empty() ? std::string(trim(field->text())) : absent;
}

bool Keys::flag_or(const std::string& key, bool absent) {
  const std::optional<Field> field = find(key);
  return field ? field->flag() : absent;
}

int Keys::whole_or(const std::string& key, int absent, int low, int high) {
  const std::optional<Field> field = find(key);
  return field ? field->whole(low, high) : absent;
}

double Keys::positive_or(const std::string& key, double absent) {
  const std::optional<Field> field = find(key);
  return field ? field->positive() : absent;
}

std::pair<int, int> Keys::range_or(const std::string& key, std::pair<int, int> absent, int lowest,
                                   int highest) {
  const std::optional<Field> field = find(key);
  return field ? field->range(lowest, highest) : absent;
}

bool Keys::was_asked_for(const Field& key) const {
  return std::any_of(asked_.begin(), asked_.end(),
                     [&](const std::string& asked) { return same_keyword(key.text(), asked); });
}

void Keys::finish() const {
  for (const auto& entry : entries_) {
    if (!was_asked_for(entry.first)) fail_as_unknown(entry.first, asked_);
  }
}

void Keys::fail_for_lack_of(const std::vector<std::string>& wanted) const {
  for (const auto& entry : entries_) {
    const Field& key = entry.first;
    if (!was_asked_for(key) && nearest_word(key.text(), wanted)) fail_as_unknown(key, wanted);
  }
  map_.fail(concat("the key '", join(wanted, "' or '"), "' is missing"));
}

void check_format_version(Keys& keys) {
  const std::optional<Field> version = keys.find("format_version");
  if (version && version->whole(1, 1'000'000) > 1) {
    version->fail(concat("format version ", version->text(), " needs a newer astarlab"));
  }
}

}  // namespace astarlab::grader
