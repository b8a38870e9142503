// A study from end to end: the designer's page, a tester's keys, and the report.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

import { drop, skipDrawing } from './file_actions.js';
import { Game, launch, runOnDesktop, scratchDir, until } from './harness.js';

const browser = await launch();
after(() => browser.close());

const STUDY = JSON.stringify({
  format: 'plusone-study',
  version: 1,
  title: 'Too tight? </script>',
  task: { tuning: { 'critical.chance': 0 } },
  conditions: { current: {}, wider: { 'n_plus_one.start': 0.3 } },
  warm_up: 1,
  attempts: 2,
  questions: [{ ask: 'How fair did that feel?', scale: 7 }],
});
// From the first of a sword's three presses to its finisher, in milliseconds.
const CHAIN = 1080;

/** A folder that takes the downloads of a browser context of its own. */
async function downloadsInto(t) {
  const folder = scratchDir(t);
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: 'allow', downloadPath: folder } });
  t.after(() => context.close());
  const downloaded = (pattern) => until(`a download like ${pattern}`, () => {
    const file = fs.readdirSync(folder).map((name) => path.join(folder, name)).find((name) => pattern.test(name));
    return file && fs.statSync(file).size > 0 && file;
  });
  return { folder, context, downloaded };
}

/** Makes one try, and gives the time from the finisher to the skill's key, by the keys' own stamps. */
async function attempt(game, afterFinisher) {
  const before = (await game.judgedKeys()).length;
  const start = Date.now();
  for (let hit = 0; hit < 3; ++hit) {
    await game.page.keyboard.press('KeyJ');
    await sleep(120);
  }
  await sleep(start + CHAIN + afterFinisher - Date.now());
  await game.page.keyboard.press('KeyK');
  // The skill lands, and after a round's last try the next page comes up.
  await sleep(2500);
  await game.frames(3);
  const keys = (await game.judgedKeys()).slice(before).filter(({ down }) => down);
  return keys.at(-1).at - keys[0].at - CHAIN;
}

function rowsOf(csv) {
  const [columns, ...rows] = csv.split('\n').map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(columns.map((column, i) => [column, cells[i]])));
}

test('a tester plays offline, reloads halfway and saves a result, whose presses are in the report', async (t) => {
  const { folder, context, downloaded } = await downloadsInto(t);
  const [study, page] = ['study.json', 'playtest.html'].map((name) => path.join(folder, name));
  fs.writeFileSync(study, STUDY);
  assert.equal(runOnDesktop('study', 'page', study, '--out', page).status, 0);

  const game = await Game.open(context, '?tester=2', { address: pathToFileURL(page).href, prepare: skipDrawing });
  await game.press('Enter', 'Enter', 'Enter');
  await attempt(game, 800);
  await game.press('Enter');
  const pressed = [await attempt(game, 450), await attempt(game, 780)];
  await game.press('ArrowRight', 'ArrowRight', 'Enter', 'Enter');
  pressed.push(await attempt(game, 450));

  await game.reload();
  await game.press('Enter');
  pressed.push(await attempt(game, 780));
  await game.press('ArrowLeft', 'ArrowLeft', 'Enter', 'Enter');
  const result = await downloaded(/result-\w+\.json$/);

  const rows = rowsOf(runOnDesktop('study', 'report', study, result, '--presses').out);
  assert.deepEqual(rows.map((row) => row.condition), ['wider', 'wider', 'current', 'current']);
  rows.forEach((row, i) => {
    assert(Math.abs(row.press_ms - pressed[i]) < 1, `${row.press_ms} is not ${pressed[i]}`);
    assert.equal(row.hit, String(pressed[i] >= row.open_ms && pressed[i] <= row.close_ms));
  });
  const report = JSON.parse(runOnDesktop('study', 'report', study, result, '--json').out);
  const [tester] = report.each_tester;
  assert.deepEqual([report.testers, report.bots, tester.machine.reloads, tester.machine.in_browser], [1, 0, 1, true]);
  assert.deepEqual([tester.conditions.wider.answers, tester.conditions.current.answers], [[5], [3]]);
  assert.deepEqual(game.requests.filter((address) => !/^(file|data|blob):/.test(address)), []);
  assert.deepEqual(game.errors, []);
});

test('the page alone makes a playtest of a dropped study, and reports on dropped results', async (t) => {
  const { folder, context, downloaded } = await downloadsInto(t);
  const [study, results] = ['study.json', 'results'].map((name) => path.join(folder, name));
  fs.writeFileSync(study, STUDY);
  runOnDesktop('study', 'rehearse', study, '--testers', '5', '--timing-sd', '200', '--out', results);

  const game = await Game.open(context, '', { prepare: skipDrawing });
  await drop(game, { 'study.json': STUDY });
  await game.frames(10);
  await game.press('Enter');
  const playtest = await downloaded(/playtest\.html$/);

  await drop(game, Object.fromEntries(
    fs.readdirSync(results).map((name) => [name, fs.readFileSync(path.join(results, name), 'utf8')])));
  await game.frames(15);
  await game.press('Enter');
  const { summary } = JSON.parse(runOnDesktop('study', 'report', study, results, '--json').out);
  assert(fs.readFileSync(await downloaded(/study-report\.html$/), 'utf8').includes(summary.replaceAll('"', '&quot;')));

  const tester = await Game.open(context, '', { address: pathToFileURL(playtest).href, prepare: skipDrawing });
  await tester.press('Enter', 'Enter', 'Enter');
  await attempt(tester, 800);
  assert.equal((await tester.list('studies')).length, 1);
  assert.deepEqual([...game.errors, ...tester.errors], []);
});
