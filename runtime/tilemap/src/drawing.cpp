// Adds the tiles that are in sight to a draw list.
#include "map.hpp"

#include <algorithm>

namespace ant::tilemap {

namespace {

using stage::DrawItem;
using stage::DrawKind;
using stage::DrawList;
using stage::Extent;

Affine shift(Vec2 by) {
  return {.dx = by.x, .dy = by.y};
}

/// For a tile that has no image.
Rgb plain_color(std::uint32_t number) {
  constexpr Rgb colors[] = {0xc9584f, 0x8b95a7, 0x5fa85a, 0xb5793f, 0x4f86d1, 0xe3bf45,
                            0x9a6cc9, 0x49b3ad, 0xdd86a8, 0xe08a3c, 0xd9dde3};
  return colors[(number == '#' ? 1 : number) % std::size(colors)];
}

std::uint32_t frame_at(const Tileset& set, std::uint32_t id, std::int64_t milliseconds) {
  const TileInfo* info = set.info(id);
  if (info == nullptr || info->animation.empty() || info->animation.back().ends_at == 0) {
    return id;
  }
  const std::int64_t time = milliseconds % info->animation.back().ends_at;
  return std::ranges::upper_bound(info->animation, time, {}, &TileInfo::Frame::ends_at)->id;
}

/// What a tile shows.
struct Face {
  const Tileset* set = nullptr; ///< Null for a plain block.
  Cutout cutout;
};

Face face_of(const Art& art, std::uint32_t number, std::int64_t milliseconds) {
  const MapFile& file = art.file;
  const Tileset* set = file.tileset_of(number);
  const auto in_legend = std::ranges::find(file.legend, number);
  if (set == nullptr || art.images.empty() ||
      (!file.legend.empty() && in_legend == file.legend.end())) {
    return {};
  }
  const auto id = file.legend.empty() ? frame_at(*set, number - set->first, milliseconds)
                                      : static_cast<std::uint32_t>(in_legend - file.legend.begin());
  const bool has_sheet = set->sheet.image != Cutout::no_image;
  const Cutout cutout = set->cutout(id, has_sheet ? art.images[set->sheet.image].width : 0);
  if (cutout.image == Cutout::no_image || cutout.top >= art.images[cutout.image].height) {
    return {};
  }
  return {set, cutout};
}

/// `item` has all but its picture.
void add_picture(const Art& art, const Cutout& cutout, DrawItem item, DrawList& list) {
  item.kind = DrawKind::Cutout;
  item.size = cutout.size;
  item.image = art.images[cutout.image].id;
  item.first = static_cast<std::uint32_t>(list.tiles.size());
  list.tiles.push_back({cutout.left, cutout.top, cutout.transparent});
  list.items.push_back(item);
}

void add_block(Size size, Rgb color, DrawItem item, DrawList& list) {
  item.kind = DrawKind::Block;
  item.size = size;
  item.color = tinted(color, item.color);
  list.items.push_back(item);
}

class MapPainter {
public:
  MapPainter(const Map& map, std::int64_t milliseconds, const DrawItem& whole, DrawList& list)
      : map_(map), art_(*map.art), file_(art_.file), milliseconds_(milliseconds), whole_(whole),
        list_(list) {
    whole_.transform = whole.transform * Affine{.xx = whole.size.width / file_.size().width,
                                                .yy = whole.size.height / file_.size().height};
  }

  void paint() {
    if (!std::isnormal(whole_.transform.determinant())) {
      return;
    }
    const Affine to_map = whole_.transform.inverse();
    const Vec2 stage{list_.width + 0.0, list_.height + 0.0};
    const Vec2 corners[] = {to_map.apply({}), to_map.apply({stage.x, 0}), to_map.apply(stage),
                            to_map.apply({0, stage.y})};
    in_sight_ = stage::extent_of(corners);
    if (file_.background) {
      add_block(file_.size(), *file_.background, whole_, list_);
    }
    auto image = file_.image_layers.begin();
    for (std::size_t at = 0; at <= file_.layers.size(); ++at) {
      for (; image != file_.image_layers.end() && image->under == at; ++image) {
        paint_image(*image);
      }
      if (at < file_.layers.size()) {
        paint_tiles(file_.layers[at].look, map_.layers[at].cells);
      }
    }
  }

private:
  /// A layer's share of the picture.
  struct Sheet {
    DrawItem item;
    Extent in_sight; ///< In the layer's own pixels.
  };

  /// Empty if it does not show. `origin` is where the layer starts, before its offset.
  [[nodiscard]] std::optional<Sheet> sheet_for(const Look& look, Vec2 origin) const {
    const Vec2 travel =
        (in_sight_.low + in_sight_.high) / 2 + file_.corner() - file_.parallax_origin;
    const Vec2 offset = origin + look.offset +
                        Vec2{travel.x * (1 - look.parallax.x), travel.y * (1 - look.parallax.y)};
    Sheet sheet{whole_, {in_sight_.low - offset, in_sight_.high - offset}};
    sheet.item.transform = whole_.transform * shift(offset);
    sheet.item.color = tinted(whole_.color, look.tint);
    sheet.item.alpha *= static_cast<float>(look.opacity);
    sheet.item.z += look.z;
    return look.visible && sheet.item.alpha > 0 ? std::optional(sheet) : std::nullopt;
  }

  void paint_image(const ImageLayer& layer) {
    const std::optional<Sheet> sheet = sheet_for(layer.look, -file_.corner());
    if (!sheet || art_.images.empty()) {
      return;
    }
    Cutout picture = layer.picture;
    picture.size.width = art_.images[picture.image].width;
    picture.size.height = art_.images[picture.image].height;
    // Where the first copy in sight starts, and how many there are: no more than one to a pixel.
    const auto copies = [](bool repeats, double low, double high, double size, int pixels) {
      const double first = repeats ? std::floor(low / size) * size : 0;
      const double count = repeats ? std::ceil((high - first) / size) : 1;
      return std::pair(first, count < pixels + 2 ? static_cast<int>(count) : pixels + 2);
    };
    const auto& [low, high] = sheet->in_sight;
    const auto [left, columns] =
        copies(layer.repeats_across, low.x, high.x, picture.size.width, list_.width);
    const auto [top, rows] =
        copies(layer.repeats_down, low.y, high.y, picture.size.height, list_.height);
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        DrawItem item = sheet->item;
        item.transform = item.transform * shift({left + column * picture.size.width,
                                                 top + row * picture.size.height});
        add_picture(art_, picture, item, list_);
      }
    }
  }

  /// Turned tiles have soft edges, which would let what is behind show between them. This makes a
  /// cell half a pixel larger all round.
  [[nodiscard]] Affine overlap_if_turned() const {
    const Affine& map = whole_.transform;
    if (map.xx * map.xy == 0 && map.yx * map.yy == 0) {
      return {};
    }
    const Vec2 pixel{std::min(1 / length({map.xx, map.yx}), file_.cell.width),
                     std::min(1 / length({map.xy, map.yy}), file_.cell.height)};
    return shift(pixel / -2) *
           Affine{.xx = 1 + pixel.x / file_.cell.width, .yy = 1 + pixel.y / file_.cell.height};
  }

  void paint_tiles(const Look& look, const stage::Cells& cells) {
    const std::optional<Sheet> sheet = sheet_for(look, {});
    if (!sheet) {
      return;
    }
    const Size cell = file_.cell;
    const auto [low, high] = sheet->in_sight.grown(art_.overhang);
    const stage::CellRange range = cells.range(low.x / cell.width, low.y / cell.height,
                                               high.x / cell.width, high.y / cell.height);
    // Seen from so far that tiles are smaller than pixels, one tile stands for a square of them.
    const double pixels = std::abs(whole_.transform.determinant()) * cell.width * cell.height;
    const int stride = static_cast<int>(std::clamp<double>(1 / std::sqrt(pixels), 1, max_side));
    const Affine spread = Affine{.xx = stride + 0.0, .yy = stride + 0.0} * overlap_if_turned();
    const int left = range.left / stride;
    const int top = range.top / stride;
    const int columns = range.empty() ? 0 : (range.right - 1) / stride + 1 - left;
    const int rows = range.empty() ? 0 : (range.bottom - 1) / stride + 1 - top;
    for (int down = 0; down < rows; ++down) {
      const int row = (top + (file_.drawn_upward ? rows - 1 - down : down)) * stride;
      for (int across = 0; across < columns; ++across) {
        const int column = (left + (file_.drawn_leftward ? columns - 1 - across : across)) * stride;
        if (const Tile tile = cells.at(column, row); tile != 0) {
          DrawItem item = sheet->item;
          item.transform =
              item.transform * shift({column * cell.width, row * cell.height}) * spread;
          paint_tile(tile, item);
        }
      }
    }
  }

  void paint_tile(Tile tile, DrawItem& item) {
    const Face face = face_of(art_, stage::number_of(tile), milliseconds_);
    if (face.set == nullptr) {
      add_block(file_.cell, plain_color(stage::number_of(tile)), item, list_);
    } else {
      item.transform = item.transform * face.set->place(face.cutout.size, tile, file_.cell);
      add_picture(art_, face.cutout, item, list_);
    }
  }

  const Map& map_;
  const Art& art_;
  const MapFile& file_;
  std::int64_t milliseconds_;
  DrawItem whole_; ///< Its transform starts from the map's pixels.
  DrawList& list_;
  Extent in_sight_;
};

} // namespace

double overhang_of(const MapFile& file) {
  double most = 0;
  for (const Tileset& set : file.tilesets) {
    const auto include = [&](Size size) {
      most = std::max(most, std::max(size.width, size.height) -
                                std::min(file.cell.width, file.cell.height) +
                                std::max(std::abs(set.offset.x), std::abs(set.offset.y)));
    };
    include(set.fit == Tileset::Fit::None ? set.sheet.size : file.cell);
    for (const auto& [id, info] : set.tiles) {
      include(info.cutout && set.fit == Tileset::Fit::None ? info.cutout->size : file.cell);
    }
  }
  return most;
}

void draw_map(const Map& map, std::int64_t milliseconds, const DrawItem& whole, DrawList& list) {
  MapPainter(map, milliseconds, whole, list).paint();
}

void draw_tile_object(const Art& art, std::uint32_t number, std::int64_t milliseconds,
                      const DrawItem& whole, DrawList& list) {
  const Face face = face_of(art, number, milliseconds);
  if (face.set != nullptr) {
    DrawItem item = whole;
    item.transform = whole.transform * Affine{.xx = whole.size.width / face.cutout.size.width,
                                              .yy = whole.size.height / face.cutout.size.height};
    add_picture(art, face.cutout, item, list);
  } else if (number != 0) {
    add_block(whole.size, plain_color(number), whole, list);
  }
}

} // namespace ant::tilemap
