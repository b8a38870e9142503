// The page in a real browser window, played with real X keys: how far the time at which a press is
// judged lies from the moment that it was sent. The baseline is a poll once a frame, of the same
// presses. Also the simulator in the page beside the desktop's, and the wait for the Lab.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

import { drop } from '../web/file_actions.js';
import { BROWSER, Game, ROOT, launch, runOnDesktop, until } from '../web/harness.js';

const PRESSES = Number(process.env.PLUSONE_PRESSES ?? 300);
// In milliseconds, as all times here are.
const WARM_UP = 4000;
const BUSY_A_FRAME = 12;

function monotonicNow() {
  return Number(process.hrtime.bigint()) / 1e6;
}

/** The page's clock less the system's. Each reading falls between two of ours, which bounds it. */
async function clockOffset(game) {
  let [least, most] = [-Infinity, Infinity];
  for (let i = 0; i < 1000; ++i) {
    const before = monotonicNow();
    const read = await game.page.evaluate('performance.now()');
    least = Math.max(least, read - monotonicNow());
    most = Math.min(most, read - before);
  }
  return { offset: (least + most) / 2, doubt: Math.abs(most - least) / 2 };
}

/** Runs in the page, before the game. */
function pollOnceAFrame() {
  window.polled = [];
  window.stamped = [];
  window.frameCount = 0;
  window.busyFor = 0;
  let unseen = 0;
  window.addEventListener('keydown', ({ repeat, isTrusted, timeStamp }) => {
    if (repeat || !isTrusted) return;
    unseen += 1;
    window.stamped.push(timeStamp);
  });
  const poll = () => {
    for (; unseen > 0; --unseen) window.polled.push(performance.now());
    window.frameCount += 1;
    requestAnimationFrame(poll);
    if (window.busyFor === 0) return;
    setTimeout(() => {
      const end = performance.now() + window.busyFor;
      while (performance.now() < end);
    });
  };
  requestAnimationFrame(poll);
}

function errorFigures(times, sent) {
  const errors = times.map((time, i) => Math.abs(time - sent[i])).sort((a, b) => a - b);
  const at = (share) => Number(errors[Math.ceil(share * errors.length) - 1].toFixed(2));
  const within = errors.filter((error) => error <= 1).length / errors.length;
  return { 'median ms': at(0.5), '95% ms': at(0.95), 'worst ms': at(1), 'within 1 ms': `${(100 * within).toFixed(1)}%` };
}

async function measureKeys(game, offset, busyFor) {
  await game.page.evaluate((time) => {
    Object.assign(window, { busyFor: time, polled: [], stamped: [], judgedKeys: [], frameCount: 0 });
  }, busyFor);
  const begun = monotonicNow();
  const { stdout } = await promisify(execFile)(`${ROOT}/tests/benchmarks/browser_keys.py`, [String(PRESSES)]);
  const sent = stdout.trim().split('\n').map((line) => Number(line) + offset);
  await until('the last key', async () => (await game.judgedKeys()).length >= 2 * PRESSES);
  const { polled, stamped, frameCount } = await game.page.evaluate(
    () => ({ polled: window.polled, stamped: window.stamped, frameCount: window.frameCount }));
  const fps = Math.round((1000 * frameCount) / (monotonicNow() - begun));
  const judged = (await game.judgedKeys()).filter(({ down }) => down).map(({ at }) => at);
  assert.equal(judged.length, PRESSES);
  return [judged, stamped, polled].map((times) => ({ ...errorFigures(times, sent), fps }));
}

async function reportKeys(game, { offset, doubt }) {
  await sleep(WARM_UP);
  const table = {};
  for (const [load, busyFor] of [['idle', 0], ['busy', BUSY_A_FRAME]]) {
    const [judged, stamped, polled] = await measureKeys(game, offset, busyFor);
    table[`${load}: as judged`] = judged;
    table[`${load}: the browser's stamp`] = stamped;
    table[`${load}: polled once a frame`] = polled;
  }
  console.log(`${PRESSES} presses each in ${BROWSER}. Busy is ${BUSY_A_FRAME} ms of other work a frame.`);
  console.log(`The page's clock is known to ${doubt.toFixed(2)} ms.`);
  console.table(table);
}

async function bestSeconds(run) {
  let best = Infinity;
  for (let i = 0; i < 3; ++i) {
    const begun = monotonicNow();
    assert.equal((await run()).status, 0);
    best = Math.min(best, monotonicNow() - begun);
  }
  return best / 1000;
}

async function reportSimulator(game) {
  const command = ['simulate', '--against', 'knight', '--runs', '2000', '--jobs', '1', '--json'];
  const page = await bestSeconds(() => game.run(...command));
  const desktop = await bestSeconds(() => runOnDesktop(...command));
  console.log(`plusone ${command.join(' ')}: ${page.toFixed(2)} s in the page, ${desktop.toFixed(2)} s on the desktop`);
}

/** From the key that takes an edit back, or makes it again, to the frame with the Lab's first figures. */
async function reportLab(game) {
  const EDITS = 20;
  await drop(game, { 'duel.json': JSON.stringify({ line_up: true, enemies: [{ unit: 'knight' }] }) });
  await game.frames(30);
  await drop(game, { 'edit.json': JSON.stringify({ 'n_plus_one.start': 0.6 }) });
  await game.press('F8');
  await sleep(WARM_UP);
  const waits = [];
  for (let edit = 0; edit < EDITS; ++edit) {
    await game.press(edit % 2 === 0 ? 'z' : 'x');
    await sleep(1000);
    waits.push(await game.page.evaluate(
      () => performance.getEntriesByName('lab answered').at(-1).startTime - window.stamped.at(-1)));
  }
  waits.sort((a, b) => a - b);
  assert(waits[0] > 0, 'an edit got no answer');
  console.log(`The Lab answers in ${waits[EDITS / 2].toFixed(0)} ms, and at worst ${waits.at(-1).toFixed(0)} (target: 250).`);
}

// Software WebGL does a graphics card's work on the cores that the keys need, so it gives way.
const DRAWING_GIVES_WAY = BROWSER === 'chromium' ? ['--gpu-launcher=chrt --idle 0'] : [];
const browser = await launch(
  { headless: false, defaultViewport: null, args: ['--window-size=960,680', ...DRAWING_GIVES_WAY] });
try {
  const quiet = await Game.open(browser, '?help');
  await reportSimulator(quiet);
  await quiet.page.close();

  const game = await Game.open(browser, '', { prepare: pollOnceAFrame });
  await game.page.bringToFront();
  // The clocks are compared while nothing is drawn.
  await game.page.evaluate(() => {
    const request = window.requestAnimationFrame;
    const held = [];
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.resumeFrames = () => {
      window.requestAnimationFrame = request;
      for (const callback of held) requestAnimationFrame(callback);
    };
  });
  const clocks = await clockOffset(game);
  await game.page.evaluate(() => window.resumeFrames());
  await reportKeys(game, clocks);
  await game.page.evaluate(() => Object.assign(window, { busyFor: 0 }));
  await reportLab(game);
} finally {
  await browser.close();
}
