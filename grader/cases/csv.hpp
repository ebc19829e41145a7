// A table with named columns, as a spreadsheet saves it.
#pragma once
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "cases/lines.hpp"

namespace astarlab::grader {

class CsvReader {
 public:
  // The header is the line, among the first few, that has the most of `known_columns`, so a title
  // may stand above it. It also settles whether commas, semicolons or tabs part the cells.
  CsvReader(const TextFile& file, const std::vector<std::string>& known_columns);

  const std::vector<std::string>& header() const { return header_; }

  // Goes to the next row that is not empty. Returns false at the end of the file.
  bool next();

  // Of the current row, without surrounding spaces. `number` and `filled_cell` refuse an empty one.
  std::string cell(std::size_t column) const;
  std::string filled_cell(std::size_t column) const;
  double number(std::size_t column);

  [[noreturn]] void fail(const std::string& cause) const { lines_.fail(cause); }

 private:
  std::vector<std::string> read_record();

  Lines lines_;
  char separator_ = ',';
  std::optional<char> decimal_mark_;  // The first that a number used.
  std::vector<std::string> header_;
  std::vector<std::string> row_;
};

}  // namespace astarlab::grader
