#include "cases/world_format.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "common/text.hpp"

namespace astarlab::grader {
namespace {

constexpr std::array kWorldFormats{&kGridFormat, &kMapFileFormat, &kGraphFormat, &kPuzzleFormat,
                                   &kTreeFormat};

const WorldFormat& format_of(const World& world) {
  return **std::find_if(kWorldFormats.begin(), kWorldFormats.end(),
                        [&](const WorldFormat* format) { return format->key == world.kind(); });
}

}  // namespace

WorldPtr read_world(Keys& keys) {
  std::vector<std::string> kinds;
  const WorldFormat* chosen = nullptr;
  for (const WorldFormat* format : kWorldFormats) {
    const std::optional<Field> value = keys.find(kinds.emplace_back(format->key));
    if (value && chosen != nullptr) {
      value->fail(concat("a case has one problem, not a ", chosen->key, " and a ", format->key));
    }
    if (value) chosen = format;
  }
  if (chosen == nullptr) keys.fail_for_lack_of(kinds);
  return chosen->read(keys.at(std::string(chosen->key)), keys);
}

std::string world_to_yaml(const World& world) { return format_of(world).write(world); }

std::optional<State> find_state(const World& world, const std::string& description) {
  const std::optional<State> state = format_of(world).find_state(world, description);
  return state && world.contains(*state) ? state : std::nullopt;
}

State read_state(const World& world, const Field& field) {
  std::vector<std::string> pieces;  // [3, 1] is as good as "3,1".
  for (const Field& piece : field.one_or_more()) pieces.push_back(piece.text());
  const std::string description = join(pieces, ",");
  const std::optional<State> state = find_state(world, description);
  if (!state) {
    field.fail(concat("'", description, "' is no state of this ", world.kind(),
                      "; a state is written like ", yaml_text(world.describe(world.start()))));
  }
  return *state;
}

std::vector<int> numbers_in(const std::string& description) {
  std::string spaced = description;
  std::replace_if(
      spaced.begin(), spaced.end(), [](char c) { return c == ',' || c == '/'; }, ' ');
  std::istringstream stream(spaced);
  std::vector<int> numbers;
  for (int number = 0; stream >> number;) numbers.push_back(number);
  return stream.eof() ? numbers : std::vector<int>{};
}

}  // namespace astarlab::grader
