export function flood({ deal, boards }, random) {
  if (!deal.solution) {
    if (deal.code && random(0, 1)) return { type: random(0, 3) ? 'send' : 'undo' };
    return { type: 'paint', colour: random(0, 5) };
  }
  const best = deal.solution[boards.length - 1];
  if (random(0, 9) === 0) return { type: 'undo' };
  if (random(0, 9) === 0) return { type: 'hint', undos: random(0, 2), colour: random(0, 5) };
  return { type: 'paint', colour: best === undefined || !random(0, 9) ? random(0, 5) : best };
}
