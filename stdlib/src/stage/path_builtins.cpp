// Splines and routes, as scripts meet them. Steering is a matter of properties.
#include "builtin_tables.hpp"
#include "path/routes.hpp"
#include "path/spline.hpp"
#include "run/simulation.hpp"
#include "stage/bound.hpp"

namespace ant::stdlib {
namespace {

std::string spline(std::span<const double> xs, std::span<const double> ys, double closed) {
  return path::spline(xs, ys, closed != 0);
}

std::string route_between(Simulation& run, TargetId map, double x1, double y1, double x2, double y2,
                          double diagonals) {
  return run.system<path::Routes>().find(run.stage, map, {{x1, y1}, {x2, y2}, diagonals != 0});
}

std::string route(Simulation& run, TargetId map, TargetId a, TargetId b, double diagonals) {
  const stage::Registry& registry = run.stage.registry();
  const stage::Bounds bounds(registry);
  const stage::Slot traveller = run.stage.slot_of(a);
  return run.system<path::Routes>().find(run.stage, map,
                                         {bounds.position(traveller),
                                          bounds.position(run.stage.slot_of(b)), diagonals != 0,
                                          registry.parent_axes(traveller)});
}

constexpr std::string_view path_topic = "Paths";

constexpr vm::Builtin path_table[] = {
    pure<spline>(
        "FUNCTION SPLINE$(x(), y(), closed = 0)", path_topic,
        "A path for DRAW that jumps to the first of some points and curves smoothly through the "
        "rest. If it is closed, it goes on round to the first.",
        "DIM x(2), y(2)\nx(1) = 90: y(1) = 60: x(2) = 180\nTARGET bee = CIRCLE(4)\n"
        "DRAW bee, SPLINE$(x(), y()) FOR 2"),
    reads<route>("FUNCTION ROUTE$(map AS TARGET, a AS TARGET, b AS TARGET, diagonals = -1)",
                 path_topic,
                 "A path for DRAW that takes a to b by a shortest way round the map's solid tiles, "
                 "or \"\" if there is none. The ends may also be points in the world.",
                 "TARGET map = TILEMAP(5, 5, 32)\nTILE(map, 1, 0) = 1\n"
                 "PRINT ROUTE$(map, 16, 16, 80, 16)"),
    reads<route_between>("FUNCTION ROUTE$(map AS TARGET, x1, y1, x2, y2, diagonals = -1)"),
};

} // namespace

BuiltinTable path_builtins() {
  return path_table;
}

} // namespace ant::stdlib
