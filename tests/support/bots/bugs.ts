export function bugs({ deal, bugs, charge }, random) {
  if (!random(0, 29)) return { type: 'miss' };
  if (charge === deal.swatter && !random(0, 3)) return { type: 'swat' };
  if (bugs.length > 1 && !random(0, 2)) return { type: 'squash', ids: [bugs[0].id] };
  return { type: 'wait', ticks: random(1, 20) };
}
