import AxeBuilder from '@axe-core/playwright';

/** The only rules whose answers depend on the theme. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** What axe-core finds on the page by these rules, or by all, with WCAG 2.2's on target size. */
export async function violations(page, only?: string[]): Promise<string[]> {
  // Sending axe to the page costs more than running it, so a page that has it gets an empty script.
  const axeSource = (await page.evaluate('"axe" in globalThis')) ? ';' : undefined;
  // The app has no frames, and this mode spares a blank page for each run.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode();
  const found = await axe
    .options({
      resultTypes: ['violations'],
      ...(only ? { runOnly: only } : { rules: { 'target-size': { enabled: true } } }),
    })
    .analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
