#include "runner/session.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>

#include "common/files.hpp"
#include "common/text.hpp"
#include "runner/confined.hpp"
#include "runner/exchange.hpp"
#include "runner/executable.hpp"
#include "runner/leftovers.hpp"
#include "runner/watchdog.hpp"

namespace astarlab::grader {
namespace {

constexpr int kSanitizerExit = 86;

std::vector<std::string> student_environment(const SessionOptions& options) {
  // The heap grows in large steps and is kept between cases, which saves page faults.
  std::string tunables =
      "GLIBC_TUNABLES=glibc.malloc.arena_max=1:glibc.malloc.top_pad=4194304"
      ":glibc.malloc.trim_threshold=67108864:glibc.malloc.mmap_threshold=16777216";
  if (options.scribble_freed_memory) {
    tunables += ":glibc.malloc.perturb=165:glibc.malloc.tcache_count=0";
  }
  const std::string both = concat("exitcode=", kSanitizerExit, ":stack_trace_format='frame %s:%l'");
  return {tunables, "TMPDIR=.",
          // LeakSanitizer needs ptrace, which no confined program has.
          concat("ASAN_OPTIONS=", both, ":detect_leaks=0:handle_abort=1:handle_sigill=1",
                 ":detect_stack_use_after_return=1:quarantine_size_mb=64:print_legend=0"),
          concat("UBSAN_OPTIONS=", both, ":print_stacktrace=1")};
}

std::string signal_note(int signal) {
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return "crashed with a segmentation fault: it used memory that is not its own";
    case SIGFPE:
      return "crashed by dividing a whole number by zero";
    case SIGABRT:
      return "was aborted, by abort() or because it had damaged the heap";
    default:
      return concat("was ended by signal ", signal, " (", strsignal(signal), ")");
  }
}

Record record_of_death(int status, Flavour flavour) {
  if (WIFSIGNALED(status)) return {Ending::Signalled, signal_note(WTERMSIG(status))};
  if (flavour == Flavour::Sanitized && WEXITSTATUS(status) == kSanitizerExit) {
    return {Ending::Signalled, "made a memory error or did something undefined"};
  }
  return {Ending::Exited, concat("ended the program with exit(", WEXITSTATUS(status), ")")};
}

// As under `ulimit -v`, or where its library has been removed.
void throw_if_sanitizer_did_not_start(const std::string& errors) {
  for (const char* sign : {"ReserveShadowMemoryRange failed", "Shadow memory range interleaves",
                           "error while loading shared libraries"}) {
    if (errors.find(sign) == std::string::npos) continue;
    throw std::runtime_error(concat("AddressSanitizer cannot start here: ", sign));
  }
}

}  // namespace

struct Session::Process {
  std::shared_ptr<const Program> program;
  SessionOptions options;
  std::optional<Scratch> scratch;
  Descriptor channel;
  Descriptor error_pipe;
  std::string errors;
  std::optional<ConfinedProcess> confined;
  std::optional<Watchdog> watchdog;
  bool alive = true;

  bool sanitized() const { return program->flavour == Flavour::Sanitized; }

  // The limits set here are backstops. The watchdog's come long before them.
  void start(const Limits& limits) {
    scratch.emplace(program->scratch.isolation());
    {
      const LeftoversLock no_interrupt;
      create_hard_link(program->scratch.path() / Program::kFileName,
                       scratch->path() / Program::kFileName);
    }
    auto [ours, theirs] = socket_pair(SOCK_STREAM);
    channel = std::move(ours);
    Descriptor error_end;
    if (sanitized()) std::tie(error_pipe, error_end) = socket_pair(SOCK_STREAM);
    confined.emplace(
        *scratch,
        Launch{.command = {concat("./", Program::kFileName)},
               .environment = student_environment(options),
               .cpu_seconds = 3600,
               // AddressSanitizer reserves terabytes that it never uses.
               .address_space = sanitized() ? 0 : (4 * limits.memory_mb + 2048) * kMegabyte,
               .file_size = 8 * kMegabyte,
               .error_output = error_end.get(),
               .channel = theirs.get()});
    watchdog.emplace(confined->id(), scratch->path());
  }

  // Reads one block, and says whether there was one.
  bool read_errors() {
    constexpr std::size_t kKept = 1 << 17;
    if (!error_pipe.is_open()) return false;
    std::array<char, 1 << 16> block;
    const ssize_t count = recv(error_pipe.get(), block.data(), block.size(), MSG_DONTWAIT);
    if (count == 0) error_pipe = {};
    if (count <= 0) return false;
    errors.append(block.data(), count);
    if (errors.size() > 2 * kKept) errors.erase(0, errors.size() - kKept);
    return true;
  }

  // Moves bytes until the process has answered or ended, or has passed the limit that is returned.
  std::optional<Record> attend(Exchange& exchange, bool until_it_ends) {
    for (bool ended = false;;) {
      exchange.advance();
      const bool underway = exchange.stage() == Exchange::Stage::Underway;
      const short wanted = exchange.sending() ? POLLIN | POLLOUT : POLLIN;
      std::array<pollfd, 3> events{{{underway ? channel.get() : -1, wanted},
                                    {error_pipe.get(), POLLIN},
                                    {confined->end_event(), POLLIN}}};
      const auto ready_within = [&events](std::chrono::milliseconds time) {
        return poll(events.data(), events.size(), static_cast<int>(time.count())) != 0;
      };
      const bool done = until_it_ends ? ended && !underway : !underway;
      if (auto passed = watchdog->look([&] { return done || ready_within({}); })) return passed;
      if (done) return std::nullopt;
      ready_within(Watchdog::kTick);
      if (events[1].revents != 0) read_errors();
      ended = events[2].revents != 0;
    }
  }

  int end() {
    alive = false;
    const int status = confined->kill();
    while (read_errors()) continue;
    scratch.reset();
    return status;
  }

  // Asks for the record so far, gives the process a moment to send it, and ends it.
  Record cut_short(Exchange& exchange, Record reason) {
    if (exchange.stage() == Exchange::Stage::Underway) {
      ::kill(confined->id(), SIGXCPU);
      watchdog->start_case({.cpu_seconds = 0.2, .wall_seconds = 0.1, .memory_mb = 1 << 20});
      attend(exchange, false);
    }
    end();
    reason.body = exchange.take_record().body;
    return reason;
  }

  Record run(std::string_view request, Limits limits) {
    if (sanitized()) limits.memory_mb *= 2;  // For the sanitizer's own records.
    if (!confined) start(limits);
    watchdog->start_case(limits);
    Exchange exchange(channel.get(), request);
    if (auto passed = attend(exchange, false)) return cut_short(exchange, *passed);
    if (exchange.stage() == Exchange::Stage::Damaged) {
      return cut_short(exchange, {Ending::Misused, "wrote to a file descriptor of the grader's"});
    }
    if (exchange.stage() == Exchange::Stage::TooLong) {
      return cut_short(exchange, {Ending::Misused, "did more than the grader can record"});
    }
    if (exchange.stage() == Exchange::Stage::Complete && !exchange.was_last()) {
      Record record = exchange.take_record();
      if (record.ending == Ending::OutOfMemory)
        end();  // Its peak would count against the next case.
      return record;
    }
    if (auto passed = attend(exchange, true)) return cut_short(exchange, *passed);
    Record death = record_of_death(end(), program->flavour);
    if (exchange.stage() == Exchange::Stage::HungUp) throw_if_sanitizer_did_not_start(errors);
    Record record = exchange.take_record();
    if (exchange.stage() == Exchange::Stage::Complete && !record.note.empty()) return record;
    death.body = std::move(record.body);
    return death;
  }
};

Session::Session(std::shared_ptr<const Program> program, SessionOptions options)
    : process_(new Process{std::move(program), options}) {}

Session::~Session() = default;

Record Session::run(std::string_view request, const Limits& limits) {
  if (!alive()) throw std::logic_error("a session was used after its process had ended");
  return process_->run(request, limits);
}

bool Session::alive() const { return process_->alive; }

std::string Session::error_output() const {
  for (int block = 0; block < 8 && process_->read_errors(); ++block) continue;
  return process_->errors;
}

}  // namespace astarlab::grader
