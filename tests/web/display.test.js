// The canvas: its frames and size, full screen, a hidden tab and a lost context.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { jsonLines, launch, openGame, until } from './harness.js';

const browser = await launch();
after(() => browser.close());

function canvasSize(game) {
  return game.page.$eval('canvas', ({ width, height }) => [width, height]);
}

async function untilCanvasIs(game, ...size) {
  await until(`a canvas of ${size}`, async () => `${await canvasSize(game)}` === `${size}`);
}

/** The next picture, shrunk to 96 by 54 pixels of four bytes. */
function thumbnail(game) {
  return game.page.evaluate(async () => {
    // The game asked first, so its picture is in the canvas by now.
    await new Promise(requestAnimationFrame);
    const small = new OffscreenCanvas(96, 54).getContext('2d');
    small.imageSmoothingQuality = 'high';
    small.drawImage(document.querySelector('canvas'), 0, 0, 96, 54);
    return [...small.getImageData(0, 0, 96, 54).data];
  });
}

function shareUnlike(a, b) {
  return a.filter((value, i) => Math.abs(value - b[i]) > 24).length / a.length;
}

async function untilLooksLike(game, wanted) {
  await until('the picture', async () => shareUnlike(await thumbnail(game), wanted) < 0.01);
}

async function untilLooksUnlike(game, picture) {
  await until('another picture', async () => shareUnlike(await thumbnail(game), picture) > 0.2);
}

/**
 * Attacks, goes away with a key held, comes back to the menu and leaves it, and attacks again.
 * @param {(meanwhile: () => Promise<void>) => Promise<void>} goAway
 */
async function assertPausesDuring(game, goAway) {
  // Shorter than a gap that the game's clock leaves out by itself.
  const away = 400;
  await game.press('F9');
  const fight = await thumbnail(game);
  await game.press('j');
  await game.page.keyboard.down('a');
  await game.frames(2);
  await goAway(() => sleep(away));
  await untilLooksUnlike(game, fight);
  await game.press('Escape', 'k', 'F9');

  const [file] = await game.list('recordings');
  const lines = await until('the whole recording', async () => {
    const text = await game.read(file);
    return text.includes('"end":{') && jsonLines(text);
  });
  const fightTime = (press) => lines.find((line) => line.press === press).t_us / 1000;
  const keys = await game.judgedKeys();
  const keyTime = (key) => keys.find((event) => event.key === key && event.down).at;
  assert(fightTime('smash') - fightTime('attack') <= keyTime('K') - keyTime('J') - away);
  assert.deepEqual(keys.filter(({ key }) => key === 'A').map(({ down }) => down), [true, false]);
}

test('each animation frame gets one picture, and none waits for the GPU', async (t) => {
  const game = await openGame(t, browser, '?mode=camp');
  const counts = await game.page.evaluate(async () => {
    const { prototype } = WebGL2RenderingContext;
    let calls = {};
    for (const name of ['bufferData', 'finish', 'readPixels', 'clientWaitSync']) {
      const original = prototype[name];
      prototype[name] = function (...values) {
        // The scene and the interface each send their sprites once, as a stream.
        if (name !== 'bufferData' || (values[1].byteLength !== undefined && values[2] === this.STREAM_DRAW)) {
          calls[name] = (calls[name] ?? 0) + 1;
        }
        return original.apply(this, values);
      };
    }
    await new Promise(requestAnimationFrame);
    const frames = [];
    while (frames.length < 10) {
      calls = {};
      await new Promise(requestAnimationFrame);
      frames.push(calls);
    }
    return frames;
  });
  assert.deepEqual(counts, Array(10).fill({ bufferData: 2 }));
});

test('the canvas follows the window and the pixel ratio, and the settings keep no size', async (t) => {
  const game = await openGame(t, browser, '?mode=camp');
  const settings = await game.read('settings.json');
  await game.page.setViewport({ width: 1000, height: 560 });
  await untilCanvasIs(game, 1000, 560);
  await game.page.setViewport({ width: 1000, height: 560, deviceScaleFactor: 1.25 });
  await untilCanvasIs(game, 1250, 700);
  assert.equal(await game.read('settings.json'), settings);
});

test('a small window shows the whole game, and the mouse hits what it points at', async (t) => {
  const game = await openGame(t, browser, '?mode=dojo');
  // Behind the door of Play.
  await game.press('Escape', 'ArrowUp', 'Enter');
  await game.frames(20);
  const menu = await thumbnail(game);
  const campRow = { x: 420, y: 235 };
  await game.page.setViewport({ width: 480, height: 270, deviceScaleFactor: 1.5 });
  await game.frames(3);
  await untilLooksLike(game, menu);
  await game.click(campRow.x / 2, campRow.y / 2);
  const camp = await thumbnail(await openGame(t, browser, '?mode=camp'));
  await game.page.bringToFront();
  await untilLooksLike(game, camp);
});

test('a key enters and leaves full screen', async (t) => {
  const game = await openGame(t, browser, '?mode=camp');
  for (const full of [true, false]) {
    await game.press('f');
    await until('full screen to change', async () =>
      full === (await game.page.evaluate(() => document.fullscreenElement !== null)));
  }
});

test('a hidden tab pauses the fight and lets go of its keys', async (t) => {
  const game = await openGame(t, browser, '?mode=dojo');
  await assertPausesDuring(game, async (meanwhile) => {
    // Opened only now, because a new tab may or may not hide this one by itself.
    const other = await game.page.browserContext().newPage();
    await other.bringToFront();
    await until('the tab to hide', () => game.page.evaluate(() => document.hidden));
    await meanwhile();
    await game.page.bringToFront();
    await until('the tab to show', () => game.page.evaluate(() => !document.hidden));
  });
});

async function loseContext(game, meanwhile) {
  const extension = await game.page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'));
  await extension.evaluate((it) => it.loseContext());
  await until('the notice', () => game.page.$('#context-lost'));
  await meanwhile();
  await extension.evaluate((it) => it.restoreContext());
  await until('the notice to go', async () => !(await game.page.$('#context-lost')));
}

test('a lost context pauses the fight, and no key resumes it unseen', async (t) => {
  const game = await openGame(t, browser, '?mode=dojo');
  await assertPausesDuring(game, (meanwhile) => loseContext(game, async () => {
    await game.press('Escape');
    await meanwhile();
    await game.page.keyboard.up('a');
  }));
});

test('a restored context shows the backdrop, the figures and the letters again', async (t) => {
  const game = await openGame(t, browser, '?mode=dojo');
  await game.frames(10);
  const before = await thumbnail(game);
  await loseContext(game, () => game.frames(3));
  await untilLooksUnlike(game, before);
  await game.press('Escape');
  await untilLooksLike(game, before);
});

test('a browser without WebGL 2 is told so', async (t) => {
  const game = await openGame(t, browser, '', {
    prepare: () => {
      HTMLCanvasElement.prototype.getContext = () => null;
    },
  });
  assert.equal(await game.state(), 'failed');
  assert.match(await game.message(), /This browser offers no WebGL 2/);
});
