import { isIP } from 'node:net';
import { parseArgs } from 'node:util';
import { Misuse } from './failure.js';

// Browsers keep saved games by address, so the port stays put even when it is busy.
const DEFAULT_PORT = 5505;
const DEFAULT_HOST = '127.0.0.1';

export const HELP = `Five small games in one installable, offline web app.

Usage:
  fivestop [--port N] [--host ADDRESS]   Serve the app and print its address
  fivestop export DIR                    Write the static site to a new or empty folder

Options:
  -p, --port N         Port to listen on (default ${DEFAULT_PORT}; 0 takes any free one)
      --host ADDRESS   Address to listen on (default ${DEFAULT_HOST}; 0.0.0.0 lets other devices in)
  -h, --help           Show this help
  -v, --version        Show the version

A phone installs the app, and plays it offline, only from an HTTPS address:
export the site and put it on any static host.`;

const OPTIONS = /** @type {const} */ ({
  port: { type: 'string', short: 'p' },
  host: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
});

/**
 * @typedef {{ name: 'help' } | { name: 'version' } | { name: 'export', folder: string }
 *   | { name: 'serve', port: number, host: string }} Command
 */

/** @param {string} cause */
const misuse = (cause) => new Misuse(`${cause}\nSee "fivestop --help".`);

/** @param {string} text */
function readPort(text) {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw misuse(`--port takes a whole number from 0 to 65535, not "${text}".`);
}

/** @param {string} text */
function readHost(text) {
  const host = text.replace(/^\[(.*)\]$/, '$1'); // An IPv6 address, as a URL writes it.
  if (isIP(host) || /^(?![\d.]+$)\w[\w.-]*$/.test(host)) return host;
  throw misuse(`--host takes an IP address or a host name, such as 0.0.0.0, not "${text}".`);
}

/**
 * Sorts a command line into options and words. Node's strict mode would refuse the same things,
 * in messages written for programmers.
 * @param {string[]} args
 */
function split(args) {
  const { tokens, positionals } = parseArgs({
    args,
    options: OPTIONS,
    strict: false,
    tokens: true,
  });
  /** @type {Partial<Record<keyof typeof OPTIONS, string>>} */
  const given = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName, value } = token;
    if (!Object.hasOwn(OPTIONS, token.name)) throw misuse(`There is no option ${rawName}.`);
    const name = /** @type {keyof typeof OPTIONS} */ (token.name);
    const takesValue = OPTIONS[name].type === 'string';
    if (takesValue && (!value || value.startsWith('--'))) throw misuse(`${rawName} needs a value.`);
    if (!takesValue && value !== undefined) throw misuse(`${rawName} takes no value.`);
    given[name] = value ?? '';
  }
  return { given, words: positionals };
}

/**
 * @param {string[]} args
 * @returns {Command}
 */
export function readCommand(args) {
  const { given, words } = split(args);
  const [command, folder, extra] = words;
  if ('help' in given) return { name: 'help' };
  if ('version' in given) return { name: 'version' };

  if (command === undefined) {
    const port = given.port ? readPort(given.port) : DEFAULT_PORT;
    return { name: 'serve', port, host: readHost(given.host ?? DEFAULT_HOST) };
  }
  if (command !== 'export') throw misuse(`There is no command "${command}".`);
  if (!folder) throw misuse('export needs a folder to write to.');
  if (extra !== undefined) throw misuse(`export takes one folder, so "${extra}" is one too many.`);
  if (given.port || given.host) throw misuse('export takes neither --port nor --host.');
  return { name: 'export', folder };
}
