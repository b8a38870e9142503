// Starts the program once it is compiled, with the command that the address gives.

/** @type {(() => unknown)[]} */
const startSteps = [];

/**
 * Has the start wait for a step, which may be asynchronous. The file system is ready by then.
 * @param {() => unknown} step
 */
function beforeStart(step) {
  startSteps.push(step);
}

/** Runs the program as a terminal would. @param {string[]} words */
function runCommand(words) {
  return withOutput(() => callMain([...words]));
}

function licenceText() {
  const folder = '/game/licences';
  return FS.readdir(folder)
    .filter((name) => !name.startsWith('.'))
    .map((name) => `== ${name} ==\n\n${FS.readFile(`${folder}/${name}`, { encoding: 'utf8' })}`)
    .join('\n\n');
}

async function startProgram() {
  if (location.search === '?licences') {
    showState('text', licenceText());
    return;
  }
  for (const step of startSteps) await step();
  const { status, out, err } = runCommand(studyCommand() ?? commandFromAddress(location.search));
  if (status !== 0) showFailure(err);
  else if (!isPlaying()) showState('text', out);
}

// A browser allows sound only from an input on. Not every key counts, so each one tries.
for (const type of ['keydown', 'pointerdown', 'pointerup']) {
  window.addEventListener(type, () => {
    const audio = Module.SDL2?.audioContext;
    if (audio !== undefined && audio.state !== 'running') audio.resume().catch(console.warn);
  });
}

Module.canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('canvas'));
Module.canvas.addEventListener('contextmenu', (event) => event.preventDefault());
Module.onRuntimeInitialized = () => startProgram().catch(showFailure);
Module.onAbort = showFailure;
if (typeof WebAssembly === 'undefined') showFailure('This browser has WebAssembly turned off.');
