import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';

import {
  Storage, asksBeforeLeaving, drop, openUndrawn, openUndrawnTab, sample, saveTuning, untilJson,
  untilRecordings, untilStorageIs,
} from './file_actions.js';
import { launch, until } from './harness.js';

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

// Their rows, from the last one up.
const Setting = { scale: 13, volume: 12 };

async function lowerSetting(game, row) {
  // A tab that was hidden has its menu open already, and a panel's key closes that.
  await game.press('Digit5', 'Escape', 'Escape', 'ArrowLeft', 'ArrowLeft', 'Enter');
  for (let step = 0; step < row; ++step) await game.page.keyboard.press('ArrowUp');
  await game.press('ArrowLeft');
  await game.press('Escape', 'Escape');
}

test('a reload keeps the save, the diary, the tuning, the settings and a running recording', async (t) => {
  const game = await openUndrawn(t, browser, '?mode=dojo&set=n_plus_one.start=0.6');
  await game.press('Backspace');
  await saveTuning(game);
  await lowerSetting(game, Setting.volume);
  await game.press('Digit9', 'KeyJ');
  const save = sample('saves/version_1.json');
  await drop(game, { 'hero.json': save });
  await untilJson(game, 'saves/save.json');
  await game.reload();

  assert.equal(await game.read('saves/save.json'), save);
  assert.equal((await untilJson(game, 'saves/training.json')).offer_closed, true);
  assert.deepEqual(await untilJson(game, 'tuning.json'), { 'n_plus_one.start': 0.6 });
  assert.equal((await untilJson(game, 'settings.json')).volume, 0.75);
  const [recording] = await untilRecordings(game, 1);
  const text = await game.read(recording);
  assert.match(text, /"attack"[^]*"end"/);
  assert.equal((await game.run('replay', '--verify', recording)).status, 0);

  await game.reload();
  assert.equal(await game.read((await untilRecordings(game, 1))[0]), text);
});

test('two tabs keep each other\'s settings and recordings, and a deleted recording stays away', async (t) => {
  const first = await openUndrawn(t, browser);
  const second = await openUndrawnTab(first.page.browserContext());
  const recordings = [sample('recordings/version_1.jsonl'), sample('recordings/version_1_diverging.jsonl')];
  await lowerSetting(second, Setting.volume);
  await drop(second, { 'me.jsonl': recordings[0] });
  await untilRecordings(second, 1);
  await until('the recording to be stored', () => second.page.evaluate(
    () => window.keptFiles.recordings.known.size === 1 && window.keptFiles.recordings.unsaved.size === 0));
  await second.page.close();

  await first.page.bringToFront();
  await untilJson(first, 'settings.json', (settings) => settings.volume === 0.75);
  await lowerSetting(first, Setting.scale);
  await drop(first, { 'me.jsonl': recordings[1] });
  await untilRecordings(first, 1);
  await first.reload();
  const settings = await untilJson(first, 'settings.json');
  assert.deepEqual([settings.volume, settings.interface_scale], [0.75, 0.95]);
  const texts = await Promise.all((await untilRecordings(first, 2)).map((file) => first.read(file)));
  assert.deepEqual(texts.sort(), recordings.sort());

  await first.press('Digit7');
  await first.frames(15);
  await first.press('ArrowRight', 'ArrowDown', 'Space', 'ArrowUp', 'Space');
  await untilRecordings(first, 1);
  await until('the deletion', () => first.page.evaluate(() => window.keptFiles.recordings.deleted.size === 0));
  await first.reload();
  await untilRecordings(first, 1);
});

test('play goes on where storage is forbidden, and leaving asks once there is work to lose', async (t) => {
  const prepare = () => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  };
  const game = await openUndrawn(t, browser, '?mode=dojo', prepare);
  await untilStorageIs(game, Storage.forbidden);
  assert.equal(await asksBeforeLeaving(game), false);
  await game.press('Digit9', 'KeyJ', 'Digit9');
  const [recording] = await untilRecordings(game, 1);
  await until('the recording to end', async () => /"attack"[^]*"end"/.test(await game.read(recording)));
  assert.equal(await asksBeforeLeaving(game), true);
  assert.equal(await game.state(), 'playing');
});

test('saving resumes when full storage has room again', async (t) => {
  const game = await openUndrawn(t, browser);
  await game.page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const save = sample('saves/version_1.json');
  await drop(game, { 'hero.json': save });
  await untilStorageIs(game, Storage.full);
  assert.equal(await asksBeforeLeaving(game), true);
  await game.page.evaluate(() => localStorage.removeItem('filler0'));
  await untilStorageIs(game, Storage.works);
  await game.reload();
  assert.equal(await game.read('saves/save.json'), save);
});
