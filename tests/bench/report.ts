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
