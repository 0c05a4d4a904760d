#include "core/disk.hpp"

#include "base/backup.hpp"
#include "base/bundle.hpp"
#include "base/file.hpp"
#include "base/sandbox.hpp"
#include "base/text.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <utility>

namespace ant::stdlib::core {
namespace {

constexpr std::size_t buffer_size = 1U << 16U;
constexpr std::size_t page_size = 1U << 12U;

bool folder_is_missing(const std::string& path) {
  return ::access(path.substr(0, path.rfind('/') + 1).c_str(), F_OK) != 0;
}

/// DOS programs spell one name in several cases. Gives the name as the folder has it, if just one
/// entry there differs from it only so.
std::optional<std::string> respell(const std::string& name, const std::string& folder) {
  const std::size_t start = name.rfind('/') + 1;
  std::vector<std::string> matches;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (std::string last = entry->path().filename();
        equal_ignoring_case(last, name.substr(start))) {
      matches.push_back(std::move(last));
    }
  }
  return matches.size() == 1 ? std::optional(name.substr(0, start) + matches[0]) : std::nullopt;
}

/// A file to read may also have come with the program.
std::string find_input(const Sandbox& sandbox, const std::string& name) {
  const auto exists = [](const std::string& path) { return ::access(path.c_str(), F_OK) == 0; };
  std::string path = sandbox.resolve(name);
  if (exists(path)) {
    return path;
  }
  if (std::string beside = sandbox.locate(name); is_bundled(beside) || exists(beside)) {
    return beside;
  }
  const std::string folder = name.substr(0, name.rfind('/') + 1) + ".";
  if (const auto other = respell(name, sandbox.resolve(folder))) {
    return sandbox.resolve(*other);
  }
  const auto other = respell(name, sandbox.locate(folder));
  return other ? sandbox.locate(*other) : path;
}

} // namespace

void fail_on_path(std::string_view verb, std::string_view name) {
  fail(ErrorCode::PathNotFound, "cannot {} \"{}\": path not found", verb, name);
}

/// A descriptor, with one run of bytes waiting to be written and one that was read ahead.
class Disk::Channel {
public:
  Channel(Descriptor descriptor, const OpenFile& file, std::string real_path)
      : path(std::move(real_path)), name(file.name), exclusive(file.is_sequential_output()),
        descriptor_(std::move(descriptor)) {}
  ~Channel() { flush(); }
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  /// Takes the other's descriptor, which may allow more.
  void adopt(Channel& other) { std::swap(descriptor_, other.descriptor_); }

  std::int64_t length() {
    flush();
    struct stat status{};
    if (::fstat(descriptor_.get(), &status) != 0) {
      fail_on_file("measure", name, errno);
    }
    return status.st_size;
  }

  /// Some bytes from that position on; none at the end.
  std::string_view bytes_at(std::int64_t position) {
    const std::int64_t cache_end = cache_start_ + static_cast<std::int64_t>(cache_.size());
    if (position < cache_start_ || position >= cache_end) {
      flush();
      cache_.resize(position == cache_end && !cache_.empty() ? buffer_size : page_size);
      cache_start_ = position;
      const ssize_t count = ::pread(descriptor_.get(), cache_.data(), cache_.size(), position);
      cache_.resize(std::max<ssize_t>(count, 0));
      if (count < 0) {
        fail_on_file("read", name, errno);
      }
    }
    return std::string_view(cache_).substr(position - cache_start_);
  }

  void write(std::int64_t position, std::string_view bytes) {
    cache_.clear();
    if (position != pending_start_ + static_cast<std::int64_t>(pending_.size()) ||
        pending_.size() >= buffer_size) {
      flush();
      pending_start_ = position;
    }
    pending_ += bytes;
    end = std::max(end, position + static_cast<std::int64_t>(bytes.size()));
  }

  void flush() {
    if (!pending_.empty() && given_up_for_ != 0) {
      failure_ = given_up_for_;
    }
    for (std::size_t done = 0; done < pending_.size() && failure_ == 0;) {
      const ssize_t count =
          ::pwrite(descriptor_.get(), pending_.data() + done, pending_.size() - done,
                   pending_start_ + static_cast<std::int64_t>(done));
      failure_ = count < 0 && errno != EINTR ? errno : 0;
      done += std::max<ssize_t>(count, 0);
    }
    pending_.clear();
    if (failure_ != 0 && backup) {
      std::exchange(backup, nullptr)->restore();
      given_up_for_ = failure_;
    }
  }

  void save() {
    flush();
    if (failure_ != 0) {
      fail_on_file("write", name, std::exchange(failure_, 0));
    }
  }

  const std::string path;
  const std::string name;
  const bool exclusive;
  std::int64_t end = 0;
  std::unique_ptr<Backup> backup; ///< What the file held before it was opened FOR OUTPUT.

private:
  Descriptor descriptor_;
  int failure_ = 0;
  /// The failure for which the backup was restored. Later output has no file to go to.
  int given_up_for_ = 0;
  std::string pending_;
  std::int64_t pending_start_ = 0;
  std::string cache_;
  std::int64_t cache_start_ = 0;
};

const Sandbox& Disk::sandbox() const {
  if (sandbox_ == nullptr) {
    fail(ErrorCode::PermissionDenied, "this program may not use files");
  }
  return *sandbox_;
}

std::string Disk::path(const std::string& name) const {
  return sandbox().resolve(name);
}

std::string Disk::entry_path(const std::string& name) const {
  const std::size_t start = name.rfind('/') + 1;
  const std::string last = name.substr(start);
  if (last.empty() || last == "." || last == "..") {
    // An allowed folder's own entry is in the folder above it, which need not be allowed.
    const std::string folder = path(name);
    return path(name + "/..") + folder.substr(folder.rfind('/'));
  }
  return path(name.substr(0, start) + ".") + "/" + last;
}

bool Disk::is_open(const std::string& path) const {
  return std::any_of(channels_.begin(), channels_.end(),
                     [&](const auto& channel) { return channel && channel->path == path; });
}

Disk::Channel& Disk::attach(const OpenFile& file, bool empty_it) {
  const std::string real_path =
      file.mode == FileMode::Input ? find_input(sandbox(), file.name) : path(file.name);
  const auto* twin = std::find_if(channels_.begin(), channels_.end(), [&](const auto& channel) {
    return channel && channel->path == real_path;
  });
  if (twin != channels_.end() && ((*twin)->exclusive || file.is_sequential_output())) {
    fail(ErrorCode::FileAlreadyOpen, "file already open: \"{}\" is #{}", file.name,
         twin - channels_.begin());
  }

  // Opening a named pipe would otherwise block.
  constexpr int always = O_CLOEXEC | O_NOFOLLOW | O_NOCTTY | O_NONBLOCK;
  bool writes = file.mode != FileMode::Input && !read_only_;
  const int access = !writes                         ? O_RDONLY
                     : file.mode == FileMode::Append ? O_WRONLY | O_CREAT | O_APPEND
                     : file.mode == FileMode::Output ? O_WRONLY | O_CREAT | (empty_it ? O_TRUNC : 0)
                                                     : O_RDWR | O_CREAT;
  std::unique_ptr<Backup> backup = (access & O_TRUNC) != 0 ? Backup::take(real_path) : nullptr;
  Descriptor descriptor = is_bundled(real_path)
                              ? open_bundled(real_path)
                              : Descriptor(::open(real_path.c_str(), always | access, 0666));
  const int refusal = errno;
  if (!descriptor && access == (O_RDWR | O_CREAT)) {
    descriptor = Descriptor(::open(real_path.c_str(), always | O_RDONLY)); // As QBasic does.
    writes = false;
  }
  if (!descriptor && backup) {
    backup->restore();
  }
  if (!descriptor && refusal == ENOENT && folder_is_missing(real_path)) {
    fail_on_path("open", file.name);
  }
  if (!descriptor) {
    fail_on_file("open", file.name, refusal);
  }

  struct stat status{};
  if (::fstat(descriptor.get(), &status) != 0 || S_ISDIR(status.st_mode) ||
      S_ISFIFO(status.st_mode)) {
    fail(ErrorCode::PathFileAccess, "cannot open \"{}\": it is not a file", file.name);
  }
  auto opened = std::make_shared<Channel>(std::move(descriptor), file, real_path);
  opened->end = status.st_size;
  opened->backup = std::move(backup);
  if (twin != channels_.end() && writes) {
    (*twin)->adopt(*opened);
  }
  channels_[file.number] = twin != channels_.end() ? *twin : opened;
  return *channels_[file.number];
}

Disk::Channel& Disk::channel(const OpenFile& file) {
  return channels_[file.number] ? *channels_[file.number] : attach(file, false);
}

void Disk::open(const OpenFile& file) {
  attach(file, true);
}

void Disk::read(const OpenFile& file, std::int64_t position, std::size_t count, bool one_line,
                std::string& out) {
  Channel& source = channel(file);
  while (count > 0) {
    const std::string_view bytes = source.bytes_at(position).substr(0, count);
    const std::size_t line_feed = one_line ? bytes.find('\n') : std::string_view::npos;
    if (line_feed != std::string_view::npos || bytes.empty()) {
      out += bytes.substr(0, line_feed + 1);
      return;
    }
    out += bytes;
    position += static_cast<std::int64_t>(bytes.size());
    count -= bytes.size();
  }
}

std::int64_t Disk::length(const OpenFile& file) {
  return channel(file).length();
}

void Disk::write(const OpenFile& file, std::string_view bytes) {
  try {
    Channel& sink = channel(file);
    sink.write(file.is_sequential_output() && !file.sought ? sink.end : file.position, bytes);
  } catch (const RuntimeError& error) {
    lost_.emplace(file.number, error);
  }
}

void Disk::save(std::int64_t number) {
  if (const auto loss = lost_.extract(number)) {
    throw RuntimeError(loss.mapped());
  }
  if (channels_[number]) {
    channels_[number]->save();
  }
}

void Disk::drop(std::int64_t number) {
  channels_[number].reset();
  lost_.erase(number);
}

} // namespace ant::stdlib::core
