// Text helpers. They use the standard library alone, because they go into the handout.
#pragma once
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace astarlab::grader {

// A number for people: 7, 2.0005, 1.414214, 4000000000.
std::string format_number(double value);

// A number that reads back as the very same double.
std::string format_exact(double value);

// A finite decimal number and nothing else.
std::optional<double> parse_number(std::string_view text);

// Joins text and numbers: concat("g ", 2.5, " at step ", 3).
template <class... Pieces>
std::string concat(const Pieces&... pieces) {
  std::string text;
  const auto append = [&text]<class Piece>(const Piece& piece) {
    if constexpr (std::is_floating_point_v<Piece>) {
      text += format_number(piece);
    } else if constexpr (std::is_integral_v<Piece> && !std::is_same_v<Piece, char>) {
      text += std::to_string(piece);
    } else {
      text += piece;
    }
  };
  (append(pieces), ...);
  return text;
}

std::string join(const std::vector<std::string>& words, std::string_view separator);
std::vector<std::string> split(std::string_view text, char separator);
std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);

// The first `most` items, each as `describe` puts it: "A, B, 3 more", or "(none)".
template <class Item, class Describe>
std::string list_some(const std::vector<Item>& items, std::size_t most, const Describe& describe) {
  std::vector<std::string> words;
  for (std::size_t i = 0; i < items.size() && i < most; ++i) words.push_back(describe(items[i]));
  if (items.size() > most) words.push_back(concat(items.size() - most, " more"));
  return words.empty() ? "(none)" : join(words, ", ");
}

// "1 case", "2 cases".
std::string count_of(std::size_t count, std::string_view noun);

// Puts `margin` before every line that is not empty, and ends every line with a newline.
std::string indent(std::string_view text, std::string_view margin);

// Breaks lines between words so that they fit `width` where they can.
std::string wrap(std::string_view text, std::size_t width);

// Lines up rows in columns two spaces apart.
std::string format_table(const std::vector<std::vector<std::string>>& rows);

// Whether two keywords differ only in case, spaces, hyphens and underscores: Larger-G, larger_g.
bool same_keyword(std::string_view a, std::string_view b);

// The candidate that `word` is most likely a slip for, if any is close.
std::optional<std::string> nearest_word(std::string_view word,
                                        const std::vector<std::string>& candidates);

// Untrusted text with its control characters, newline and tab aside, written as \xNN.
std::string printable(std::string_view text);

}  // namespace astarlab::grader
