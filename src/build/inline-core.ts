import { analyze } from 'eslint-scope';
import { parseAst, type Rolldown } from 'vite';

/** Nothing can import from an inline script, so it hands its exports over in this global. */
const CORE = 'globalThis.fivestop';

/** `a as b, c` with each pair written as `write` says. */
const rewrite = (names: string, write: (from: string, to: string) => string) =>
  names.replace(/([\w$]+) as ([\w$]+)/g, (_, from: string, to: string) => write(from, to));

/** Mounting sets these once, before the core hands anything over. */
const SET_BY_MOUNT = ['$window', '$document'];

/** Throws if the core exports a variable that changes, since other chunks would keep its first value. */
export function checkExports(code: string): void {
  const program = parseAst(code, { range: true });
  const exported = program.body
    .flatMap((node) => (node.type === 'ExportNamedDeclaration' ? node.specifiers : []))
    .map(({ local }) => ('name' in local ? local.name : local.value));
  const { scopes } = analyze(program as never, { ecmaVersion: 2022, sourceType: 'module' });
  for (const { name, references } of scopes.find(({ type }) => type === 'module')!.variables) {
    const changes = references.some((reference) => reference.isWrite() && !reference.init);
    if (changes && exported.includes(name) && !SET_BY_MOUNT.includes(name))
      throw new Error(`"${name}" changes, so other chunks cannot import it. Export a getter.`);
  }
}

/**
 * Takes the entry chunk out of the bundle, and returns its code for the page to hold. That saves
 * every first visit a round trip. The other chunks read its exports once, as they load.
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
