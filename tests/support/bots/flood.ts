export function flood({ deal, boards }, random) {
  const best = deal.solution[boards.length - 1];
  if (random(0, 9) === 0) return { type: 'undo' };
  if (random(0, 9) === 0) return { type: 'hint', undos: random(0, 2), colour: random(0, 5) };
  return { type: 'paint', colour: best === undefined || !random(0, 9) ? random(0, 5) : best };
}
