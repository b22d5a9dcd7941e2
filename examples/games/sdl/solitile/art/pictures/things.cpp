#include "sdl/solitile/art/pictures/pictures.hpp"

namespace solitile::art::pictures {
namespace {

void anchor(Pen& pen) {
  const Shape frame = mirrored(line("M0 -34 L0 48 M0 -22 L22 -22 M0 49 Q30 48 37 20", 8));
  const Shape flukes = mirrored(area("M41 4 L46 29 L25 21 M0 40 L12 50 L0 58"));
  pen.solid(merged(merged(frame, flukes, 1), outline(disc({0, -46}, 10), 5), 2), navy);
}

void key(Pen& pen) {
  const Shape bow = without(disc({0, -38}, 22), disc({0, -40}, 10));
  const Shape shank = line("M0 -18 L0 58 M-8 -10 L8 -10", 9);
  const Shape bit = area("M0 26 L24 26 L24 35 L15 35 L15 44 L24 44 L24 53 L0 53");
  pen.solid(turned(merged(merged(bow, shank, 2), bit, 1), -0.5), mix(gold, brown, 0.35));
}

void bell(Pen& pen) {
  pen.solid(outline(disc({0, -46}, 8), 4), brown);
  pen.solid(disc({0, 44}, 10), brown);
  pen.solid(symmetric("M0 -41 C34 -41 22 8 40 28 L0 28"), gold);
  pen.solid(rounded_box({-45, 28, 90, 11}, 5), gold);
  pen.gleam("M-20 10 C-16 -4 -20 -24 -8 -30");
}

void castle(Pen& pen) {
  pen.solid(area("M1 -58 L24 -51 L1 -44"), red);
  pen.trace("M0 -59 L0 -30", 3.5);
  pen.solid(symmetric("M0 -27 L5 -27 L5 -34 L14 -34 L14 20 L0 20"), mix(silver, coal, 0.3));
  pen.solid(symmetric("M0 10 L21 10 L21 -16 L28 -16 L28 -8 L37 -8 L37 -16 L44 -16 L44 2 L42 5 "
                      "L42 54 L0 54"),
            silver);
  pen.flat(symmetric("M0 22 Q13 23 13 38 L13 55 L0 55"));
  pen.flat(mirrored(rounded_box({28, 10, 7, 16}, 3)));
  pen.flat(rounded_box({-4, -17, 8, 16}, 3));
}

void boat(Pen& pen) {
  pen.solid(area("M6 -56 Q36 -24 42 16 L6 16"), white);
  pen.solid(area("M-4 -44 Q-16 -10 -42 16 L-4 16"), red);
  pen.trace("M1 -59 L1 28", 4);
  pen.solid(symmetric("M0 26 L45 26 Q40 42 28 48 L0 48"), brown);
  pen.solid(line("M-44 51 Q-33 42 -22 50 Q-11 58 0 50 Q11 42 22 50 Q33 58 44 50", 6), blue);
}

void umbrella(Pen& pen) {
  pen.solid(line("M0 -56 L0 43 C0 59 -21 59 -21 43", 4.5), brown);
  const Shape canopy = symmetric("M0 -47 C28 -47 46 -26 46 2 Q32 -10 17 2 Q8 -6 0 -6");
  pen.solid(canopy, blue);
  pen.flat(clipped(canopy, oval({0, 2}, 17, 50)), yellow);
  pen.flat(clipped(canopy, outline(oval({0, 2}, 17, 50), 2.6)));
  pen.gleam("M-36 -15 Q-33 -29 -23 -35", 4);
}

void hourglass(Pen& pen) {
  const Shape glass = symmetric("M0 -48 L26 -48 C30 -16 5 -12 4 0 C5 12 30 16 26 48 L0 48");
  pen.solid(glass, mix(ice, white, 0.5));
  const Shape sand = symmetric("M0 -28 L30 -28 L30 -2 L2 -2 L2 22 L30 40 L30 48 L0 48");
  pen.flat(clipped(grown(glass, -1), sand), orange);
  for (const double y : {-56, 46}) pen.solid(rounded_box({-35, y, 70, 10}, 4), brown);
}

void balloon(Pen& pen) {
  pen.flat(mirrored(line("M12 26 L9 44", 3)));
  pen.solid(rounded_box({-11, 43, 22, 15}, 3), brown);
  const Shape envelope = symmetric("M0 -57 C46 -57 54 -10 22 16 L13 28 L0 28");
  pen.solid(envelope, red);
  pen.flat(symmetric("M0 -57 C38 -54 32 -6 8 28 L0 28"), cream);
  pen.flat(symmetric("M0 -57 C16 -50 12 -6 3 28 L0 28"), red);
  pen.solid(rounded_box({-14, 24, 28, 5}, 2), navy);
}

void teacup(Pen& pen) {
  for (const double x : {-24, -6, 12}) {
    pen.flat(moved(line("M0 -22 C-12 -34 12 -40 0 -54", 4.5), {x, 0}), mix(silver, coal, 0.4));
  }
  pen.solid(symmetric("M0 42 L44 42 Q36 53 0 53"), teal);
  pen.solid(outline(oval({31, 12}, 13, 13), 4.5), teal);
  pen.solid(moved(symmetric("M0 -6 L36 -6 C36 24 26 36 14 40 L0 40"), {-6, 0}), teal);
  pen.solid(oval({-6, -6}, 35, 7), white);
  pen.flat(oval({-6, -5}, 29, 4.5), brown);
  pen.gleam("M-33 10 Q-31 22 -23 29");
}

}  // namespace

Theme things() { return {anchor, key, bell, castle, boat, umbrella, hourglass, balloon, teacup}; }

}  // namespace solitile::art::pictures
