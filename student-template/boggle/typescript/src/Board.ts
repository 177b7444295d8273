export class Board {
  // TODO: a board holds four rows of four tiles. HANDOUT.md lists the dice.
}
