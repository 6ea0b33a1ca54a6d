import type { Label, MessageValues, Phrase } from '../messages/phrase.ts';

/** Input that cannot be used. `t(refusal.reason)` tells the player why. */
export class Refusal<Key extends keyof MessageValues = keyof MessageValues> extends Error {
  override name = 'Refusal';
  readonly reason: Phrase;

  constructor(reason: Label);
  constructor(key: Key, values: MessageValues[Key]);
  constructor(label: Label | Key, values?: object) {
    const reason = typeof label === 'string' ? { key: label, values } : label;
    super(reason.key);
    this.reason = reason;
  }
}
