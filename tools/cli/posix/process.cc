#include "../process.h"

#include <dlfcn.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it.

namespace playspace::cli {
namespace {

volatile std::sig_atomic_t to_pass_on = 0;

// A terminal sends its Ctrl-C to the child too. One from another program reaches only us.
void Note(int signal, siginfo_t* info, void* /*context*/) {
  if (signal != SIGINT || info->si_pid != 0) to_pass_on = signal;
}

}  // namespace

Path OwnProgram() {
  std::error_code none;
  return std::filesystem::read_symlink("/proc/self/exe", none);
}

std::string Variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

void SetVariable(const char* name, const std::string& value) {
  value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
}

Result<Child> Child::Start(const std::vector<std::string>& words) {
  std::vector<std::string> copies = words;
  std::vector<char*> arguments(copies.size() + 1);
  for (std::size_t i = 0; i < copies.size(); ++i) arguments[i] = copies[i].data();
  struct sigaction action {};
  action.sa_sigaction = Note;
  action.sa_flags = SA_SIGINFO;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  static_cast<void>(
      std::signal(SIGCHLD, SIG_DFL));  // If it is ignored, there is no status to wait for.
  pid_t id = 0;
  const int error = posix_spawnp(&id, arguments[0], nullptr, nullptr, arguments.data(), environ);
  if (error == 0) return Child(id);
  return Error{words[0] + ": cannot start it: " + std::generic_category().message(error)};
}

std::optional<int> Child::Wait(std::chrono::milliseconds longest) const {
  const auto id = static_cast<pid_t>(id_);
  const auto until = std::chrono::steady_clock::now() + longest;
  int status = 0;
  while (waitpid(id, &status, WNOHANG) == 0) {
    if (to_pass_on != 0) kill(id, to_pass_on);
    to_pass_on = 0;
    if (std::chrono::steady_clock::now() >= until) return std::nullopt;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

void Child::Kill() const { kill(static_cast<pid_t>(id_), SIGKILL); }

Result<Library> Library::Open(const Path& file) {
  if (void* handle = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL)) return Library(handle);
  return Error{dlerror()};  // NOLINT(concurrency-mt-unsafe): there is one thread.
}

void* Library::Address(const char* name) const { return dlsym(handle_, name); }

}  // namespace playspace::cli
