#include "base/error.hpp"
#include "host/graphics_plugin.hpp"
#include "testing.hpp"

#include <cmath>
#include <cstdio>
#include <set>

#include <jpeglib.h>
#include <png.h>

using namespace ant;
using namespace ant::host;
using stage::DrawItem;
using stage::DrawKind;
using stage::SharedText;

namespace {

constexpr Pixel black = 0xff000000;
constexpr Pixel white = 0xffffffff;
constexpr Pixel red = 0xffff0000;
constexpr Pixel green = 0xff00ff00;
constexpr Pixel blue = 0xff0000ff;

Affine at(double x, double y, double degrees = 0, double scale_x = 1, double scale_y = 1) {
  const maths::SineCosine turn = maths::sincos_degrees(degrees);
  return stage::Placement{{x, y}, degrees, turn.cosine, turn.sine, scale_x, scale_y}.affine();
}

std::string png_of(Extent size, const std::vector<std::uint32_t>& pixels) {
  png_image image{.version = PNG_IMAGE_VERSION, .format = PNG_FORMAT_BGRA};
  image.width = size.width;
  image.height = size.height;
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(length, '\0');
  png_image_write_to_memory(&image, bytes.data(), &length, 0, pixels.data(), 0, nullptr);
  return bytes.substr(0, length);
}

/// 32 by 16 as stored: white in its top left 8 by 8 pixels, and otherwise black.
std::string jpeg_with_orientation(unsigned char orientation) {
  jpeg_compress_struct state{};
  jpeg_error_mgr errors{};
  state.err = jpeg_std_error(&errors);
  jpeg_create_compress(&state);
  unsigned char* data = nullptr;
  unsigned long length = 0;
  jpeg_mem_dest(&state, &data, &length);
  state.image_width = 32;
  state.image_height = 16;
  state.input_components = 1;
  state.in_color_space = JCS_GRAYSCALE;
  jpeg_set_defaults(&state);
  jpeg_start_compress(&state, TRUE);
  const unsigned char exif[] = {'E', 'x', 'i', 'f',  0, 0, 'M', 'M', 0, 42, 0, 0,           0, 8,
                                0,   1,   1,   0x12, 0, 3, 0,   0,   0, 1,  0, orientation, 0, 0};
  jpeg_write_marker(&state, JPEG_APP0 + 1, exif, sizeof exif);
  for (int y = 0; y < 16; ++y) {
    unsigned char row[32]{};
    std::fill_n(row, y < 8 ? 8 : 0, 255);
    unsigned char* rows = row;
    jpeg_write_scanlines(&state, &rows, 1);
  }
  jpeg_finish_compress(&state);
  std::string bytes(reinterpret_cast<char*>(data), length);
  jpeg_destroy_compress(&state);
  std::free(data);
  return bytes;
}

struct Scene {
  std::unique_ptr<Renderer> renderer = graphics_plugin().make_renderer();
  stage::Backdrop backdrop;
  stage::DrawList list{.width = 100, .height = 100, .backdrop = &backdrop};
  Picture picture{{100, 100}};

  void draw(std::vector<DrawItem> items) {
    list.items = std::move(items);
    renderer->render(list, picture);
  }
  [[nodiscard]] Pixel pixel(int x, int y) const { return picture.row(y)[x]; }

  /// How many pixels' worth of white there is in an area.
  [[nodiscard]] double ink(int left = 0, int right = 1000) const {
    double total = 0;
    for (int y = 0; y < picture.size.height; ++y) {
      for (int x = left; x < std::min(right, picture.size.width); ++x) {
        total += (pixel(x, y) & 0xffU) / 255.0;
      }
    }
    return total;
  }

  DrawItem sprite(Extent size, const std::vector<std::uint32_t>& pixels, const Affine& map) const {
    return {.transform = map,
            .size = {size.width + 0.0, size.height + 0.0},
            .kind = DrawKind::Sprite,
            .image = renderer->add_image("a.png", png_of(size, pixels)).id};
  }

  DrawItem text(const stage::DrawText& words, const Affine& map) {
    list.texts = {words};
    return {.transform = map, .size = renderer->measure(words), .kind = DrawKind::Text, .count = 1};
  }

  [[nodiscard]] stage::Size measure(std::string_view words, double wrap = 0) const {
    return renderer->measure({SharedText(words), 0, 20, wrap});
  }

  [[nodiscard]] std::string refusal_of(std::string_view bytes) const {
    try {
      renderer->add_image("bad.png", bytes);
    } catch (const RuntimeError& error) {
      return error.what();
    }
    return "";
  }
};

bool near(double value, double wanted, double share) {
  return std::abs(value - wanted) <= wanted * share;
}

} // namespace

TEST_CASE_METHOD(Scene, "a shape covers its own area, wherever it lies and however it is turned") {
  list.points = {{0, 0}, {30, 0}, {15, 10}, {30, 20}, {0, 20}};
  const DrawItem solid = sprite({30, 20}, std::vector(600, white), {});
  for (const double degrees : {0.0, 17.0, 90.0, 200.5}) {
    for (const double stretch : {1.0, -1.0, 1.5}) {
      const Affine map = at(50.3, 49.6, degrees, stretch) * at(-15, -10);
      const double area = 600 * std::abs(stretch);
      CAPTURE(degrees, stretch);
      draw({{map, {30, 20}, DrawKind::Box}});
      CHECK(near(ink(), area, 0.005));
      draw({{map, {30, 30}, DrawKind::Circle}});
      CHECK(near(ink(), area * 1.5 * maths::pi / 4, 0.01));
      draw({{.transform = map, .size = {30, 20}, .kind = DrawKind::Polygon, .count = 5}});
      CHECK(near(ink(), area * 0.75, 0.005));
      draw({{.transform = map, .size = solid.size, .kind = solid.kind, .image = solid.image}});
      CHECK(near(ink(), area, 0.01));
    }
  }
}

TEST_CASE_METHOD(Scene, "a polygon with too many corners is thinned out, and keeps its shape") {
  constexpr std::uint32_t corners = 100'000;
  for (std::uint32_t corner = 0; corner < corners; ++corner) {
    const maths::SineCosine angle = maths::sincos_degrees(360.0 * corner / corners);
    list.points.push_back({40 + 40 * angle.cosine, 40 + 40 * angle.sine});
  }
  draw({{.transform = at(10, 10), .size = {80, 80}, .kind = DrawKind::Polygon, .count = corners}});
  CHECK(near(ink(), 1600 * maths::pi, 0.005));
}

TEST_CASE_METHOD(Scene, "edges are antialiased, and later items are blended over earlier ones") {
  draw({{at(10.5, 10), {10, 10}, DrawKind::Box, 0xff0000},
        {at(15, 15), {10, 10}, DrawKind::Box, 0x0000ff, 0.5}});
  CHECK(pixel(9, 12) == black);
  CHECK(pixel(10, 12) == 0xff7f0000);
  CHECK(pixel(11, 12) == red);
  CHECK(pixel(17, 17) == 0xff80007f);
}

TEST_CASE_METHOD(Scene, "shapes far larger than the picture, or far outside it, are safe") {
  list.points = {{0, 0}, {2, 0}, {2, 2}, {0, 2}};
  DrawItem item = sprite({2, 2}, std::vector(4, white), {});
  list.texts = {{SharedText("W"), 0, 2}};
  for (const DrawKind kind :
       {DrawKind::Box, DrawKind::Circle, DrawKind::Polygon, DrawKind::Sprite, DrawKind::Text}) {
    item.kind = kind;
    item.count = 4;
    for (const double degrees : {0.0, 30.0}) {
      CAPTURE(kind, degrees);
      item.transform = at(50, 50, degrees, 1e9, 1e9) * at(-1, -1);
      draw({item});
      CHECK((kind == DrawKind::Text || ink() == 10000));
      for (const double extreme : {1e-300, 1e-20, 1e20, 1e150, 1e308}) {
        item.transform = at(50, 50, degrees, extreme, 1 / extreme);
        draw({item});
        item.transform = at(-1e6 * extreme - 9, 50, degrees, 2, 2);
        draw({item});
        CHECK(ink() == 0);
      }
    }
  }
}

TEST_CASE_METHOD(Scene, "the stage is letterboxed, and nothing is drawn on the bars") {
  picture.resize({400, 200});
  list.background = 0x00ff00;
  draw({{at(-50, 0), {100, 50}, DrawKind::Box, 0xff0000}});
  CHECK(pixel(99, 0) == black);
  CHECK(pixel(100, 0) == red);
  CHECK(pixel(199, 99) == red);
  CHECK(pixel(200, 99) == green);
  CHECK(pixel(300, 199) == black);
}

TEST_CASE_METHOD(Scene, "a sprite is copied exactly, flipped, tinted and enlarged crisply") {
  DrawItem item = sprite({3, 1}, {red, 0x00ffffff, white}, at(10.2, 20));
  list.background = 0x0000ff;
  draw({item});
  CHECK(std::vector{pixel(10, 20), pixel(11, 20), pixel(12, 20)} == std::vector{red, blue, white});
  item.transform = at(13, 20, 0, -1);
  item.color = 0x00ff00;
  draw({item});
  CHECK(std::vector{pixel(10, 20), pixel(11, 20), pixel(12, 20)} ==
        std::vector{green, blue, black});
  item.color = 0xffffff;
  for (const double degrees : {0, 90}) {
    item.transform = at(20, 20, degrees, 4, 4);
    draw({item});
    CHECK(std::set(picture.pixels.begin(), picture.pixels.end()) == std::set{red, blue, white});
  }
}

TEST_CASE_METHOD(Scene, "frames of a sheet wrap round, and do not bleed into each other") {
  DrawItem item = sprite({2, 2}, {red, green, blue, white}, at(10, 10, 30, 20, 20));
  item.size = {1, 1};
  for (const auto& [frame, color] : {std::pair{1, green}, {2, blue}, {4, red}, {-3, green}}) {
    item.frame = frame;
    draw({item});
    Pixel all = 0;
    for (const Pixel each : picture.pixels) {
      all |= each;
    }
    CHECK(all == color);
  }
}

TEST_CASE_METHOD(Scene, "a sprite that is made much smaller is averaged") {
  std::vector<std::uint32_t> stripes(64 * 64, black);
  for (std::size_t i = 0; i < stripes.size(); i += 8) {
    stripes[i] = white;
  }
  draw({sprite({64, 64}, stripes, at(0, 0, 0, 0.125, 0.125))});
  CHECK(near(ink(), 8, 0.05));
}

TEST_CASE_METHOD(Scene, "tiles leave no seams at any scale") {
  const DrawItem tile = sprite({10, 10}, std::vector(100, white), {});
  std::vector<DrawItem> tiles(121, tile);
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    const std::size_t row = i / 11;
    tiles[i].transform =
        at(static_cast<double>(i % 11) * 10 - 3.3, static_cast<double>(row) * 10 - 0.5);
  }
  picture.resize({137, 137});
  draw(tiles);
  CHECK(ink() == 137 * 137);
}

TEST_CASE_METHOD(Scene, "a JPEG is turned the way its camera says") {
  // For each orientation, the corner in which the stored top left belongs.
  constexpr bool on_right[] = {false, true, true, false, false, true, true, false};
  constexpr bool at_bottom[] = {false, false, true, true, false, false, true, true};
  for (unsigned char i = 0; i < 8; ++i) {
    const stage::ImageInfo info = renderer->add_image("a.jpg", jpeg_with_orientation(i + 1));
    CHECK(info.width == (i < 4 ? 32 : 16));
    draw({{.size = {info.width + 0.0, info.height + 0.0},
           .kind = DrawKind::Sprite,
           .image = info.id}});
    CHECK((pixel(on_right[i] ? info.width - 1 : 0, at_bottom[i] ? info.height - 1 : 0) & 0xffU) >
          240);
  }
}

TEST_CASE_METHOD(Scene,
                 "an image that is cut short, too large or of another kind is refused by name") {
  const std::string png = png_of({8, 8}, std::vector(64, red));
  const std::string jpeg = jpeg_with_orientation(1);
  for (const std::string& bytes : {png.substr(0, 20), png.substr(0, png.size() - 24),
                                   jpeg.substr(0, 30), jpeg.substr(0, jpeg.size() - 6)}) {
    CHECK(refusal_of(bytes).starts_with("cannot use the image \"bad.png\": it is damaged"));
  }
  CHECK(refusal_of("GIF89a").ends_with("not a PNG or JPEG file"));
  CHECK(refusal_of(png_of({16385, 1}, std::vector(16385, red))).contains("16385 by 1"));
  CHECK_THROWS_AS(renderer->add_font("bad.ttf", png), RuntimeError);
}

TEST_CASE_METHOD(Scene, "text is measured in unhinted font units") {
  // In DejaVu Sans, of 2048 units to the em, H is 1540 wide and a line is 2384 high.
  CHECK(measure("HH").width == 20 * 3080 / 2048.0);
  CHECK(measure("HH").height == 20 * 2384 / 2048.0);
  CHECK(measure("AV").width < measure("A").width + measure("V").width);
  CHECK(measure("e\u0301").width == measure("é").width);
  CHECK(measure("HH\r\nH\n").height == 3 * measure("").height);
  CHECK(measure("HH\r\nH\n").width == measure("HH").width);
}

TEST_CASE_METHOD(Scene, "text wraps at spaces, and within a word only if it must") {
  const double line = measure("").height;
  const double two_words = measure("HH HH").width;
  CHECK(measure("HH HH", two_words).height == line);
  CHECK(measure("HH HH   HH HH", two_words).height == 2 * line);
  CHECK(measure("HH HH", two_words - 1).height == 2 * line);
  CHECK(measure("HHHHH", 31).height == 3 * line);
  CHECK(measure("H", 70).width == 70);
}

TEST_CASE_METHOD(Scene, "text is aligned in its box, and read in its own direction") {
  draw({text({SharedText("H"), 0, 20, 100, stage::Align::Right}, {})});
  const double letter = ink();
  CHECK(letter > 50);
  CHECK(ink(84) == letter);
  draw({text({SharedText("H"), 0, 20, 100, stage::Align::Center}, {})});
  CHECK(near(ink(50), letter / 2, 0.1));
  draw({text({SharedText("H"), 0, 20}, at(50, 50, 33))});
  CHECK(near(ink(), letter, 0.02));
  // The first of these Hebrew letters is the larger.
  draw({text({SharedText("\u05dd\u05d9"), 0, 40}, {})});
  CHECK(ink(0, 9) < ink(9, 18));
}

TEST_CASE_METHOD(Scene, "a trail of short strokes looks like one long stroke") {
  backdrop.add({10, 10, 90, 50, 3});
  draw({});
  const double whole = ink();
  CHECK(near(whole, std::hypot(80, 40) * 3 + maths::pi * 2.25, 0.01));
  backdrop.clear();
  for (int i = 0; i < 80; ++i) {
    const auto along = static_cast<float>(i);
    backdrop.add({10 + along, 10 + along / 2, 11 + along, 10.5F + along / 2, 3});
    draw({});
  }
  CHECK(near(ink(), whole, 0.01));
}

TEST_CASE_METHOD(Scene, "strokes are crisp, lie under targets, and go when the run is rewound") {
  backdrop.add({10, 10, 20, 10, 1, 0xff0000});
  const stage::Backdrop earlier = backdrop;
  backdrop.add({15, 5, 15, 15, 1, 0x00ff00});
  draw({{at(18, 0), {1, 50}, DrawKind::Box}});
  CHECK(std::vector{pixel(12, 9), pixel(12, 10), pixel(15, 10), pixel(18, 10)} ==
        std::vector{black, red, green, white});
  backdrop = earlier;
  backdrop.add({50, 50, 60, 60, 1, 0x00ff00});
  draw({});
  CHECK(pixel(15, 10) == red);
}

TEST_CASE_METHOD(Scene,
                 "a particle covers its area, and glowing ones add up to no more than white") {
  list.particles = {{20.3F, 24.6F, 10, 0.5F}};
  draw({{.transform = at(0, 0, 0, 2, 2), .kind = DrawKind::Particles, .count = 1}});
  CHECK(near(ink(), maths::pi * 100 / 2, 0.02));

  list.particles.assign(40, {99.5F, 50.5F, 8, 1, 0x401000});
  draw({{.kind = DrawKind::Particles, .count = 2, .glows = true}});
  CHECK(pixel(99, 50) == 0xff802000);
  draw({{.kind = DrawKind::Particles, .count = 40, .glows = true}});
  CHECK(pixel(99, 50) == 0xffffff00);
  CHECK(pixel(0, 51) == black);
}
