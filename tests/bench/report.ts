/** The value that `share` of the samples are at or below: 0.5 for the median. */
export function percentile(samples: number[], share: number) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export const median = (samples: number[]) => percentile(samples, 0.5);

export const mean = (samples: number[]) =>
  samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

/** Prints rows of like objects as a Markdown table, ready for the docs. */
export function printTable(title: string, rows: Record<string, string | number>[]) {
  const format = (value) =>
    typeof value === 'number' ? value.toLocaleString('en', { maximumFractionDigits: 2 }) : value;
  const head = Object.keys(rows[0]);
  const body = rows.map((row) => head.map((key) => format(row[key] ?? '')));
  const widths = head.map((key, at) => Math.max(key.length, ...body.map((row) => row[at].length)));
  const line = (cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log([title, '', line(head), line(rule), ...body.map(line), ''].join('\n'));
}

/** Runs the parts that are named, or all of them. */
export async function runParts(parts, names: string[], ...args) {
  for (const name of names.length > 0 ? names : Object.keys(parts)) {
    if (!(name in parts)) throw new Error(`The parts are ${Object.keys(parts).join(', ')}.`);
    await parts[name](...args);
  }
}

/** Measures each subject once a round, so that a busy moment falls on all of them alike. */
export async function inTurns(rounds: number, subjects, measure) {
  const samples = subjects.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, subject] of subjects.entries()) samples[at].push(await measure(subject));
  }
  return samples;
}

/** The processor time that this process has used, which other programs disturb less than the clock. */
export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
