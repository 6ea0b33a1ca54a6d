import type { Rolldown } from 'vite';

/** Nothing can import from an inline script, so it hands its exports over in this global. */
const CORE = 'globalThis.fivestop';

/** `a as b, c` with each pair written as `write` says. */
const rewrite = (names: string, write: (from: string, to: string) => string) =>
  names.replace(/([\w$]+) as ([\w$]+)/g, (_, from: string, to: string) => write(from, to));

/**
 * Takes the entry chunk out of the bundle, and returns its code for the page to hold. That saves
 * every first visit a round trip. The other chunks read its exports once, as they load, so it must
 * not export a variable that changes later.
 */
export function inlineCore(bundle: Rolldown.OutputBundle): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const core = chunks.find(({ isEntry }) => isEntry)!;
  const name = core.fileName.replace('assets/', '');
  Reflect.deleteProperty(bundle, core.fileName);

  for (const chunk of chunks.filter((other) => other !== core)) {
    chunk.code = chunk.code.replace(
      new RegExp(`import\\{([^}]*)\\}from"\\./${name}";`),
      (_, names: string) => `const{${rewrite(names, (from, to) => `${from}:${to}`)}}=${CORE};`,
    );
    if (chunk.code.includes(name)) throw new Error(`${chunk.fileName} still imports ${name}.`);
  }

  const code = core.code
    .replaceAll('import(`./', 'import(`./assets/')
    .replace(
      /export\{([^}]*)\};?\s*$/,
      (_, names: string) => `${CORE}={${rewrite(names, (from, to) => `${to}:${from}`)}}`,
    );
  if (/<\/?script/i.test(code)) throw new Error('An inline script cannot hold a script tag.');
  return code;
}
