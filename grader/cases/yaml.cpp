// The only file that uses yaml-cpp.
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <map>
#include <sstream>

#include "cases/field.hpp"
#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/text.hpp"

namespace astarlab::grader {
namespace {

constexpr const char* kLoneCarriageReturns = "its lines end in CR alone; use LF or CRLF";
constexpr std::size_t kMaxYamlBytes = 16 * kMegabyte;
constexpr std::size_t kMaxYamlDepth = 32;
constexpr std::size_t kMaxAliasedSize =
    4 * kMegabyte;  // Values and their text, all copies counted.

// Builds from the parser's events, because YAML::Node drops repeated keys and hides aliases.
class TreeBuilder final : public YAML::EventHandler {
 public:
  using Node = Field::Node;
  using Kind = Node::Kind;

  explicit TreeBuilder(std::string file) : file_(std::move(file)) {}
  std::shared_ptr<const Node> root() const { return root_; }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // The mark of a missing value is that of whatever follows it.
    const bool has_key = !open_.empty() && awaits_value(*open_.back().node);
    const int line = has_key ? open_.back().node->children.back()->line : mark.line + 1;
    add({std::make_shared<Node>(Node{Kind::Empty, line}), anchor, 1});
  }

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& text) override {
    add({std::make_shared<Node>(Node{Kind::Text, mark.line + 1, text}), anchor, 1 + text.size()});
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto target = anchored_.find(anchor);
    if (target == anchored_.end()) fail(mark.line + 1, "this alias refers to itself");
    aliased_size_ += target->second.size;
    if (aliased_size_ > kMaxAliasedSize) fail(mark.line + 1, "aliases expand to more than 4 MB");
    add(target->second);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    begin(Kind::List, mark, anchor);
  }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    begin(Kind::Map, mark, anchor);
  }

  void OnSequenceEnd() override { end(); }

  void OnMapEnd() override {
    const auto& children = open_.back().node->children;
    std::map<std::string_view, int> first_lines;
    for (std::size_t i = 0; i < children.size(); i += 2) {
      const Node& key = *children[i];
      const auto [first, is_new] = first_lines.emplace(key.text, key.line);
      if (is_new || key.kind != Kind::Text) continue;
      fail(key.line, concat("the key '", key.text, "' is repeated from line ", first->second));
    }
    end();
  }

 private:
  struct Built {
    std::shared_ptr<Node> node;
    YAML::anchor_t anchor;
    std::size_t size;
  };

  static bool awaits_value(const Node& node) {
    return node.kind == Kind::Map && node.children.size() % 2 == 1;
  }

  [[noreturn]] void fail(int line, const std::string& cause) const {
    throw InputError(file_, line, printable(cause));
  }

  void begin(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (open_.size() == kMaxYamlDepth) {
      fail(mark.line + 1, concat("nested more than ", kMaxYamlDepth, " deep"));
    }
    open_.push_back({std::make_shared<Node>(Node{kind, mark.line + 1}), anchor, 1});
  }

  void end() {
    const Built finished = open_.back();
    open_.pop_back();
    add(finished);
  }

  void add(const Built& built) {
    if (built.anchor != YAML::NullAnchor) anchored_.emplace(built.anchor, built);
    if (!open_.empty()) {
      open_.back().node->children.push_back(built.node);
      open_.back().size += built.size;
    } else if (!root_) {
      root_ = built.node;
    } else if (built.node->kind != Kind::Empty) {
      fail(built.node->line, "a second document begins here; put several cases under 'cases:'");
    }
  }

  std::string file_;
  std::shared_ptr<const Node> root_;
  std::vector<Built> open_;
  std::map<YAML::anchor_t, Built> anchored_;
  std::size_t aliased_size_ = 0;
};

// yaml-cpp's own words say little about the slips that cannot be seen on the screen.
std::string cause_of(const YAML::Exception& error, const std::vector<std::string>& lines) {
  for (int number = error.mark.line; number >= 0 && number + 1 >= error.mark.line; --number) {
    if (number >= std::ssize(lines)) continue;
    const std::string& line = lines[number];
    const std::string where = concat("line ", number + 1);
    if (line.find('\t') < line.find_first_not_of(" \t"))
      return where + " is indented with a tab; use spaces";
    if (line.find("\xC2\xA0") != std::string::npos)
      return where + " holds a no-break space; use a plain one";
    if (trim(line).find('\r') != std::string::npos) return kLoneCarriageReturns;
    if (line.starts_with("```")) return where + " is a Markdown fence; remove it";
  }
  return printable(error.msg);
}

}  // namespace

Field Field::load(const std::filesystem::path& path) {
  return parse(read_file(path, kMaxYamlBytes), path);
}

Field Field::parse(const std::string& text, const std::filesystem::path& path) {
  TreeBuilder builder(path.string());
  try {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    // Bounded, because on a stray comma yaml-cpp finds empty documents for ever.
    for (int documents = 0; documents < 8 && parser.HandleNextDocument(builder);) ++documents;
  } catch (const YAML::Exception& error) {
    throw InputError(path.string(), error.mark.line + 1,
                     "not valid YAML: " + cause_of(error, split(text, '\n')));
  }
  if (!builder.root()) {
    // After a comment, lines that end in CR alone are all taken for part of it.
    const bool is_one_line =
        text.find('\n') == std::string::npos && trim(text).find('\r') != std::string::npos;
    throw InputError(path.string(), 1, is_one_line ? kLoneCarriageReturns : "the file is empty");
  }
  return {std::make_shared<Document>(Document{path, split(text, '\n')}), builder.root(), ""};
}

std::string yaml_text(const std::string& text) {
  YAML::Emitter emitter;
  emitter << YAML::Flow << YAML::BeginSeq << text << YAML::EndSeq;
  return {emitter.c_str() + 1, emitter.size() - 2};
}

}  // namespace astarlab::grader
