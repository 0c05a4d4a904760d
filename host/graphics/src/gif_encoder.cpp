// The palette is known only at the end. Until then, what changes in each frame goes to a temporary
// file as runs of one colour, so memory does not grow with the length of the film.
#include "gif_encoder.hpp"

#include "base/error.hpp"
#include "host/owned.hpp"
#include "palette.hpp"

#include <cgif.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <exception>

namespace ant::host {
namespace {

/// A count of pixels in the top byte and their colour below it; or, if the top byte is 0, a count
/// of pixels that have not changed.
using PixelRun = std::uint32_t;
constexpr std::size_t longest_run = 255;

/// One of a GIF's 256 colours is left to mean "as in the frame before".
constexpr std::size_t palette_size = 255;
constexpr std::int64_t longest_delay = 0xffff;

/// Carries exceptions round libcgif, which is C.
struct Sink {
  const std::function<void(std::string_view)>& write;
  std::exception_ptr error;

  static int receive(void* context, const std::uint8_t* data, std::size_t size) {
    Sink& sink = *static_cast<Sink*>(context);
    try {
      sink.write({reinterpret_cast<const char*>(data), size});
      return 0;
    } catch (...) {
      sink.error = std::current_exception();
      return -1;
    }
  }

  void check(bool succeeded) const {
    if (error) {
      std::rethrow_exception(error);
    }
    if (!succeeded) {
      fail(ErrorCode::Fatal, "cannot encode the GIF");
    }
  }
};

void check_spool(bool succeeded) {
  if (!succeeded) {
    fail(ErrorCode::Fatal, "cannot keep the GIF's frames in a temporary file: {}",
         std::strerror(errno));
  }
}

class TwoPassGifEncoder final : public GifEncoder {
public:
  TwoPassGifEncoder() { check_spool(spool_ != nullptr); }

  void add(const Picture& frame, std::int64_t time) override {
    if (frames_.empty()) {
      shown_ = Picture(frame.size);
    }
    if (frame.pixels == shown_.pixels) {
      return;
    }
    find_changes(frame.pixels);
    check_spool(std::fwrite(runs_.data(), sizeof(PixelRun), runs_.size(), spool_.get()) ==
                runs_.size());
    frames_.push_back({time, runs_.size()});
    shown_.pixels = frame.pixels;
  }

  void finish(std::int64_t end_time, const std::function<void(std::string_view)>& write) override {
    check_spool(std::fseek(spool_.get(), 0, SEEK_SET) == 0);
    palette_.choose(palette_size);
    Sink sink{write};
    Owned<CGIF, cgif_close> gif(start_file(sink));
    sink.check(gif != nullptr);

    std::vector<std::uint8_t> indices(shown_.pixels.size());
    for (std::size_t i = 0; i < frames_.size(); ++i) {
      apply_changes(frames_[i], indices);
      const std::int64_t until = i + 1 < frames_.size() ? frames_[i + 1].time : end_time;
      for (std::int64_t left = until - frames_[i].time; left > 0; left -= longest_delay) {
        CGIF_FrameConfig config{};
        config.pImageData = indices.data();
        config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        config.delay = static_cast<std::uint16_t>(std::min(left, longest_delay));
        sink.check(cgif_addframe(gif.get(), &config) == CGIF_OK);
      }
    }
    sink.check(cgif_close(gif.release()) == CGIF_OK);
  }

private:
  struct Frame {
    std::int64_t time;
    std::size_t runs;
  };

  void find_changes(const std::vector<Pixel>& pixels) {
    runs_.clear();
    for (std::size_t at = 0; at < pixels.size();) {
      const std::size_t start = at;
      const Pixel pixel = pixels[at];
      if (pixel == shown_.pixels[at]) {
        const std::size_t limit = std::min<std::size_t>(pixels.size(), start + color_bits);
        while (at < limit && pixels[at] == shown_.pixels[at]) {
          ++at;
        }
        runs_.push_back(static_cast<PixelRun>(at - start));
      } else {
        const std::size_t limit = std::min(pixels.size(), start + longest_run);
        while (at < limit && pixels[at] == pixel) {
          ++at;
        }
        const auto length = static_cast<PixelRun>(at - start);
        runs_.push_back(length << 24U | (pixel & color_bits));
        palette_.count(pixel & color_bits, length);
      }
    }
  }

  void apply_changes(const Frame& frame, std::vector<std::uint8_t>& indices) {
    runs_.resize(frame.runs);
    check_spool(std::fread(runs_.data(), sizeof(PixelRun), runs_.size(), spool_.get()) ==
                runs_.size());
    std::uint8_t* at = indices.data();
    for (const PixelRun run : runs_) {
      const PixelRun length = run >> 24U;
      at = length == 0 ? at + run : std::fill_n(at, length, palette_.index_of(run & color_bits));
    }
  }

  CGIF* start_file(Sink& sink) const {
    std::vector<std::uint8_t> rgb;
    for (const Pixel color : palette_.colors()) {
      for (const unsigned shift : {16U, 8U, 0U}) {
        rgb.push_back(static_cast<std::uint8_t>(color >> shift));
      }
    }
    CGIF_Config config{};
    config.pGlobalPalette = rgb.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.colors().size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(shown_.size.width);
    config.height = static_cast<std::uint16_t>(shown_.size.height);
    config.pWriteFn = Sink::receive;
    config.pContext = &sink;
    return cgif_newgif(&config);
  }

  Owned<std::FILE, std::fclose> spool_{std::tmpfile()};
  std::vector<Frame> frames_;
  Picture shown_;
  std::vector<PixelRun> runs_;
  Palette palette_;
};

} // namespace

std::unique_ptr<GifEncoder> make_gif_encoder() {
  return std::make_unique<TwoPassGifEncoder>();
}

} // namespace ant::host
