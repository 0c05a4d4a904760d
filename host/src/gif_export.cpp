// A GIF counts time in hundredths of a second, and viewers stretch a delay of less than two. So a
// fast stage gives every second or third tick, and each frame's time is rounded on its own, which
// keeps errors from adding up.
#include "base/file.hpp"
#include "export.hpp"
#include "host/graphics_plugin.hpp"

namespace ant::host {
namespace {

constexpr std::int64_t units_per_second = 100;
constexpr std::int64_t shortest_delay = 2;
constexpr int highest_rate = units_per_second / shortest_delay;

std::int64_t time_of(std::int64_t number, int rate) {
  return (number * units_per_second + rate / 2) / rate;
}

bool is_sampled(const Frame& frame) {
  return frame.number % ((frame.rate + highest_rate - 1) / highest_rate) == 0;
}

class GifExport final : public Export {
public:
  explicit GifExport(const std::string& path) : file_(path) {}

  void add(const Frame& frame) override {
    if (is_sampled(frame)) {
      show(frame, time_of(frame.number, frame.rate));
    }
  }

  void finish(const Frame& last) override {
    // However the ticks fall, the film ends on the picture that the run ended on.
    if (!is_sampled(last)) {
      show(last, time_ + shortest_delay);
    }
    const std::int64_t end = std::max(time_ + shortest_delay, time_of(last.number + 1, last.rate));
    encoder_->finish(end, [this](std::string_view bytes) { file_.write(bytes); });
  }

  void commit() override { file_.commit(); }

private:
  void show(const Frame& frame, std::int64_t time) {
    time_ = time;
    encoder_->add(frame.in_film(), time);
  }

  AtomicFile file_;
  std::unique_ptr<GifEncoder> encoder_ = graphics_plugin().make_gif_encoder();
  std::int64_t time_ = 0;
};

} // namespace

std::unique_ptr<Export> gif_export(const std::string& path) {
  return std::make_unique<GifExport>(path);
}

} // namespace ant::host
