// What a player does with files and links, for the tests that need it.
import fs from 'node:fs';
import path from 'node:path';

import { Game, ROOT, openGame, until } from './harness.js';

/** As platform::Storage. */
export const Storage = { works: 0, full: 1, forbidden: 2 };

/** For the page. These tests look at no pixel, and drawing without a GPU would take most of their time. */
export function skipDrawing() {
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
}

/** As openGame. `prepare` runs in the page first. */
export function openUndrawn(t, browser, query = '?mode=dojo', prepare = () => {}) {
  return openGame(t, browser, query, { prepare: `(${skipDrawing})(); (${prepare})();` });
}

export function openUndrawnTab(context) {
  return Game.open(context, '?mode=dojo', { prepare: skipDrawing });
}

export function sample(name) {
  return fs.readFileSync(path.join(ROOT, 'tests', name), 'utf8');
}

/** Drops files, given as {name: text}. */
export async function drop(game, files) {
  await game.page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
    const event = Object.assign(new Event('drop', { bubbles: true, cancelable: true }), { dataTransfer });
    document.getElementById('canvas').dispatchEvent(event);
  }, files);
}

export function storageState(game) {
  return game.page.evaluate(() => window.keptFiles.state());
}

export function untilStorageIs(game, state) {
  return until(`storage in state ${state}`, async () => (await storageState(game)) === state);
}

/** Whether the browser would ask before leaving the page. */
export function asksBeforeLeaving(game) {
  return game.page.evaluate(() => !window.dispatchEvent(new Event('beforeunload', { cancelable: true })));
}

export async function untilJson(game, file, holds = () => true) {
  return until(file, async () => {
    const json = JSON.parse((await game.read(file)) ?? 'null');
    return json && holds(json) && json;
  });
}

export function untilRecordings(game, count) {
  return until(`${count} recordings`, async () => {
    const list = await game.list('recordings');
    return list.length === count && list;
  });
}

/** Opens the menu's Files, whose first row is the picker. */
export function openFiles(game) {
  return game.press('Escape', 'ArrowRight', 'Enter');
}

/** Opens the tuning panel's Share page, with the keyboard on "Copy a link". */
export async function openShare(game) {
  await game.page.keyboard.down('Shift');
  await game.press('Digit3');
  await game.page.keyboard.up('Shift');
  await game.frames(12);
  await game.press('ArrowRight', 'ArrowRight', 'Space', 'ArrowDown');
}

/** Opens the tuning panel on its first page, presses Save, and gives what it wrote. */
export async function saveTuning(game, holds = () => true) {
  await game.press('Digit3');
  await game.frames(12);
  // Notices push the button up until they have faded.
  const saved = await until('the tuning to be saved', async () => {
    await game.click(905, 515);
    const json = JSON.parse((await game.read('tuning.json')) ?? 'null');
    return json && holds(json) && json;
  });
  await game.press('Digit3');
  return saved;
}
