#include "host/exporter.hpp"

#include "base/error.hpp"
#include "export.hpp"
#include "host/graphics.hpp"
#include "host/letterbox.hpp"
#include "stage/stage.hpp"

namespace ant::host {

Exporter::Exporter(const ExportOptions& options, double scale, Graphics& graphics)
    : graphics_(graphics), scale_(scale) {
  if (!options.png.empty()) {
    exports_.push_back(png_export(options.png));
  }
  if (!options.gif.empty()) {
    exports_.push_back(gif_export(options.gif));
  }
  if (!options.video.empty()) {
    exports_.push_back(video_export(options.video));
  }
}

Exporter::~Exporter() = default;

void Exporter::add(const stage::Stage& stage) {
  if (frames_ == 0) {
    film_size_ = size_for(stage);
    film_rate_ = stage.settings().rate;
  }
  ++frames_;
  const Frame frame = latest_frame(stage);
  for (const auto& file : exports_) {
    file->add(frame);
  }
}

void Exporter::finish(const stage::Stage& stage) {
  const Frame last = latest_frame(stage);
  for (const auto& file : exports_) {
    file->finish(last);
  }
  for (const auto& file : exports_) {
    file->commit();
  }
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
