export function bugs({ bugs }, random) {
  if (!random(0, 29)) return { type: 'miss' };
  if (bugs.length > 1 && !random(0, 2)) return { type: 'squash', ids: [bugs[0].id] };
  return { type: 'wait', ticks: random(1, 20) };
}
