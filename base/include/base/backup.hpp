// For a writer whose output must show under the file's own name as it goes, and so cannot use an
// AtomicFile: what the file held waits beside it, in case the disk has no room for what replaces
// it.
#pragma once

#include "base/descriptor.hpp"

#include <sys/types.h>

#include <memory>
#include <string>

namespace ant {

class Backup {
public:
  /// Moves a file aside, and leaves an empty one with its owner and permissions in its place.
  /// Gives null and changes nothing if there is nothing to lose, or if a new file could not pass
  /// for the old one: a device, a file with several names, or one in a folder that is not writable.
  /// Throws a RuntimeError if the disk has no room even for an empty file.
  static std::unique_ptr<Backup> take(const std::string& path);

  /// Deletes the old file, unless it has been restored.
  ~Backup();
  Backup(const Backup&) = delete;
  Backup& operator=(const Backup&) = delete;

  /// Puts the old file back, which takes no room, unless a third has taken its place meanwhile.
  void restore();

private:
  Backup() = default;

  Descriptor folder_; ///< Held open, as the folder may be renamed.
  std::string name_;
  std::string hidden_name_; ///< Empty unless the old file is there.
  ino_t successor_ = 0;
};

} // namespace ant
