#include "parts/heap/tokens.hpp"

#include <algorithm>
#include <cctype>

#include "common/text.hpp"

namespace astarlab::grader {
namespace {

bool is_word_letter(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

class SourceScanner {
 public:
  explicit SourceScanner(std::string_view source) : rest_(source) {}

  SourceTokens scan() {
    while (!rest_.empty()) {
      if (std::isspace(static_cast<unsigned char>(rest_[0])) != 0 || rest_[0] == '\\') {
        take(1);
      } else if (rest_.starts_with("//")) {
        take_line();
      } else if (rest_.starts_with("/*")) {
        take_through("*/", 2);
      } else if (rest_[0] == '#') {
        scan_directive();
      } else {
        const int line = line_;
        const std::string_view text = take_token();
        if (dead_depth_ == 0) found_.code.push_back({std::string(text), line});
      }
    }
    return found_;
  }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_through(std::string_view end, std::size_t from = 0) {
    return take(std::min(rest_.find(end, from), rest_.size()) + end.size());
  }

  void take_line() {
    while (trim(take_through("\n")).ends_with('\\')) continue;
  }

  // In a number, an apostrophe only groups digits.
  std::string_view take_word() {
    const bool is_number = !rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9';
    const auto belongs = [is_number](char c) {
      return is_word_letter(c) || (is_number && c == '\'');
    };
    return take(std::ranges::find_if_not(rest_, belongs) - rest_.begin());
  }

  void take_quoted() {
    std::size_t end = 1;
    while (end < rest_.size() && rest_[end] != rest_[0] && rest_[end] != '\n') {
      end += rest_[end] == '\\' ? 2 : 1;
    }
    take(end + 1);
  }

  std::string_view take_token() {
    if (rest_[0] == '"' || rest_[0] == '\'') {
      take_quoted();
      return "\"";
    }
    if (!is_word_letter(rest_[0]))
      return take(rest_.starts_with("::") || rest_.starts_with("->") ? 2 : 1);
    const std::string_view word = take_word();
    if (!word.ends_with('R') || word.size() > 3 || !rest_.starts_with('"')) return word;
    const std::string_view opening = take_through("(");
    take_through(concat(")", opening.substr(1, opening.size() - 2), "\""));
    return "\"";
  }

  void scan_directive() {
    take(rest_.find_first_not_of(" \t", 1));
    const std::string_view name = take_word();
    take(rest_.find_first_not_of(" \t"));
    if (name == "include") {
      if (dead_depth_ == 0 && rest_.starts_with('"')) {
        found_.own_includes.emplace_back(rest_.substr(1, rest_.find('"', 1) - 1));
      }
      take_through(rest_.starts_with('<') ? ">" : "\"", 1);
    } else if (name == "define" && dead_depth_ == 0) {
      take_word();  // The macro's name is no type, whatever follows it.
      found_.code.push_back({"#", line_});
    } else if (name.starts_with("if")) {
      const std::string_view condition = take_word();
      if (dead_depth_ > 0 || condition == "0" || condition == "false") ++dead_depth_;
    } else if (name == "endif" ? dead_depth_ > 0 : name.starts_with("el") && dead_depth_ == 1) {
      --dead_depth_;
    }
  }

  std::string_view rest_;
  int line_ = 1;
  int dead_depth_ = 0;  // Of conditionals, from the `#if 0` inwards.
  SourceTokens found_;
};

}  // namespace

SourceTokens tokens_of(std::string_view source) { return SourceScanner(source).scan(); }

bool is_word(const SourceToken& token) {
  return !token.text.empty() && is_word_letter(token.text[0]);
}

}  // namespace astarlab::grader
