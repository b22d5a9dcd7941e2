#include "sdl/solitile/art/pictures/pictures.hpp"

namespace solitile::art::pictures {
namespace {

Shape heart_shape() { return symmetric("M0 -24 C6 -50 45 -52 45 -17 C45 10 14 26 0 50"); }

void heart(Pen& pen) {
  pen.solid(heart_shape(), red);
  pen.gleam("M-35 -15 Q-35 -31 -21 -32", 6);
}

void spade(Pen& pen) {
  pen.solid(symmetric("M0 -56 C12 -32 43 -18 43 9 C43 34 14 38 4 21 Q6 44 20 54 L0 54"), coal);
  pen.gleam("M-33 8 Q-32 -6 -18 -18", 4);
}

void shamrock(Pen& pen) {
  pen.solid(line("M0 0 Q-2 36 14 55", 7), pine);
  const Shape leaf = moved(scaled(heart_shape(), 0.52), {0, -26});
  for (const double angle : {-1.85, 1.85, 0.0}) {
    pen.solid(moved(turned(leaf, angle), {0, -6}), green);
  }
  pen.flat(mirrored(line("M0 -30 L0 -6 L23 1", 3)), lime);
}

void gem(Pen& pen) {
  pen.solid(symmetric("M0 -38 L26 -38 L46 -12 L0 48"), blue);
  pen.flat(symmetric("M0 -38 L26 -38 L46 -12 L0 -12"), mix(ice, blue, 0.3));
  pen.flat(area("M-46 -12 L-18 -12 L0 48"), mix(ice, blue, 0.45));
  pen.flat(area("M0 -38 L18 -12 L0 48 L-18 -12"), ice);
  pen.flat(area("M0 -38 L-18 -12 L-26 -38"), white);
  pen.flat(mirrored(line("M0 -12 L45 -12 M26 -38 L18 -12 L0 47 M0 -38 L18 -12", 2.4)), navy);
}

void crown(Pen& pen) {
  pen.solid(oval({0, -4}, 33, 26), wine);
  pen.solid(symmetric("M0 -38 Q6 -4 19 2 Q33 -4 41 -24 L34 30 L0 30"), gold);
  pen.solid(disc({0, -43}, 7), gold);
  pen.solid(mirrored(disc({41, -28}, 5.5)), gold);
  pen.solid(rounded_box({-37, 28, 74, 16}, 5), yellow);
  pen.solid(symmetric("M0 -2 L7 9 L0 20"), red);
  for (const double x : {-23, 0, 23}) pen.flat(disc({x, 36}, 4.5), navy);
}

void horseshoe(Pen& pen) {
  pen.solid(symmetric("M0 52 C48 52 52 2 34 -36 L41 -39 L38 -50 L14 -46 C24 -16 36 30 0 30"),
            silver);
  for (const Point nail : {Point{28, -26}, {34, -4}, {33, 18}, {18, 37}}) {
    pen.flat(mirrored(disc(nail, 3.6)));
  }
}

void knight(Pen& pen) {
  pen.solid(area("M-2 -46 C38 -46 46 -2 36 38 L10 38"), ink);
  pen.solid(area("M-24 38 C-24 18 -4 12 -2 -8 Q-10 -2 -22 -1 Q-26 9 -35 7 Q-46 3 -43 -8 "
                 "L-25 -35 Q-21 -41 -16 -43 L-15 -57 L-2 -45 C26 -38 32 0 25 38"),
            brown);
  pen.solid(rounded_box({-32, 39, 72, 16}, 5), brown);
  pen.flat(disc({-17, -27}, 5), white);
  pen.flat(disc({-18, -27}, 2.8));
  pen.flat(disc({-36, -5}, 2.4));
  pen.trace("M-2 -8 Q6 -13 6 -22");
}

void die(Pen& pen) {
  const Shape cube = grown(symmetric("M0 -45 L39 -24 L39 24 L0 46"), 5);
  pen.solid(cube, white);
  pen.flat(clipped(cube, area("M0 -3 L60 -35 L60 60 L0 60")), silver);
  pen.flat(mirrored(line("M0 50 L0 -3 L42 -26", 3)));
  pen.flat(oval({0, -26}, 13, 8), red);
  for (const Point pip : {Point{-31, -4}, {-12, 27}, {11, 30}, {22, 11}, {33, -7}}) {
    pen.flat(oval(pip, 5.5, 7));
  }
}

void notes(Pen& pen) {
  const Shape head = turned(oval({}, 17, 12), -0.4);
  const Shape heads = merged(moved(head, {-28, 41}), moved(head, {23, 30}), 1);
  const Shape stems = area("M-18 40 L-18 -42 L39 -55 L39 28 L33 28 L33 -33 L-12 -23 L-12 38");
  pen.solid(merged(heads, stems, 2), violet);
  pen.gleam("M-37 41 Q-35 36 -29 35 M14 30 Q16 25 22 24", 3.5);
}

}  // namespace

Theme emblems() { return {heart, spade, shamrock, gem, crown, horseshoe, knight, die, notes}; }

}  // namespace solitile::art::pictures
