/**
 * Keeps text up to date under a page translator.
 *
 * A translator swaps text nodes for its own, and Svelte then goes on changing and removing nodes
 * that are no longer shown. So each swapped node is put back, emptied, in front of its translation,
 * and the translation is removed as soon as Svelte changes or removes the node.
 */
export function outliveTranslators(root: Node): () => void {
  const swaps = new Map<Text, { words: string; translation: Node[] }>();

  function hold(original: Text, translation: Node[]) {
    swaps.set(original, { words: original.data, translation });
    original.data = '';
    translation[0]?.parentNode?.insertBefore(original, translation[0]);
    observer.observe(original, { characterData: true });
  }

  function release(original: Text, { restore }: { restore: boolean }) {
    const swap = swaps.get(original);
    if (!swap) return;
    swaps.delete(original);
    for (const node of swap.translation) node.parentNode?.removeChild(node);
    if (restore) original.data = swap.words;
  }

  function noteRemoval(node: Node, replacements: Node[]) {
    if (node instanceof Text && swaps.has(node)) return release(node, { restore: true });
    const [original, swap] =
      [...swaps].find(([, { translation }]) => translation.includes(node)) ?? [];
    if (original && swap) {
      // The translator has changed its mind: another language, or back to the original.
      if (replacements.length && !replacements.includes(original)) swap.translation = replacements;
      else release(original, { restore: true });
    } else if (node instanceof Text && node.data && !node.isConnected && replacements.length) {
      hold(node, replacements);
    }
  }

  const observer = new MutationObserver((records) => {
    // Some translators insert a <font> beside the text, and remove the text in a second step.
    const fonts = new Set(
      records.flatMap(({ addedNodes }) =>
        [...addedNodes].filter(({ nodeName }) => nodeName === 'FONT'),
      ),
    );
    for (const {
      type,
      target,
      addedNodes,
      removedNodes,
      previousSibling,
      nextSibling,
    } of records) {
      if (type === 'characterData') release(target as Text, { restore: false });
      const beside = [previousSibling, nextSibling].filter(
        (node): node is Node => node !== null && fonts.has(node),
      );
      for (const node of removedNodes) {
        noteRemoval(node, addedNodes.length ? [...addedNodes] : beside.slice(0, 1));
      }
    }
    for (const original of swaps.keys()) if (!original.isConnected) swaps.delete(original);
    // Drop the records of our own edits, so that we don't react to them.
    observer.takeRecords();
  });

  observer.observe(root, { childList: true, subtree: true });
  return () => observer.disconnect();
}
