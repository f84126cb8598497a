/** A level with a name. */
export interface DrawnLevel {
  readonly name: string;
  /** The text for `parseBoard`. */
  readonly board: string;
}

/** Ten levels for `maniaPieces`, easiest first. Each shows all its pipes, and its par is the proved best score. */
export const maniaLevels: readonly DrawnLevel[] = [
  {
    name: "First drops",
    board: `
      > . . . .
      . . . . ╡
      . . . . .

      pipes: LR BL TR LR
      preview: 4
      target: 5
      par: 300`,
  },
  {
    name: "Round the rock",
    board: `
      > . # . . ╡
      . . # . . .
      . . . . . .

      pipes: TB LR TB TL TR LR BL BR
      preview: 8
      target: 8
      par: 500`,
  },
  {
    name: "The reservoir",
    board: `
      v . . . . #
      . . . = . .
      . . . # . .
      # . . ╞ . .

      pipes: TL TR LR TL BL TB TB BR
      preview: 8
      target: 9
      par: 650`,
  },
  {
    name: "One way",
    board: `
      > . → . . . #
      . . # . ↓ . .
      . . ← . . # .
      . . . . ╡ . .

      pipes: LR LR LR BL TB LR LR TL TR BR
      preview: 10
      target: 11
      par: 850`,
  },
  {
    name: "Crossroads",
    board: `
      # . . . . . #
      > . . . . # .
      . . . # . . .
      # . . $ . ╨ .

      pipes: LR TB LR BR BR TBLR BL TL TL BL TR
      preview: 11
      target: 11
      par: 950`,
  },
  {
    name: "Double bends",
    board: `
      . . . # . . . .
      > . . . . # H .
      . . . → . . . .
      # . . ╞ . . . #

      pipes: BR LR TB LR TB LR BL TL TL+BR BL TL BR
      pipes: TR TL LR
      preview: 15
      target: 15
      par: 1150`,
  },
  {
    name: "Bonus run",
    board: `
      v . # . $ . . .
      . . . . . . . #
      # ! . ↑ # . . .
      . . . . . . . .
      . . # . ╞ . . .

      pipes: TL TL BL TR TR TL TR BR TB BL LR BL
      pipes: BL TB BR TBLR TR
      preview: 17
      target: 18
      par: 1700`,
  },
  {
    name: "Two knots",
    board: `
      # . . = . . . . ╡
      . . . # . ↓ . . #
      > . . . . . . . .
      . . . # . ! . # .
      # . . . . . . . .

      pipes: BR TL BL BR TL+BR TR BR TB TB TBLR TL TR
      pipes: LR TB TL LR BL LR
      preview: 18
      target: 19
      par: 1650`,
  },
  {
    name: "The long way",
    board: `
      > . . # . . = . .
      . # . . . ! . # .
      . . ┼ . → . . . ↓
      . . . # . . . . .
      # . . . . # . $ .
      . . # . ╞ . . . .

      pipes: TL BL BR TB LR TR TB TB BR LR BL BR
      pipes: TR+BL LR LR TL TR TL TL BL
      preview: 20
      target: 23
      par: 2200`,
  },
  {
    name: "The waterworks",
    board: `
      # . . $ . . # . . .
      . ↑ . # . . = . . #
      . . . . . # . . . .
      > . # . . . ← . . .
      . . . # . H # ! . #
      . # . . . . . . ↓ .
      . . . # . . # . . ╡

      pipes: TL LR TL BR TL+BR BL TR BL TBLR TL TR LR
      pipes: TB BL BR BR TB TR TB BR BL LR
      preview: 22
      target: 24
      par: 2400`,
  },
];
