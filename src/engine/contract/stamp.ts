import type { Label, MessageKey } from '../../messages/phrase.ts';
import type { Ending } from './mode.ts';

/** Something worth having done, as a postage stamp. */
export interface Stamp {
  name: MessageKey;
  /** What earns it. */
  how: Label;
  /** Two SVG paths on a 40×40 grid: one filled with gold, and one drawn over it in white lines. */
  fill: string;
  lines: string;
}

/** A game's own stamp, for one unassisted result in one of its modes. */
export interface Feat extends Stamp {
  variant: string;
  /**
   * It must hold for any result that ranks above one that it holds for, since only the best is
   * asked. Left out, a win earns it.
   */
  holds?(ending: Ending): boolean;
}
