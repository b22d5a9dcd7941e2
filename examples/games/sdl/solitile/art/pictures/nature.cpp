#include "sdl/solitile/art/pictures/pictures.hpp"

namespace solitile::art::pictures {
namespace {

void sun(Pen& pen) {
  pen.solid(rosette(symmetric("M0 -47 L8 -28 L0 -20"), 12), orange);
  pen.solid(disc({}, 26), yellow);
  pen.flat(mirrored(oval({9, -6}, 3.2, 4.5)));
  pen.trace("M-12 8 Q0 20 12 8");
}

Shape star_shape() { return symmetric("M0 -50 L14 -19 L48 -15 L23 7 L29 40 L0 24"); }

void moon(Pen& pen) {
  pen.solid(rounded_box({-41, -54, 82, 108}, 20), navy);
  pen.flat(without(disc({2, 2}, 36), disc({20, -8}, 31)), yellow);
  pen.flat(moved(scaled(star_shape(), 0.26), {20, -9}), white);
  for (const Point place : {Point{-26, -39}, {24, -40}, {27, 42}})
    pen.flat(disc(place, 2.6), white);
}

void star(Pen& pen) {
  const Shape shape = moved(star_shape(), {0, 4});
  pen.solid(shape, yellow);
  pen.flat(moved(rosette(area("M0 -50 L14 -19 L0 0"), 5), {0, 4}), mix(gold, orange, 0.6));
}

void snowflake(Pen& pen) {
  const Shape arms = rosette(line("M0 0 L0 -52 M-12 -44 L0 -32 L12 -44", 5), 6);
  pen.flat(grown(arms, 1.6), navy);
  pen.flat(grown(arms, -0.8), blue);
  pen.solid(rosette(symmetric("M0 -16 L14 -8 L0 8"), 6), ice);
}

void fir(Pen& pen) {
  pen.solid(rounded_box({-7, 36, 14, 21}, 2), brown);
  pen.solid(symmetric("M0 -12 Q20 20 44 36 Q22 43 0 42"), pine);
  pen.solid(symmetric("M0 -34 Q14 -6 34 8 Q18 15 0 14"), pine);
  pen.solid(symmetric("M0 -58 Q8 -34 23 -20 Q12 -14 0 -15"), mix(pine, green, 0.5));
}

void tulip(Pen& pen) {
  pen.solid(line("M0 -6 L0 55", 5), green);
  pen.solid(mirrored(area("M3 56 C6 30 20 14 41 9 C40 36 26 54 3 56")), green);
  pen.solid(symmetric("M0 -58 Q14 -48 16 -30 L0 -10"), mix(pink, wine, 0.5));
  pen.solid(area("M26 -52 C36 -20 24 1 0 1 C-14 -14 0 -44 26 -52"), pink);
  pen.solid(area("M-26 -52 C-36 -20 -24 3 3 1 C14 -16 0 -44 -26 -52"), pink);
  pen.gleam("M-21 -38 Q-23 -26 -19 -17", 4);
}

void toadstool(Pen& pen) {
  pen.solid(symmetric("M0 0 L12 0 Q12 24 19 42 Q21 54 0 54"), cream);
  const Shape cap = symmetric("M0 -50 C28 -50 46 -22 46 -4 Q46 8 0 8");
  pen.solid(cap, red);
  pen.flat(disc({-15, -31}, 8.5), white);
  pen.flat(disc({17, -29}, 7), white);
  pen.flat(disc({1, -8}, 8), white);
  pen.flat(mirrored(disc({31, -8}, 6)), white);
}

void apple(Pen& pen) {
  pen.solid(line("M0 -22 Q0 -40 -9 -50", 4), brown);
  pen.solid(area("M3 -36 Q8 -58 34 -54 Q28 -32 3 -36"), pine);
  pen.solid(symmetric("M0 -21 C20 -36 44 -24 44 4 C44 30 26 54 12 52 Q4 51 0 48"), lime);
  pen.gleam("M-33 6 Q-34 -12 -21 -16", 6);
}

void cherries(Pen& pen) {
  pen.solid(line("M-24 12 Q-18 -26 8 -50 Q22 -20 24 20", 2.5), green);
  pen.solid(area("M6 -50 Q-16 -64 -39 -40 Q-12 -30 6 -50"), green);
  pen.solid(disc({-24, 25}, 21), wine);
  pen.solid(disc({24, 35}, 21), wine);
  pen.gleam("M-36 24 Q-35 15 -28 13 M12 34 Q13 25 20 23");
}

}  // namespace

Theme nature() { return {sun, moon, star, snowflake, fir, tulip, toadstool, apple, cherries}; }

}  // namespace solitile::art::pictures
