// Times a launch to some screens, on two devices that hold few and many of something.
import { chooseBackup } from '../support/history.ts';
import { t } from '../support/messages.ts';
import { button, dialog } from '../support/test.ts';
import { inLab, timeLaunch, untilStored } from './lab.ts';
import { inTurns, median, printTable } from './report.ts';

const RUNS = 7;

async function deviceWith(lab, backup: string) {
  const context = await lab.profile();
  const page = await context.newPage();
  page.setDefaultTimeout(600_000);
  await page.goto(`${lab.app.url}#/settings`);
  await untilStored(page);
  await chooseBackup(page, backup);
  await button(dialog(page), t('import.action')).click();
  await page.getByRole('status').filter({ hasText: 'Imported' }).waitFor();
  await page.close();
  return context;
}

export const compareDevices = (title: string, counts: number[], backupWith, screens) =>
  inLab(async (lab) => {
    const devices = [];
    for (const count of counts) devices.push(await deviceWith(lab, backupWith(count)));
    const rows = [];
    for (const { name, route, ready } of screens) {
      const samples = await inTurns(RUNS, devices, (context) =>
        timeLaunch(context, lab.app.url + route, ready),
      );
      const [few, many] = samples.map(median);
      rows.push({
        Screen: name,
        [`${counts[0]}, ms`]: Math.round(few),
        [`${counts[1]}, ms`]: Math.round(many),
        Ratio: many / few,
      });
    }
    printTable(`${title}: a launch to each screen (median of ${RUNS})`, rows);
  });
