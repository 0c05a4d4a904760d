#include "host/exporter.hpp"

#include "audio/audio.hpp"
#include "base/error.hpp"
#include "export.hpp"
#include "host/graphics.hpp"
#include "host/letterbox.hpp"
#include "host/sound.hpp"
#include "host/soundtrack.hpp"
#include "stage/stage.hpp"

namespace ant::host {

Exporter::Exporter(const ExportOptions& options, double scale, Graphics& graphics, Sound& sound)
    : graphics_(graphics), sound_(sound), scale_(scale), keeps_soundtrack_(!options.wav.empty()) {
  if (keeps_soundtrack_ || !options.video.empty()) {
    soundtrack_ = std::make_unique<Soundtrack>(keeps_soundtrack_ ? options.wav : options.video,
                                               !keeps_soundtrack_);
  }
  if (!options.png.empty()) {
    exports_.push_back(png_export(options.png));
  }
  if (!options.gif.empty()) {
    exports_.push_back(gif_export(options.gif));
  }
  if (!options.video.empty()) {
    exports_.push_back(video_export(options.video, *soundtrack_));
  }
  if (soundtrack_) {
    sound.use_soundtrack(soundtrack_.get());
  }
}

Exporter::~Exporter() = default;

void Exporter::add(const stage::Stage& stage) {
  if (frames_ == 0) {
    film_size_ = size_for(stage);
    film_rate_ = stage.settings().rate;
  }
  ++frames_;
  hear(stage);
  const Frame frame = latest_frame(stage);
  for (const auto& file : exports_) {
    file->add(frame);
  }
}

void Exporter::hear(const stage::Stage& stage) {
  if (soundtrack_) {
    soundtrack_->hear(stage.system<audio::Audio>());
  }
}

void Exporter::finish(const stage::Stage& stage, std::optional<std::int64_t> spare_ticks) {
  if (soundtrack_) {
    const auto samples_in = [&](std::int64_t ticks) {
      return std::min(ticks, audio::endless / audio::sample_rate) * audio::sample_rate / film_rate_;
    };
    soundtrack_->finish(samples_in(frames_), samples_in(spare_ticks.value_or(audio::endless)));
  }
  const Frame last = latest_frame(stage);
  for (const auto& file : exports_) {
    file->finish(last);
  }
  for (const auto& file : exports_) {
    file->commit();
  }
  if (keeps_soundtrack_) {
    soundtrack_->commit();
  }
  // The process may end without destructors, and a video's soundtrack is a file to remove.
  sound_.use_soundtrack(nullptr);
  exports_.clear();
  soundtrack_.reset();
}

Frame Exporter::latest_frame(const stage::Stage& stage) {
  return {frames_ - 1, film_rate_,
          [this, &stage]() -> const Picture& { return draw(stage, film_size_); },
          [this, &stage]() -> const Picture& { return draw(stage, size_for(stage)); }};
}

const Picture& Exporter::draw(const stage::Stage& stage, Extent size) {
  if (scene_.look(stage) || picture_.size != size) {
    picture_.resize(size);
    graphics_.render(scene_.list(), picture_);
  }
  return picture_;
}

Extent Exporter::size_for(const stage::Stage& stage) const {
  const Extent size{stage.settings().width, stage.settings().height};
  if (!within_picture_limits(size.width * scale_, size.height * scale_)) {
    fail(ErrorCode::Fatal,
         "cannot export {:.0f} by {:.0f} pixels: the limit is {} a side and {} in all; use a "
         "smaller --scale",
         size.width * scale_, size.height * scale_, max_picture_side, max_picture_pixels);
  }
  return scaled(size, scale_);
}

} // namespace ant::host
