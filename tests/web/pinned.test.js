// The pins of tests/pinned, held against the code in the page.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';

import { Game, ROOT, jsonLines, launch } from './harness.js';

const browser = await launch();
after(() => browser.close());
// With the help showing, no game is drawn meanwhile.
const game = await Game.open(browser, '?help');

const PINNED = path.join(ROOT, 'tests/pinned');

function filesBelow(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? filesBelow(file) : [file];
  });
}

for (const folder of ['tests/pinned', 'tests/scenarios', 'tests/recordings']) {
  for (const file of filesBelow(path.join(ROOT, folder)).filter((name) => /\.jsonl?$/.test(name))) {
    await game.write(`/${path.relative(ROOT, file)}`, fs.readFileSync(file, 'utf8'));
  }
}
await game.page.evaluate(() => window.FS.chdir('/tests/pinned'));

function pinsIn(folder) {
  const names = fs.readdirSync(path.join(PINNED, folder)).filter((name) => name.endsWith('.jsonl'));
  assert(names.length > 0);
  return names.map((name) => `${folder}/${name}`);
}

function pinned(file) {
  return fs.readFileSync(path.join(PINNED, file), 'utf8');
}

/** As in pins.cpp: there may be new members, and the last digit of a fraction may vary. */
function assertHolds(pin, actual, place) {
  if (typeof pin === 'object' && pin !== null) {
    if (Array.isArray(pin)) assert.equal(actual?.length, pin.length, `the length of ${place}`);
    for (const [key, member] of Object.entries(pin)) assertHolds(member, actual?.[key], `${place}/${key}`);
  } else if (typeof pin === 'number' && !Number.isInteger(pin)) {
    assert(Math.abs(actual - pin) <= 1e-9 * Math.abs(pin), `${place}: pinned ${pin}, now ${actual}`);
  } else {
    assert(actual === pin, `${place}: pinned ${pin}, now ${actual}`);
  }
}

/** A command prints one value, one list of them, or one a line. */
function rowsOf(text) {
  try {
    return [JSON.parse(text)].flat();
  } catch {
    return jsonLines(text);
  }
}

for (const file of pinsIn('release_1/recordings')) {
  test(`${file} verifies with its digest`, async () => {
    const digest = JSON.parse(pinned('release_1/digests.json'))[path.basename(file, '.jsonl')];
    const { status, out, err } = await game.run('replay', '--verify', file);
    assert.deepEqual({ status, err }, { status: 0, err: '' }, out);
    assert.equal(out.split('\n').at(-1), `digest ${digest}`);
  });
}

for (const file of [...pinsIn('balance'), ...pinsIn('release_1/results')]) {
  test(`${file} is printed again`, async () => {
    const [{ command }, ...rows] = jsonLines(pinned(file));
    const { status, out, err } = await game.run(...command);
    assert(status === 0 || status === 1, err);
    assertHolds(rows, rowsOf(out), '');
  });
}

test('the oldest recording verifies, and one that was changed does not', async () => {
  assert.equal((await game.run('replay', '--verify', '../recordings/version_1.jsonl')).status, 0);
  assert.equal((await game.run('replay', '--verify', '../recordings/version_1_diverging.jsonl')).status, 1);
});
