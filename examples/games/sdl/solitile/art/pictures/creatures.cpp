#include "sdl/solitile/art/pictures/pictures.hpp"

namespace solitile::art::pictures {
namespace {

void cat(Pen& pen) {
  pen.solid(line("M10 51 C50 54 30 20 41 4", 9), orange);
  const auto aside = [](const Shape& shape) { return moved(shape, {-10, 0}); };
  pen.solid(aside(symmetric("M0 -10 L14 -10 C20 10 38 34 25 56 L0 56")), orange);
  pen.flat(aside(oval({0, 12}, 10, 16)), cream);
  pen.flat(aside(mirrored(line("M0 36 L0 56 M13 34 L12 56", 2.6))));
  pen.solid(aside(symmetric("M0 -44 L10 -43 L27 -58 L28 -32 C36 -10 18 0 0 0")), orange);
  pen.flat(aside(mirrored(area("M16 -42 L24 -49 L24 -36"))), wine);
  pen.flat(aside(mirrored(oval({12, -25}, 4, 5.5))));
  pen.flat(aside(symmetric("M0 -18 L5 -18 L0 -12")), wine);
  pen.flat(aside(mirrored(line("M0 -12 Q3 -7 8 -9 M20 -15 L38 -18 M20 -11 L36 -6", 2))));
}

void owl(Pen& pen) {
  pen.solid(line("M-43 51 L43 51", 6), pine);
  pen.solid(symmetric("M0 -44 Q16 -45 35 -55 Q37 -46 33 -38 C46 -10 44 46 0 47"), brown);
  pen.flat(oval({0, 21}, 21, 23), cream);
  pen.flat(mirrored(line("M4 14 L9 19 L14 14 M0 32 L5 27", 2.8)), brown);
  pen.flat(mirrored(disc({17, -20}, 18)));
  pen.flat(mirrored(disc({17, -20}, 15.5)), white);
  pen.flat(mirrored(disc({16, -20}, 8)));
  pen.solid(symmetric("M0 -12 L5 -7 L0 4"), gold);
  pen.flat(mirrored(rounded_box({6, 43, 13, 11}, 4)), gold);
}

void fish(Pen& pen) {
  pen.solid(area("M18 10 Q32 -12 46 -13 Q38 10 46 33 Q32 32 18 10"), orange);
  pen.solid(area("M-20 -12 Q-6 -38 16 -31 L14 -4 M-12 32 Q-2 52 14 47 L10 26"), orange);
  const Shape body = area("M-46 10 C-32 -26 10 -26 28 10 C10 46 -32 46 -46 10");
  pen.solid(body, teal);
  pen.flat(clipped(body, line("M-14 -20 Q0 10 -14 40 M4 -20 Q16 10 4 40", 6)), ice);
  pen.flat(disc({-27, 4}, 7), white);
  pen.flat(disc({-28, 4}, 4));
  pen.flat(outline(disc({-37, -29}, 5), 3), blue);
  pen.flat(outline(disc({-26, -48}, 7), 3), blue);
}

void butterfly(Pen& pen) {
  pen.solid(mirrored(area("M3 2 C44 -2 48 44 26 48 C12 48 4 28 3 2")), pink);
  pen.solid(mirrored(area("M3 -4 C12 -34 34 -48 44 -43 C52 -20 42 10 3 5")), violet);
  pen.flat(mirrored(disc({30, -20}, 8.5)), yellow);
  pen.flat(mirrored(disc({24, 28}, 6.5)), white);
  pen.flat(mirrored(line("M1 -20 Q4 -42 14 -52", 3)));
  pen.solid(merged(oval({0, 8}, 4, 25), disc({0, -20}, 5), 2), coal);
}

void snail(Pen& pen) {
  pen.trace("M-36 -10 L-43 -32 M-30 -10 L-26 -34", 3.5);
  pen.flat(merged(disc({-43, -33}, 4.5), disc({-26, -35}, 4.5), 1));
  pen.solid(area("M-44 -4 C-44 -19 -23 -19 -22 -4 L-18 22 L30 28 Q42 34 47 43 L-22 43 "
                 "C-44 43 -40 14 -44 -4"),
            lime);
  pen.solid(disc({13, 2}, 31), mix(brown, gold, 0.55));
  pen.trace("M14 4 C6 6 5 -7 14 -8 C30 -8 30 17 12 17 C-10 16 -10 -20 15 -20 Q40 -18 41 14", 3.6);
  pen.flat(disc({-35, -3}, 3));
}

void swan(Pen& pen) {
  pen.solid(disc({}, 47), blue);
  pen.solid(area("M-21 -30 L-34 -17 L-17 -22"), orange);
  const Shape neck = line("M-14 -29 C-6 -42 10 -32 -2 -18 C-12 -6 -28 4 -22 19", 10);
  const Shape body =
      area("M-26 16 Q-4 6 12 10 Q26 12 38 4 C36 24 24 31 10 31 L-12 31 Q-26 29 -26 16");
  pen.solid(merged(merged(neck, body, 4), disc({-13, -28}, 8), 2), white);
  pen.solid(area("M-6 17 C-2 2 16 2 30 -10 C32 12 18 28 -6 17"), white);
  pen.flat(disc({-14, -29}, 2.6));
}

void ladybird(Pen& pen) {
  pen.flat(
      mirrored(line("M28 -8 L40 -16 L43 -26 M32 14 L46 14 M26 36 L38 44 L40 54 "
                    "M6 -42 Q9 -54 19 -56",
                    4.5)));
  pen.solid(disc({0, -27}, 18), coal);
  pen.flat(mirrored(disc({8, -35}, 4)), white);
  pen.solid(oval({0, 14}, 34, 38), red);
  pen.trace("M0 -24 L0 52", 3.5);
  pen.flat(mirrored(disc({14, -5}, 6.5)));
  pen.flat(mirrored(disc({21, 15}, 7)));
  pen.flat(mirrored(disc({12, 34}, 6)));
}

void rabbit(Pen& pen) {
  const Shape ear = moved(turned(oval({}, 11, 31), 0.2), {18, -27});
  pen.solid(merged(mirrored(ear), oval({0, 27}, 35, 29), 5), white);
  pen.flat(mirrored(moved(turned(oval({}, 5, 21), 0.2), {18, -28})), pink);
  pen.flat(mirrored(oval({14, 20}, 4.2, 5.5)));
  pen.flat(symmetric("M0 29 L7 29 L0 37"), mix(pink, wine, 0.4));
  pen.flat(mirrored(line("M0 37 Q3 46 11 42 M24 32 L46 28 M24 38 L45 44", 2.4)));
}

void snake(Pen& pen) {
  constexpr std::string_view spine = "M10 -43 C-44 -50 -44 -6 -2 -1 C46 4 42 50 0 48";
  pen.flat(line("M30 -39 L41 -36 L47 -41 M41 -36 L45 -29", 3), red);
  const Shape tail = area("M0 40 Q-26 40 -42 26 Q-34 56 0 56");
  pen.solid(merged(merged(line(spine, 16), tail, 0.1), oval({14, -42}, 19, 13), 4), green);
  for (const Point spot :
       {Point{-15, -41}, {-29, -26}, {-20, -7}, {1, -1}, {22, 8}, {31, 27}, {19, 44}, {-3, 48}}) {
    pen.flat(disc(spot, 4), yellow);
  }
  pen.flat(disc({16, -46}, 5.5), white);
  pen.flat(disc({17, -46}, 3.2));
}

}  // namespace

Theme creatures() { return {cat, owl, fish, butterfly, snail, swan, ladybird, rabbit, snake}; }

}  // namespace solitile::art::pictures
