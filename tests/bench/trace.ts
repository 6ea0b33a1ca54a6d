const CATEGORIES = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'v8.execute',
  'v8',
];

/** An event counts toward the first kind that its name fits. */
const KINDS = {
  Script: /^(v8|FunctionCall|RunMicrotasks|EvaluateScript|EventDispatch|TimerFire|M..orGC)/i,
  'Style and layout': /^(UpdateLayoutTree|Layout)$/,
  Paint: /^(PrePaint|Paint|Layerize|Commit)$/,
  Other: /./,
};

/**
 * The processor time of a page's main thread during `work`, by kind, in milliseconds. It ends where
 * the page calls `console.timeStamp()`.
 */
export async function profileOf(page, work): Promise<Record<string, number>> {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const end = traceEvents.find(({ name }) => name === 'TimeStamp');
  const events = traceEvents
    .filter(({ pid, tid, ts, tdur }) => pid === end.pid && tid === end.tid && ts < end.ts && tdur)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);

  const kinds = Object.keys(KINDS);
  const kindOf = ({ name }) => kinds.find((kind) => KINDS[kind].test(name));
  const totals = Object.fromEntries(kinds.map((kind) => [kind, 0]));
  // An event's time includes that of the events inside it.
  const around = [];
  for (const event of events) {
    while (around.length && around.at(-1).ts + around.at(-1).dur <= event.ts) around.pop();
    totals[kindOf(event)] += event.tdur / 1000;
    if (around.length) totals[kindOf(around.at(-1))] -= event.tdur / 1000;
    around.push(event);
  }
  return totals;
}

/** The processor time of each task of a page's main thread during `work`, in milliseconds. */
export async function tasksOf(page, work): Promise<number[]> {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES.slice(0, 2) });
  await work();
  await page.evaluate('console.timeStamp()');
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const end = traceEvents.find(({ name }) => name === 'TimeStamp');
  return traceEvents
    .filter(({ name, pid, tid }) => name === 'RunTask' && pid === end.pid && tid === end.tid)
    .map(({ tdur = 0 }) => tdur / 1000);
}
