#include "child.hpp"

#include "base/file.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <utility>

namespace ant::host {
namespace {

/// Returns 0 or an errno value.
int spawn(pid_t& process, std::vector<std::string>& arguments, int input, int output) {
  std::vector<char*> words;
  words.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) {
    words.push_back(argument.data());
  }
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
  // In a process group of its own it does not see Ctrl-C, which is for its parent to act on.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error = posix_spawnp(&process, words[0], &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

} // namespace

Child::Child(std::vector<std::string> arguments) {
  // A socket, unlike a pipe, can be written without the risk of SIGPIPE.
  int ends[2];
  if (!output_ || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    fail_on_file("run", arguments[0], errno);
  }
  input_ = Descriptor(ends[0]);
  const Descriptor other_end(ends[1]);
  if (const int error = spawn(process_, arguments, other_end.get(), fileno(output_.get()));
      error != 0) {
    fail_on_file("run", arguments[0], error);
  }
}

Child::~Child() {
  if (process_ != 0) {
    kill(process_, SIGKILL);
    wait();
  }
}

bool Child::send(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(input_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) {
      return false;
    }
    bytes.remove_prefix(std::max<ssize_t>(sent, 0));
  }
  return true;
}

bool Child::wait() {
  input_ = {};
  const pid_t process = std::exchange(process_, 0);
  int status = -1;
  while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
  }
  return status == 0;
}

std::string Child::output() const {
  std::string text(std::size_t{1} << 16U, '\0');
  std::fseek(output_.get(), 0, SEEK_SET);
  text.resize(std::fread(text.data(), 1, text.size(), output_.get()));
  return text;
}

} // namespace ant::host
