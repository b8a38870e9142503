// Keys, the clock that dates them, and the sound that waits for them.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { drop, untilJson } from './file_actions.js';
import { BROWSER, jsonLines, launch, openGame, until } from './harness.js';

const browser = await launch();
after(() => browser.close());

/** Sends a key from a script, which no browser acts on, and gives whether the page took it. */
function isTaken(game, init) {
  return game.page.evaluate((given) => {
    const send = (type) => document.body.dispatchEvent(
      new KeyboardEvent(type, { ...given, bubbles: true, cancelable: true }));
    const taken = !send('keydown');
    send('keyup');
    return taken;
  }, init);
}

async function presses(game) {
  await game.frames(2);
  return (await game.judgedKeys()).filter(({ down }) => down);
}

test('a press is judged at its own stamp, however late it is handled', async (t) => {
  const game = await openGame(t, browser, '?mode=dojo');
  const stamps = await game.page.evaluate(() => {
    const busyFor = (milliseconds) => {
      const end = performance.now() + milliseconds;
      while (performance.now() < end);
    };
    // An event is stamped when it is made.
    const events = ['keydown', 'keyup', 'keydown', 'keyup'].map((type) => {
      busyFor(7);
      return new KeyboardEvent(type, { key: 'j', code: 'KeyJ', bubbles: true });
    });
    busyFor(60);
    for (const event of events) document.body.dispatchEvent(event);
    return events.map((event) => event.timeStamp);
  });
  await game.frames(2);
  const judged = await game.judgedKeys();
  assert.equal(judged.length, stamps.length);
  judged.forEach(({ at }, i) => assert(Math.abs(at - stamps[i]) < 0.001, `${at} is not ${stamps[i]}`));
});

test("the browser's keys stay its own, and never reach the game", async (t) => {
  const game = await openGame(t, browser, '?mode=dojo');
  const keys = ['F5', 'F11', 'F12'].map((key) => ({ key, code: key }));
  for (const [key, code] of [['w', 'KeyW'], ['r', 'KeyR'], ['l', 'KeyL'], ['+', 'Equal'], ['-', 'Minus']]) {
    keys.push({ key, code, ctrlKey: true }, { key, code, metaKey: true });
  }
  keys.push({ key: 'ArrowLeft', code: 'ArrowLeft', altKey: true });
  for (const key of keys) assert.equal(await isTaken(game, key), false, JSON.stringify(key));
  assert.deepEqual(await presses(game), []);
});

test("the game's keys reach it, and do nothing in the browser", async (t) => {
  const game = await openGame(t, browser, '?mode=dojo');
  const codes = {
    Tab: 'Tab', ' ': 'Space', ArrowDown: 'ArrowDown', Backspace: 'Backspace', '/': 'Slash', "'": 'Quote',
    F1: 'F1', F3: 'F3', F6: 'F6', F7: 'F7', F10: 'F10',
  };
  for (const [key, code] of Object.entries(codes)) assert(await isTaken(game, { key, code }), code);
  assert.deepEqual((await presses(game)).map(({ key }) => key),
    ['Tab', 'Space', 'Down', 'Backspace', '/', "'", 'F1', 'F3', 'F6', 'F7', 'F10']);
});

test('a key that only repeats is no press', async (t) => {
  const game = await openGame(t, browser, '?mode=dojo');
  assert(await isTaken(game, { key: 'j', code: 'KeyJ', repeat: true }));
  assert.deepEqual(await presses(game), []);
});

async function recordedHeader(game) {
  await game.press('F9');
  const file = await until('a recording', async () => (await game.list('recordings'))[0]);
  const text = await until('its header', () => game.read(file));
  await game.press('F9');
  return { file, header: jsonLines(text)[0] };
}

test('a rounded clock is noted in the recording, of which the commands then warn', async (t) => {
  const game = await openGame(t, browser, '?mode=dojo', {
    prepare: () => {
      const now = performance.now.bind(performance);
      performance.now = () => Math.floor(now() / 16.667) * 16.667;
    },
  });
  const { file, header } = await recordedHeader(game);
  assert.equal(header.clock_step_us, 16667);
  assert.match((await game.run('replay', '--verify', file)).err, /up to 16\.7 ms off/);
  // Under another name, since one run of the program gives each warning once.
  await game.write('/copy.jsonl', await game.read(file));
  assert.match((await game.run('stats', '/copy.jsonl')).err, /up to 16\.7 ms off/);
});

test("the browser's own clock is found to be what it is", async (t) => {
  const { header } = await recordedHeader(await openGame(t, browser, '?mode=dojo'));
  assert.equal(header.clock_step_us, BROWSER === 'firefox' ? 1000 : undefined);
});

// Firefox runs no audio on a machine without a sound card.
test('sound starts with an input, and nothing from before it is played late', { skip: BROWSER === 'firefox' }, async (t) => {
  const game = await openGame(t, browser, '?mode=dojo', {
    prepare: () => {
      Object.assign(window, { loudest: 0, buffers: 0, allowed: false });
      const { createScriptProcessor, resume } = AudioContext.prototype;
      AudioContext.prototype.resume = function () {
        return window.allowed ? resume.call(this) : Promise.resolve();
      };
      AudioContext.prototype.createScriptProcessor = function (...sizes) {
        // Scripts of a test count as a gesture, so the browser would not hold the sound back itself.
        this.suspend();
        const node = createScriptProcessor.apply(this, sizes);
        queueMicrotask(() => node.addEventListener('audioprocess', ({ outputBuffer }) => {
          window.buffers += 1;
          window.loudest = Math.max(window.loudest, ...outputBuffer.getChannelData(0));
        }));
        return node;
      };
    },
  });
  const state = () => game.page.evaluate(() => window.Module.SDL2.audioContext.state);
  await drop(game, { 'quiet.json': '{"format": "plusone-settings", "version": 1, "music_volume": 0}' });
  await untilJson(game, 'settings.json', (settings) => settings.music_volume === 0);
  await until('silence', async () => (await state()) === 'suspended');
  await game.press('j', 'p');
  // Longer than AudioDevice keeps a sound that nothing asks for.
  await sleep(600);
  await game.page.evaluate(() => Object.assign(window, { buffers: 0, allowed: true }).buffers);
  await game.press('y');
  await until('samples', () => game.page.evaluate(() => window.buffers > 30));
  assert.equal(await game.page.evaluate(() => window.loudest), 0);

  await game.press('p');
  await until('a sound', async () => {
    await game.press('j');
    return game.page.evaluate(() => window.loudest > 0.01);
  });
});
