// The page's Content Security Policy.
import { createHash } from 'node:crypto';

export const hashOf = (script: string) =>
  `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** Any style may be inline, since each chunk brings its own. Of scripts, only these may. */
const policy = (scripts: string[]) =>
  [
    "default-src 'self'",
    `script-src 'self' ${scripts.map(hashOf).join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

export function withPolicy(html: string): string {
  // A browser hashes a script with plain line ends, whatever a checkout on Windows has made of them.
  const scripts = html.replaceAll('\r\n', '\n').match(/(?<=<script>).*?(?=<\/script>)/gs) ?? [];
  const rules = `<meta http-equiv="Content-Security-Policy" content="${policy(scripts)}">`;
  return html.replace(/<meta charset.*?>/, (charset) => charset + rules);
}
