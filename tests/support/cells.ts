import { t } from './messages.ts';

/**
 * A pattern for a message in the present language, with a named group for each of its arguments.
 * It suits messages whose arguments are plain, with no plural or select.
 */
export function patternOf(key, ...names: string[]): RegExp {
  const text = t(key, Object.fromEntries(names.map((name) => [name, `\0${name}\0`])));
  // In Arabic, `t` isolates these Latin stand-ins, which it would not do to the real values.
  const plain = text.replace(/[\u2068\u2069]/g, '');
  const escaped = plain.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/\0(\w+)\0/g, '(?<$1>.+?)')}$`);
}

/** The parts of a cell's accessible name. Rows and columns count from 1. */
export function readCell(label: string) {
  const { row, column, content } = patternOf('play.cell', 'row', 'column', 'content').exec(
    label,
  ).groups;
  return { row: Number(row), column: Number(column), content };
}
