// What runs behind every screen. It is fetched once the first one is up, as the font is.
import { watchOffline } from '../platform/service-worker/watch.ts';
import { outliveTranslators } from '../ui/translator.ts';

export function startBackground(): void {
  outliveTranslators(document.body);
  watchOffline();
}
