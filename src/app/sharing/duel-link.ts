// The text of a duel's link: `<code>-<inviter>-<invited>-<count>-<moves>`. See docs/formats.md.
import { Refusal } from '../../engine/refusal.ts';

export interface DuelLink {
  code: string;
  /** The rider who sent its first link. */
  inviter: string;
  /** Left out until somebody has answered. */
  invited?: string;
  moves: number[];
}

/** Two moves make one character of base 36. */
const CHOICES = 6;
const NOBODY = '0';
const FORM = /^([a-z\d]{1,16})-([a-z\d]{8})(?:-(0|[a-z\d]{8})-(\d{1,3})(?:-([a-z\d]+))?)?$/;

export const duelPath = (game: string, text: string): string => `${game}/duel/1/${text}`;

export function writeDuel({ code, inviter, invited = NOBODY, moves }: DuelLink): string {
  const pairs = moves.flatMap((move, at) =>
    at % 2 ? [] : (move * CHOICES + (moves[at + 1] ?? 0)).toString(36),
  );
  return [code, inviter, invited, moves.length, pairs.join('')].join('-').replace(/-$/, '');
}

/** The code and the inviter alone name a duel, and bring no moves. Throws a `Refusal`. */
export function readDuel(text: string): Pick<DuelLink, 'code' | 'inviter'> & Partial<DuelLink> {
  const [, code, inviter, invited, count, pairs = ''] = FORM.exec(text) ?? [];
  if (!code || !inviter || invited === inviter) throw new Refusal('duel.link.broken');
  if (!count) return { code, inviter };
  if (pairs.length !== Math.ceil(Number(count) / 2)) throw new Refusal('duel.link.broken');
  const moves = [...pairs]
    .map((pair) => parseInt(pair, 36))
    .flatMap((both) => [Math.floor(both / CHOICES), both % CHOICES])
    .slice(0, Number(count));
  return { code, inviter, moves, ...(invited !== NOBODY && { invited }) };
}
