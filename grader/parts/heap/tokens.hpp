// Just enough of C++'s lexical rules to tell code from comments and strings.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace astarlab::grader {

struct SourceToken {
  std::string text;  // A word, `::`, `->` or one other character. Any literal is `"`.
  int line = 0;
};

struct SourceTokens {
  std::vector<SourceToken> code;
  std::vector<std::string> own_includes;  // As written between the quotes.
};

// Leaves out comments, #include lines and what `#if 0` switches off.
SourceTokens tokens_of(std::string_view source);

bool is_word(const SourceToken& token);

}  // namespace astarlab::grader
