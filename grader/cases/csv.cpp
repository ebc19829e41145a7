#include "cases/csv.hpp"

#include <algorithm>
#include <bit>

#include "common/text.hpp"

namespace astarlab::grader {
namespace {

constexpr int kLinesBeforeCsvHeader = 20;

std::size_t count_known_columns(std::string line, char separator,
                                const std::vector<std::string>& known) {
  std::erase(line, '"');
  const std::vector<std::string> cells = split(line, separator);
  return std::count_if(cells.begin(), cells.end(), [&](const std::string& cell) {
    return std::any_of(known.begin(), known.end(),
                       [&](const std::string& name) { return same_keyword(trim(cell), name); });
  });
}

// A spreadsheet's plain "CSV" writes an accent as one byte, which breaks this pattern.
bool has_utf8_shape(std::string_view text) {
  int awaited = 0;
  for (const unsigned char byte : text) {
    const int ones = std::countl_one(byte);
    if ((ones == 1) != (awaited > 0) || ones > 4) return false;
    awaited = ones > 1 ? ones - 1 : awaited - ones;
  }
  return awaited == 0;
}

}  // namespace

CsvReader::CsvReader(const TextFile& file, const std::vector<std::string>& known_columns)
    : lines_(file) {
  int header_line = 0;
  std::size_t most_known = 0;
  for (Lines ahead(file); ahead.next() && ahead.number() <= kLinesBeforeCsvHeader;) {
    for (const char separator : {',', ';', '\t'}) {
      const auto known = count_known_columns(std::string(ahead.text()), separator, known_columns);
      if (known <= most_known) continue;
      most_known = known;
      header_line = ahead.number();
      separator_ = separator;
    }
  }
  do {
    if (!lines_.next()) fail("the file is empty");
  } while (lines_.number() < header_line);
  header_ = read_record();
}

bool CsvReader::next() {
  while (lines_.next()) {
    row_ = read_record();
    if (row_.size() > header_.size()) {
      fail(concat("this row has ", row_.size(), " cells, but the header has ", header_.size(),
                  "; put quotes round a cell that holds the separator"));
    }
    if (!row_.empty()) return true;
  }
  return false;
}

// From the current line, and from further ones while a quote is open. Without empty last cells.
std::vector<std::string> CsvReader::read_record() {
  const Lines first_line = lines_;
  std::vector<std::string> cells(1);
  bool in_quotes = false;
  while (true) {
    const std::string_view text = lines_.text();
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (in_quotes && text.substr(at).starts_with("\"\"")) {
        cells.back() += text[++at];
      } else if (text[at] == '"' && (in_quotes || trim(cells.back()).empty())) {
        in_quotes = !in_quotes;
      } else if (text[at] == separator_ && !in_quotes) {
        cells.emplace_back();
      } else {
        cells.back() += text[at];
      }
    }
    if (!in_quotes) break;
    if (!lines_.next_even_if_blank()) first_line.fail("a quote is never closed");
    cells.back() += ' ';
  }
  for (std::string& cell : cells) cell = std::string(trim(cell));
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

std::string CsvReader::cell(std::size_t column) const {
  std::string text = column < row_.size() ? row_[column] : "";
  if (!has_utf8_shape(text)) fail("this line is not UTF-8; save the file as 'CSV UTF-8'");
  if (printable(text) != text) fail(shown_word(text) + " holds a control character");
  return text;
}

std::string CsvReader::filled_cell(std::size_t column) const {
  std::string text = cell(column);
  if (text.empty()) fail("the cell for " + shown_word(header_[column]) + " is empty");
  return text;
}

// Where semicolons part the cells, a comma is a decimal mark. Elsewhere 1,500 could be either.
double CsvReader::number(std::size_t column) {
  const std::string written = filled_cell(column);
  std::string text = written;
  if (const std::size_t mark = text.find_first_of(",."); mark != std::string::npos) {
    const bool may_be_thousands = text[mark] == ',' && separator_ != ';' && text.size() == mark + 4;
    if (may_be_thousands || decimal_mark_.value_or(text[mark]) != text[mark]) {
      fail(shown_word(written) +
           " is ambiguous; use one decimal mark throughout, and no thousands separator");
    }
    decimal_mark_ = text[mark];
    text[mark] = '.';
  }
  if (const auto value = parse_number(text)) return *value;
  fail(concat(shown_word(header_[column]), " must be a number, not ", shown_word(written)));
}

}  // namespace astarlab::grader
