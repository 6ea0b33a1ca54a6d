// Reads a large JSON object in steps. Its long lists are parsed a few items at a time, since one
// call of JSON.parse on tens of megabytes would freeze the page.

/** About how many characters one step takes. */
const STEP = 100_000;

export interface Outline {
  depth: number;
  /** Objects and lists. */
  containers: number;
  /** All of them end. */
  closed: boolean;
  /** For each list that is a field of the object: where its `[`, some of its commas and its `]` are. */
  lists: number[][];
}

/** The shape of some JSON, without parsing it. Yields how much is done. */
export function* outlineOf(text: string): Generator<number, Outline> {
  const outline: Outline = { depth: 0, containers: 0, closed: true, lists: [] };
  let open = 0;
  let quoted = false;
  let cuts: number[] | undefined;
  let at = 0;

  function scanTo(end: number) {
    for (; at < end; at++) {
      const character = text[at];
      if (character === '"') quoted = !quoted;
      else if (quoted) at += Number(character === '\\');
      else if (character === ',') {
        if (open === 2 && cuts && at - cuts.at(-1)! > STEP) cuts.push(at);
      } else if (character === '{' || character === '[') {
        outline.depth = Math.max(outline.depth, ++open);
        outline.containers++;
        if (open === 2) cuts = character === '[' ? [at] : undefined;
      } else if (character === '}' || character === ']') {
        if (open-- === 2 && cuts) outline.lists.push([...cuts, at]);
      }
    }
  }

  while (at < text.length) {
    yield at / text.length;
    scanTo(Math.min(at + STEP, text.length));
  }
  return { ...outline, closed: open <= 0 };
}

/** Gives what JSON.parse would for an object, and throws where it would. Yields how much is done. */
export function* parseObject(
  text: string,
  { lists }: Outline,
): Generator<number, Record<string, unknown>> {
  // First the object alone, with each list holding nothing but its own number.
  let [bare, from] = ['', 0];
  for (const [number, cuts] of lists.entries()) {
    bare += text.slice(from, cuts[0]! + 1) + number;
    from = cuts.at(-1)!;
  }
  const object = JSON.parse(bare + text.slice(from)) as Record<string, unknown>;

  for (const list of Object.values(object)) {
    if (!Array.isArray(list)) continue;
    const cuts = lists[list.pop() as number]!;
    for (let piece = 1; piece < cuts.length; piece++) {
      const items = JSON.parse(`[${text.slice(cuts[piece - 1]! + 1, cuts[piece])}]`) as unknown[];
      if (!items.length && cuts.length > 2) throw new SyntaxError('A comma too many.');
      for (const item of items) list.push(item);
      yield cuts[piece]! / text.length;
    }
  }
  return object;
}
