// A place is a number. The rooms come first, by their index, and then the containers and supporters.

/** Held or worn by the player. For a person, it means following the player. */
export const CARRIED = -1;

/** Out of the game. */
export const NOWHERE = -2;

/** Stands for whichever room the player is in. Nothing is stored as being here. */
export const HERE = -3;

/** A container or a supporter. */
export interface Holder {
  readonly id: string;
  /** The place of its contents. */
  readonly place: number;
}
