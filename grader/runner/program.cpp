#include "runner/program.hpp"

#include <sys/stat.h>

#include <chrono>

#include "common/files.hpp"
#include "common/text.hpp"
#include "runner/build_errors.hpp"
#include "runner/executable.hpp"
#include "runner/file_names.hpp"
#include "runner/installation.hpp"
#include "runner/source_tree.hpp"
#include "runner/tool.hpp"

namespace astarlab::grader {
namespace {

using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

class Builder {
 public:
  Builder(const Submission& submission, const BuildOrder& order)
      : submission_(submission),
        order_(order),
        program_(std::make_shared<Program>(order.isolation, order.flavour)),
        includes_(write_source_tree(submission, program_->scratch)) {}

  Build build() {
    const ToolRun compiled = compile(named_file_inputs(), "student-0.o");
    if (!compiled.succeeded)
      return {nullptr, explain_compile_errors(compiled.messages, order_.limits)};
    copy_from_toolkit(order_.driver + ".a", "driver.a");
    copy_from_toolkit("core.a", "core.a");
    Build result;
    ToolRun linked = link({});
    const MissingSymbols missing = missing_symbols(linked.messages);
    if (!missing.others.empty() && missing.entries.empty() && archive_helpers(result)) {
      linked = link({"student-helpers.a"});
    }
    if (!linked.succeeded) {
      result.errors = explain_link_errors(linked.messages, order_.file) + result.errors;
      return result;
    }
    // Every session runs this one file, so none may change it.
    using std::filesystem::perms;
    permissions(program_->scratch.path() / Program::kFileName,
                perms::owner_read | perms::owner_exec);
    return {program_, "", result.helpers};
  }

 private:
  bool sanitized() const { return order_.flavour == Flavour::Sanitized; }

  void copy_from_toolkit(const std::string& name, const std::string& copy) const {
    const auto path = library_root() / "probes" / name;
    if (!exists(path))
      throw std::runtime_error(path.string() + " is missing: build astarlab again");
    program_->scratch.put(copy, read_file(path));
  }

  Words named_file_inputs() const {
    const std::string file = concat(kSubmissionFolder, order_.file);
    const std::string adapter = order_.driver + ".adapter.cpp";
    if (!exists(library_root() / "probes" / adapter)) return {file};
    copy_from_toolkit(adapter, "adapter.cpp");
    return {"-include", file, "adapter.cpp"};
  }

  ToolRun run(const Words& command) const {
    return run_tool(program_->scratch, command, order_.limits.compile_seconds);
  }

  ToolRun compile(const Words& inputs, const std::string& object) const {
    const Words flavour = split(sanitized() ? ASTARLAB_SANITIZED_FLAGS : ASTARLAB_PLAIN_FLAGS, ' ');
    return run(Words{ASTARLAB_STUDENT_COMPILER} + flavour + includes_ +
               Words{concat("-fmacro-prefix-map=", kSubmissionFolder, "="), "-fmax-errors=10", "-c",
                     "-o", object, "-x", "c++"} +
               inputs);
  }

  // The first definition wins, and a function that nothing calls, such as a leftover main, is
  // dropped with all that it lacks.
  ToolRun link(const Words& helpers) const {
    return run(Words{ASTARLAB_STUDENT_COMPILER} + split(ASTARLAB_LINK_FLAGS, ' ') +
               Words{sanitized() ? "-fsanitize=address,undefined" : "-s",
                     "-Wl,--wrap=main,--gc-sections,--allow-multiple-definition", "-o",
                     Program::kFileName, "student-0.o"} +
               helpers + Words{"-Wl,--start-group", "core.a", "driver.a", "-Wl,--end-group"});
  }

  // Compiles the other source files into an archive, from which the linker takes what it needs.
  // Those nearest to the named file come first.
  bool archive_helpers(Build& result) const {
    constexpr std::size_t kMostHelpers = 24;
    Words files;
    for (const bool near : {true, false}) {
      for (const auto& [path, text] : submission_.files) {
        const bool rival = renaming_distance(base_name(path), base_name(order_.file)).has_value();
        if (is_translation_unit(path) && !rival &&
            path.starts_with(folder_of(order_.file)) == near) {
          files.push_back(path);
        }
      }
    }
    if (files.size() > kMostHelpers) files.resize(kMostHelpers);
    Words objects;
    for (const std::string& file : files) {
      const std::string object = concat("student-", objects.size() + 1, ".o");
      const ToolRun compiled = compile({concat(kSubmissionFolder, file)}, object);
      result.helpers.push_back(file);
      if (compiled.succeeded) {
        objects.push_back(object);
      } else if (result.errors.empty()) {
        result.errors = concat("It may be in ", printable(file), ", which does not compile:\n",
                               explain_compile_errors(compiled.messages, order_.limits));
      }
    }
    return !objects.empty() &&
           run(Words{"/usr/bin/ar", "rcs", "student-helpers.a"} + objects).succeeded;
  }

  const Submission& submission_;
  const BuildOrder& order_;
  std::shared_ptr<Program> program_;
  Words includes_;
};

}  // namespace

Build build_program(const Submission& submission, const BuildOrder& order) {
  return Builder(submission, order).build();
}

std::string compiler_identity() {
  struct stat facts {};
  stat(ASTARLAB_STUDENT_COMPILER, &facts);
  return concat(ASTARLAB_STUDENT_COMPILER, " ", facts.st_size, " ", facts.st_mtime);
}

}  // namespace astarlab::grader
