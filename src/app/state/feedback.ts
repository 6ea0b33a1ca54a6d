import { configureFeedback } from '../../platform/feedback.ts';
import { settings } from './settings.svelte.ts';

// Done here and not at start-up, so that the synthesiser loads with the first board and not before.
configureFeedback(() => settings.current);

export { canSound, canVibrate, cue, setVoice } from '../../platform/feedback.ts';
