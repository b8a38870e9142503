// Each part of the game, played in the page and judged by the files that it writes.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { drop, sample } from './file_actions.js';
import { BROWSER, ROOT, jsonLines, launch, openGame, runOnDesktop, scratchDir, until } from './harness.js';

const browser = await launch();
after(() => browser.close());

/** Records until a line is `wanted`, doing `act` again and again meanwhile. */
async function recordUntil(game, wanted, act = () => game.frames(1)) {
  const earlier = await game.list('recordings');
  await game.press('F9');
  const file = await until('a recording', async () =>
    (await game.list('recordings')).find((name) => !earlier.includes(name)));
  const lines = async () => jsonLines(await game.read(file));
  const found = await until('the line that is wanted', async () => {
    await act();
    return (await lines()).find(wanted);
  });
  await game.press('F9');
  await until('the end of the recording', async () => (await lines()).at(-1).end);
  return { file, header: (await lines())[0], found };
}

function isPlayersHit(line) {
  return line.event === 'hit' && line.by === 'player';
}

async function assertSameOnDesktop(t, game, file) {
  const copy = path.join(scratchDir(t), 'copy.jsonl');
  fs.writeFileSync(copy, await game.read(file));
  const inPage = await game.run('replay', '--verify', file);
  const onDesktop = runOnDesktop('replay', '--verify', copy);
  assert.deepEqual([inPage.status, onDesktop.status], [0, 0], inPage.out + onDesktop.out);
  assert.match(onDesktop.out, /\ndigest \w+$/);
  assert.equal(inPage.out.replace(file, copy), onDesktop.out);
}

function storedJson(game, file) {
  return until(file, async () => JSON.parse(await game.read(file)));
}

test('title: the attack key leaves it and lands a hit in the dojo, and the recording has the same digest on the desktop', async (t) => {
  const game = await openGame(t, browser, '?seed=3&set=weapons.sword.dice=1d1+20');
  const { file, header } = await recordUntil(game, isPlayersHit, () => game.press('j'));
  assert.deepEqual([header.setup.venue, header.seed, header.tuning['weapons.sword.dice']], ['dojo', 3, '1d1+20']);
  await assertSameOnDesktop(t, game, file);
});

test('a recording of the desktop has the same digest in the page', async (t) => {
  const made = path.join(scratchDir(t), 'made.jsonl');
  const scenario = path.join(ROOT, 'tests/pinned/balance/scenarios/war_band.json');
  assert.equal(runOnDesktop('run', scenario, '--brief', '--record', made).status, 0);
  const game = await openGame(t, browser, '?help');
  await game.write('/made.jsonl', fs.readFileSync(made, 'utf8'));
  await assertSameOnDesktop(t, game, '/made.jsonl');
});

test('tutorial: the first lesson is passed, and noted in the diary', async (t) => {
  const game = await openGame(t, browser, '?mode=tutorial');
  // The dummy stands some steps away.
  await game.page.keyboard.down('d');
  await until('a lesson to be passed', async () => {
    // Nobody walks while they swing.
    await game.frames(40);
    // From within the page, so that slow frames cannot space them out and break the chain.
    await game.page.evaluate(() => {
      for (let tap = 0; tap < 10; ++tap) {
        for (const type of ['keydown', 'keyup']) {
          window.dispatchEvent(new KeyboardEvent(type, { key: 'j', code: 'KeyJ' }));
        }
        const next = performance.now() + 150;
        while (performance.now() < next);
      }
    });
    await game.frames(2);
    return JSON.parse(await game.read('saves/training.json'))?.passed?.includes('chain');
  });
});

test('arena: a match is chosen, and the foe fights', async (t) => {
  const game = await openGame(t, browser, '?mode=arena&set=units.scout.hp=100000');
  await game.press('Enter');
  const { file, header } = await recordUntil(game, (line) => line.event === 'hit' && line.target === 'player');
  assert.equal(header.setup.venue, 'arena');
  await assertSameOnDesktop(t, game, file);
});

test('adventure: a bot fights on a route', async (t) => {
  const game = await openGame(t, browser, '?route=pine_vale&length=long&demo');
  const { file, header } = await recordUntil(game, isPlayersHit);
  assert.equal(header.setup.adventure.route, 'pine_vale');
  await assertSameOnDesktop(t, game, file);
});

test('camp: a rest is saved', async (t) => {
  const game = await openGame(t, browser, '?mode=camp');
  // A new save has no page for resting yet.
  await drop(game, { 'hero.json': sample('saves/version_1_camp.json') });
  const first = await storedJson(game, 'saves/save.json');
  await game.frames(3);
  await game.press('c');
  await game.frames(3);
  await game.press('ArrowLeft', 'Enter');
  await until('the rest', async () => (await storedJson(game, 'saves/save.json')).camp.minutes > first.camp.minutes);
});

test('camp: its meadow is on the screen', async (t) => {
  const game = await openGame(t, browser, '?mode=camp');
  await game.frames(8);
  const picture = await game.page.screenshot({ encoding: 'base64' });
  const [red, green, blue] = await game.page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(image, 700, 380, 60, 30, 0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data];
  }, picture);
  assert(green > 100 && green > red && green > blue, `the grass is ${[red, green, blue]}`);
});

test('replay: a recording is opened from the list, and taken over at its end', async (t) => {
  const game = await openGame(t, browser, '?mode=dojo');
  const text = fs.readFileSync(path.join(ROOT, 'tests/pinned/release_1/recordings/keys_dojo.jsonl'), 'utf8');
  await game.write('recordings/kept.jsonl', text);
  await game.press('F7');
  // The list is read in slices, at least one a frame.
  await game.frames(12);
  await game.press('Space');
  await game.frames(12);
  await game.press('End', 't', 'p');
  const { header } = await recordUntil(game, isPlayersHit, () => game.press('j'));
  assert(header.begins_us >= jsonLines(text).at(-1).t_us);
  assert(header.lead_in_lines > 0);
});

async function withControl(game, act) {
  await game.page.keyboard.down('Control');
  await game.frames(2);
  await act();
  await game.page.keyboard.up('Control');
  await game.frames(2);
}

test('tuning: a value that is typed and pasted reaches the fight', async (t) => {
  const game = await openGame(t, browser, '?mode=dojo');
  await game.press('F3');
  await game.frames(12);
  const { found } = await recordUntil(game, (line) => JSON.stringify(line).includes('"n_plus_one.start":0.42'), async () => {
    // The value of the window's start.
    await game.click(905, 327);
    await withControl(game, () => game.press('a'));
    await game.press('4');
    await game.page.evaluate(() => navigator.clipboard.writeText('2'));
    await withControl(game, () => game.press('v'));
    await game.press('Enter');
  });
  assert.equal(found.input, 'retune');
});

/** Opens the Statistics panel above the Lab, with a bot playing. Downloads are kept in the page. */
async function openAnalysis(t) {
  const game = await openGame(t, browser, '?demo', {
    prepare: () => {
      window.downloads = [];
      URL.createObjectURL = (blob) => `blob:${window.downloads.push(blob)}`;
      HTMLAnchorElement.prototype.click = () => {};
    },
  });
  await game.press('F8', 'F4');
  return game;
}

/** The buttons are at the end of their panels, which grow as results come in. */
async function scrollAndClick(game, x, y) {
  await game.page.mouse.move(x, y);
  await game.frames(2);
  await game.page.mouse.wheel({ deltaY: 5000 });
  await game.click(x, y);
}

test("statistics: the bot's attempts are counted, and come out as a report", async (t) => {
  const game = await openAnalysis(t);
  await until('a report of an attempt', async () => {
    await scrollAndClick(game, 240, 217);
    const text = await game.page.evaluate(() => window.downloads.at(-1)?.text());
    return /"attempts": ?[1-9]/.test(text);
  });
});

test('Lab: it plays between frames, and its run verifies on the desktop', async (t) => {
  const game = await openAnalysis(t);
  // Until it fades, the notice of Firefox's rounded clock moves the panel's buttons up.
  if (BROWSER === 'firefox') await sleep(20_000);
  const file = await until('a run to watch', async () => {
    await scrollAndClick(game, 150, 440);
    return (await game.list('lab'))[0];
  });
  await assertSameOnDesktop(t, game, file);
});

test('frame meter: its key puts the cells of a swing on the screen, and the choice is kept', async (t) => {
  const game = await openGame(t, browser, '?mode=dojo');
  await game.press('BracketRight');
  await until('the setting', async () => (await storedJson(game, 'settings.json')).frame_meter);
  await game.press('j');
  await until("the green of the hero's startup", async () => {
    const picture = await game.page.screenshot({ encoding: 'base64' });
    return game.page.evaluate(async (png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      // Across the first cells of the hero's row, which have gaps between them.
      return [24, 25, 26, 27, 28].some((x) => {
        const [red, green, blue] = context.getImageData(x, 485, 1, 1).data;
        return green > 150 && green > red + 60 && green > blue + 30;
      });
    }, picture);
  });
});

test('misses: an unrecorded miss is replayed from a clip that verifies, and its retry is not recorded', async (t) => {
  const game = await openGame(t, browser, '?mode=dojo');
  await game.press('Digit4');
  await game.frames(12);
  await game.click(100, 88);
  const clip = await until('the clip of a miss', async () => {
    // From within the page, so that the Smash comes early in the finisher's stun however slow the frames are.
    await game.page.evaluate(() => {
      for (const [letter, wait] of [['j', 400], ['j', 400], ['j', 500], ['k', 0]]) {
        for (const type of ['keydown', 'keyup']) {
          window.dispatchEvent(new KeyboardEvent(type, { key: letter, code: `Key${letter.toUpperCase()}` }));
        }
        const next = performance.now() + wait;
        while (performance.now() < next);
      }
    });
    await sleep(3000);
    await game.click(263, 202);
    await game.frames(12);
    return (await game.list('misses'))[0];
  });
  await until('the end of the clip', async () => jsonLines(await game.read(clip)).at(-1)?.end);
  assert(jsonLines(await game.read(clip)).some((line) => line.event === 'attempt' && line.verdict === 'early'));
  await assertSameOnDesktop(t, game, clip);

  // The retry has a fight of its own, so the dojo's has had no input since the miss.
  await game.press('l', 'Digit4', 'Escape');
  await game.frames(12);
  const { file } = await recordUntil(game, isPlayersHit, () => game.press('j'));
  const presses = jsonLines(await game.read(file)).map((line) => (line.lead_in ?? line).press);
  assert(presses.includes('smash') && !presses.includes('windmill'));
});
