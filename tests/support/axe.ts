import AxeBuilder from '@axe-core/playwright';

/** What axe-core finds on the page, with its WCAG 2.2 rule on target size turned on. */
export async function violations(page): Promise<string[]> {
  // The app has no frames, and this mode spares a blank page for each run.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const found = await axe.options({ rules: { 'target-size': { enabled: true } } }).analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
