// Sends raw frames to ffmpeg, which picks the format and codec by the file's extension. If the run
// made any sound, a second ffmpeg copies that film and adds it.
#include "base/file.hpp"
#include "base/text.hpp"
#include "child.hpp"
#include "export.hpp"
#include "host/soundtrack.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <utility>

namespace ant::host {
namespace {

/// Players expect an even size and 4:2:0 BT.709, and guess wrongly unless the file says so.
constexpr const char* playable_anywhere =
    "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";

/// Seconds for which sound may outlast the last frame.
constexpr double longest_ring = 2;

/// Looks without running it: ffmpeg takes a tenth of a second to start.
bool is_on_path(std::string_view program) {
  const char* variable = std::getenv("PATH");
  const std::string path = fmt::format("{}:", variable != nullptr ? variable : "/bin:/usr/bin");
  for (std::size_t start = 0; start < path.size();) {
    const std::size_t end = path.find(':', start);
    const std::string folder = end > start ? path.substr(start, end - start) : ".";
    if (access(fmt::format("{}/{}", folder, program).c_str(), X_OK) == 0) {
      return true;
    }
    start = end + 1;
  }
  return false;
}

class VideoExport final : public Export {
public:
  VideoExport(const std::string& path, const Soundtrack& soundtrack)
      : path_(path), soundtrack_(soundtrack), file_(std::make_unique<AtomicFile>(path)) {
    if (!is_on_path("ffmpeg")) {
      fail(ErrorCode::Fatal, "--video needs ffmpeg, which is not on the PATH: install it (on "
                             "Debian, apt install ffmpeg), or use --gif");
    }
  }

  void add(const Frame& frame) override {
    const Picture& picture = frame.in_film();
    if (!ffmpeg_) {
      ffmpeg_ = std::make_unique<Child>(command(picture.size, frame.rate));
    }
    if (!ffmpeg_->send({reinterpret_cast<const char*>(picture.pixels.data()), picture.bytes()})) {
      ffmpeg_->wait();
      report_failure();
    }
  }

  void finish(const Frame& last) override {
    await_ffmpeg();
    if (soundtrack_.was_heard()) {
      add_sound(static_cast<double>(last.number + 1) / last.rate + longest_ring);
    }
  }

  void commit() override { file_->commit(); }

private:
  void await_ffmpeg() {
    if (!ffmpeg_->wait()) {
      report_failure();
    }
    report_lost_output();
  }

  /// ffmpeg tells of a failure to write the last of a file, but ends as if all were well.
  void report_lost_output() const {
    const std::string said = ffmpeg_->output();
    for (const int error : {ENOSPC, EDQUOT, EFBIG, EIO, EPIPE}) {
      if (said.contains(fmt::format(": {}\n", std::strerror(error)))) {
        fail_on_file("write", path_, error);
      }
    }
  }

  void add_sound(double most_seconds) {
    for (const std::string& part : {file_->temporary_path(), soundtrack_.temporary_path()}) {
      if (!std::filesystem::is_regular_file(part)) {
        fail(ErrorCode::Fatal, "a video with sound is read back, so \"{}\" must be a plain file",
             part);
      }
    }
    const std::unique_ptr<AtomicFile> silent =
        std::exchange(file_, std::make_unique<AtomicFile>(path_));
    // clang-format off
    ffmpeg_ = std::make_unique<Child>(std::vector<std::string>{
        "ffmpeg", "-loglevel", "error", "-y", "-i", "file:" + silent->temporary_path(),
        "-f", "wav", "-t", fmt::format("{:.6f}", most_seconds),
        "-i", "file:" + soundtrack_.temporary_path(),
        "-c:v", "copy", "-b:a", "192k", "file:" + file_->temporary_path()});
    // clang-format on
    await_ffmpeg();
  }

  [[nodiscard]] std::vector<std::string> command(Extent size, int rate) const {
    // "file:" keeps ffmpeg from reading the name as an option or an address.
    // clang-format off
    return {"ffmpeg", "-loglevel", "error", "-y",
            "-f", "rawvideo", "-pixel_format", "bgr0", "-framerate", std::to_string(rate),
            "-video_size", fmt::format("{}x{}", size.width, size.height), "-i", "pipe:0",
            "-vf", playable_anywhere, "-crf", "18", "file:" + file_->temporary_path()};
    // clang-format on
  }

  [[noreturn]] void report_failure() const {
    report_lost_output();
    std::string said = ffmpeg_->output();
    said.resize(std::min(said.size(), said.find('\n')));
    // Its messages start with the name and address of whichever part of it is speaking.
    if (const std::size_t end = said.find("] ");
        said.starts_with('[') && end != std::string::npos) {
      said.erase(0, end + 2);
    }
    const std::string temporary = "file:" + file_->temporary_path();
    if (const std::size_t at = said.find(temporary); at != std::string::npos) {
      said.replace(at, temporary.size(), path_);
    }
    fail(ErrorCode::Fatal, "ffmpeg could not write \"{}\": {}", path_,
         said.empty() ? "it stopped without saying why" : trim(said));
  }

  std::string path_;
  const Soundtrack& soundtrack_;
  std::unique_ptr<AtomicFile> file_;
  /// After the file, so that it has stopped writing by the time an unfinished file is removed.
  std::unique_ptr<Child> ffmpeg_;
};

} // namespace

std::unique_ptr<Export> video_export(const std::string& path, const Soundtrack& soundtrack) {
  return std::make_unique<VideoExport>(path, soundtrack);
}

} // namespace ant::host
