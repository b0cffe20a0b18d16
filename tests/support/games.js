/** A short whole game of each variant, which White wins by leaving Black two men. */
export const WON_BY_WHITE = {
  nine: "f2 f6 d2 d1 b2xf6 d3 f4 d5 f6xd1 a7 b4 g4 b6xd5 g1 d6xa7 d7 a4 e4 " +
    "b4-c4 d3-c3 b6-b4xd7 e4-e5 b4-b6xg1 c3-d3 a4-b4xg4",
  six: "d2 c2 d3 a5 d4xc2 a3 c2 b2 c4 c1 b4xc1 e3 b4-b3 a5-c5 b3-b4xe3 a3-a5 b4-b3 a5-a3 b3-b4xa3",
  diagonal: "a4 f2 c4 g1 b4xg1 g7 a1 f6 a7xf6 d7 b2 d2 c3xd2 d2 b6xd2 g1 c5xg7 g7 b2-d2 g1-d1 c3-b2xf2 d1-g4 b2-c3xg4",
  twelve:
    "e4 b6 e5 c4 e3xc4 a4 g7 a1 f6xa4 c3 g1 f4 g4xb6 a7 f2xc3 d2 d6 d5 b6xa7 d1 c5 b4 a7xa1 a1 " +
    "d6-d7xd1 d2-d1 d7-d6xa1 d1-d2 d6-d7xb4 f4-d3 e4-f4xd3",
  morabaraba:
    "d5 d6 c5 c3 e5xc3 d7 c3 b2 c4xd7 e4 a7 f6 b6xd6 g7 a1 b4 a4xb2 b2 d7 d2 d6xf6 d3 f6xb4 e3 " +
    "b6-b4xd3 d2-f2 c5-b6xe3 f2-g1 c4-c5xb2 g7-d2 c3-c4xd2",
  lasker:
    "c4 d3 b4 b6 a4xd3 d3 a1 a7 c3 e5 c5xa7 g7 a7xd3 b2 d3 f4 e3xb6 d6 d2 f6 " +
    "a1-d1xf4 g7-g4 d1-a1xb2 g4-g1 a1-d1xd6 g1-g4 d1-a1xg4",
};

/** All the men are placed and White is to slide. d1-a1 closes a mill; Black's b2, b4 and b6 stand in one. */
export const SLIDING = "f4 b4 d6 d2 d3 b2 a4 f6 c4 d5 d1 e5 c5 c3 f2 e4 a7 b6xd6";

/** The link that opens a game after these moves. */
export const gameLink = (moves, variant = "nine") => `#/game?variant=${variant}&moves=${moves.replaceAll(" ", ",")}`;
