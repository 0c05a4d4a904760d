#include "base/bundle.hpp"

#include "base/file.hpp"
#include "base/hasher.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <map>

namespace ant {
namespace {

constexpr const char* own_executable = "/proc/self/exe";
constexpr std::uint64_t end_mark = 0x656C'646E'7542'6E41;

struct Header {
  std::uint64_t name_size = 0;
  std::uint64_t size = 0;
  std::uint64_t checksum = 0;
};

struct Trailer {
  std::uint64_t start = 0;
  std::uint64_t mark = 0;
};

struct Entry {
  std::string_view bytes;
  std::uint64_t checksum = 0;
};

using Entries = std::map<std::string_view, Entry>;

template <typename Plain> std::string_view bytes_of(const Plain& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::string path_of(Shelf shelf, std::string_view name) {
  return fmt::format("{}/{}/{}", own_executable, static_cast<char>(shelf), normal_name(name));
}

std::uint64_t checksum_of(std::string_view path, std::string_view bytes) {
  return hash_bytes(bytes, hash_bytes(path));
}

/// The entries, mapped for the life of the process. Empty if there are none.
std::string_view map_entries() {
  const Descriptor executable(::open(own_executable, O_RDONLY | O_CLOEXEC));
  if (!executable) {
    return {};
  }
  const off_t end = ::lseek(executable.get(), -static_cast<off_t>(sizeof(Trailer)), SEEK_END);
  Trailer trailer;
  const bool is_bundle = ::read(executable.get(), &trailer, sizeof trailer) == sizeof trailer &&
                         trailer.mark == end_mark && trailer.start < std::uint64_t(end);
  const void* file =
      is_bundle ? ::mmap(nullptr, end, PROT_READ, MAP_PRIVATE, executable.get(), 0) : MAP_FAILED;
  return file != MAP_FAILED
             ? std::string_view(static_cast<const char*>(file), end).substr(trailer.start)
             : std::string_view();
}

/// Empty unless they fit together exactly.
Entries list_entries(std::string_view rest) {
  Entries entries;
  while (rest.size() >= sizeof(Header)) {
    Header header;
    std::memcpy(&header, rest.data(), sizeof header);
    rest.remove_prefix(sizeof header);
    if (header.name_size > rest.size() || header.size > rest.size() - header.name_size) {
      return {};
    }
    entries[rest.substr(0, header.name_size)] = {rest.substr(header.name_size, header.size),
                                                 header.checksum};
    rest.remove_prefix(header.name_size + header.size);
  }
  return rest.empty() ? entries : Entries();
}

const Entries& own_entries() {
  // Never destroyed: the JIT's thread may still be reading while the process exits.
  static const Entries& entries = *new Entries(list_entries(map_entries()));
  return entries;
}

} // namespace

BundleWriter::BundleWriter(AtomicFile& file, std::string_view executable)
    : file_(file), start_(executable.size()) {
  file_.write(executable);
}

void BundleWriter::add(Shelf shelf, std::string_view name, std::string_view bytes) {
  const std::string path = path_of(shelf, name);
  file_.write(bytes_of(Header{path.size(), bytes.size(), checksum_of(path, bytes)}));
  file_.write(path);
  file_.write(bytes);
}

void BundleWriter::finish() {
  file_.write(bytes_of(Trailer{start_, end_mark}));
}

std::string normal_name(std::string_view name) {
  return std::filesystem::path(name).lexically_normal();
}

std::optional<std::string> find_bundled(Shelf shelf, std::string_view name) {
  if (own_entries().empty()) {
    return std::nullopt;
  }
  std::string path = path_of(shelf, name);
  return own_entries().contains(path) ? std::optional(std::move(path)) : std::nullopt;
}

bool is_bundled(std::string_view path) {
  return path.starts_with(own_executable) && own_entries().contains(path);
}

std::string_view read_bundled(std::string_view path) {
  const Entry& entry = own_entries().at(path);
  if (checksum_of(path, entry.bytes) != entry.checksum) {
    fail(ErrorCode::Fatal, "this executable's copy of \"{}\" is damaged",
         path.substr(path_of(Shelf::Assets, "").size()));
  }
  return entry.bytes;
}

Descriptor open_bundled(std::string_view path) {
  const std::string_view bytes = read_bundled(path);
  Descriptor copy(::memfd_create("antbasic", MFD_CLOEXEC));
  if (!copy) {
    fail_on_file("open", path, errno);
  }
  write_all(copy.get(), bytes, path);
  ::lseek(copy.get(), 0, SEEK_SET);
  return copy;
}

} // namespace ant
