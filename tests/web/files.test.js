import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';

import {
  asksBeforeLeaving, drop, openFiles, openShare, openUndrawn, openUndrawnTab, sample, saveTuning,
  untilJson, untilRecordings,
} from './file_actions.js';
import { BROWSER, ROOT, launch, runOnDesktop, scratchDir, until } from './harness.js';

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const chromiumOnly = { skip: BROWSER !== 'chromium' && 'Puppeteer steers such dialogs only in Chromium' };

test('picked files come in, and the desktop accepts what is downloaded', chromiumOnly, async (t) => {
  const folder = scratchDir(t);
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: 'allow', downloadPath: folder } });
  t.after(() => context.close());
  const game = await openUndrawnTab(context);
  const downloaded = (name) => until(name, () => fs.existsSync(path.join(folder, name)) && path.join(folder, name));

  await openFiles(game);
  const coming = game.page.waitForFileChooser();
  // The browser must be listening for the dialog before the key opens it.
  await game.frames(3);
  await game.press('Enter');
  const picker = await coming;
  await picker.accept(['saves/version_1.json', 'recordings/version_1.jsonl'].map((name) => path.join(ROOT, 'tests', name)));
  await untilJson(game, 'saves/save.json');
  await untilRecordings(game, 1);
  await game.frames(5);

  await game.press('Digit7');
  await game.frames(15);
  await game.press('ArrowRight', 'Space');
  assert.equal(runOnDesktop('replay', '--verify', await downloaded('version_1.jsonl')).status, 0);

  await game.press('Escape', 'Escape');
  await openFiles(game);
  await game.press('ArrowDown', 'Enter');
  assert.match(runOnDesktop('check', await downloaded('save.json')).out, /ok, a save/);

  await game.press('KeyG');
  assert.equal(fs.readFileSync(await downloaded('plusone.png')).toString('latin1', 1, 4), 'PNG');
  assert.deepEqual(game.errors, []);
});

test('dropped files are told apart by what they hold, and a bad one stops no other', async (t) => {
  const game = await openUndrawn(t, browser);
  await drop(game, {
    'photo.json': '\x89PNG',
    'größer.txt': '{"n_plus_one.start": 0.5}',
    'keys.jsonl': '{"volume": 0.25}',
  });
  await untilJson(game, 'settings.json', (settings) => settings.volume === 0.25);
  assert.deepEqual(await saveTuning(game), { 'n_plus_one.start': 0.5 });
  await drop(game, { 'theirs.dat': sample('recordings/version_1.jsonl') });
  assert.deepEqual(await untilRecordings(game, 1), ['recordings/theirs.jsonl']);
});

test('a dropped table is played, and comes back among the downloaded ones', chromiumOnly, async (t) => {
  const folder = scratchDir(t);
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: 'allow', downloadPath: folder } });
  t.after(() => context.close());
  const game = await openUndrawnTab(context);
  await drop(game, { 'Book - weapons.csv': 'My weapons;\r\nname;stun (s)\r\nsword;1,25\r\n' });
  await game.frames(10);
  await openShare(game);
  // Past the other buttons to the list of exports, and then to its own button.
  await game.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Space');
  const table = path.join(folder, 'weapons.csv');
  await until('weapons.csv', () => fs.existsSync(table) && fs.statSync(table).size > 0);
  assert.deepEqual(JSON.parse(runOnDesktop('content', 'diff', table, '--json').out), [
    { key: 'weapons.sword.stun', change: 'changed', a: 1, b: 1.25, unit: 's' },
  ]);
  assert.deepEqual(game.errors, []);
});

test('a copied link gives its tuning to a new tab or an open one, and spares the saved tuning', async (t) => {
  // Firefox also runs this in the blank page that a tab begins with, which has no clipboard.
  const prepare = () => {
    if (navigator.clipboard) navigator.clipboard.writeText = async (text) => void (window.copied = text);
  };
  const sender = await openUndrawn(t, browser, '?mode=dojo&set=n_plus_one.start=0.55', prepare);
  await openShare(sender);
  await sender.press('Space');
  const link = await until('the link', () => sender.page.evaluate(() => window.copied));
  await sender.page.close();
  const fragment = link.slice(link.indexOf('#'));
  const linked = { 'n_plus_one.start': 0.55 };
  const own = { 'n_plus_one.end': 0.9 };

  const receiver = await openUndrawn(t, browser, `?mode=dojo${fragment}`);
  assert.equal(await receiver.read('tuning.json'), null);
  assert.deepEqual(await saveTuning(receiver), linked);
  assert.equal(await receiver.page.evaluate(() => location.hash), '');

  await drop(receiver, { 'own.json': JSON.stringify(own), 'sign.json': '{"volume": 0.25}' });
  await untilJson(receiver, 'settings.json', (settings) => settings.volume === 0.25);
  await receiver.page.evaluate((hash) => (location.hash = hash), fragment.slice(0, -12));
  assert.deepEqual(await saveTuning(receiver, (saved) => !('n_plus_one.start' in saved)), own);

  await receiver.page.evaluate((hash) => (location.hash = hash), fragment);
  await receiver.frames(5);
  assert.deepEqual(await untilJson(receiver, 'tuning.json'), own);
  assert.deepEqual(await saveTuning(receiver, (saved) => 'n_plus_one.start' in saved), linked);

  assert.equal(await asksBeforeLeaving(receiver), false);
  await receiver.press('KeyZ');
  assert.equal(await asksBeforeLeaving(receiver), true);
});
