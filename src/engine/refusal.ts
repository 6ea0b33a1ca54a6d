/** Input that cannot be used. Its message names the cause, in words meant for the player. */
export class Refusal extends Error {
  override name = 'Refusal';
}
