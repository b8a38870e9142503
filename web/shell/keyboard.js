// Decides whose each key is. SDL gets a copy of the game's, so it cannot take any from the browser.

const BROWSER_KEYS = new Set(['F5', 'F11', 'F12']);
const MODIFIERS = new Set(['Control', 'Shift', 'Alt', 'AltGraph', 'Meta']);
// With Ctrl or Cmd, these edit the text of a field.
const EDITING_KEYS = new Set([
  'a', 'c', 'v', 'x', 'y', 'z', 'arrowleft', 'arrowright', 'home', 'end', 'backspace', 'delete',
]);

/** When the key that is being passed on went down or up. @type {number | undefined} */
let keyStamp;

/**
 * @param {'keydown' | 'keyup' | 'keypress'} type
 * @param {KeyboardEvent} event
 */
function passToGame(type, event) {
  const { key, code, keyCode, location } = event;
  const charCode = type === 'keypress' ? key.codePointAt(0) : 0;
  keyStamp = event.timeStamp;
  document.getElementById('keys')?.dispatchEvent(
    new KeyboardEvent(type, { key, code, keyCode, charCode, location }));
  keyStamp = undefined;
}

/** @param {KeyboardEvent} event */
function typesLetter(event) {
  return [...event.key].length === 1;
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  // AltGr reads as Ctrl and Alt on Windows, and a Mac's Option key types letters.
  if (event.getModifierState('AltGraph')) return false;
  return event.ctrlKey || event.metaKey || (event.altKey && !(isTyping() && typesLetter(event)));
}

function isTyping() {
  return _SDL_IsTextInputActive() !== 0;
}

/** @param {KeyboardEvent} event */
function passEditingShortcut(event) {
  passToGame('keydown', event);
  // macOS tells of no release while Cmd is held.
  if (event.metaKey) passToGame('keyup', event);
  // The browser must still paste, since only its `paste` event gives the clipboard's text.
  if (event.key.toLowerCase() !== 'v') event.preventDefault();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (!isPlaying() || BROWSER_KEYS.has(event.key)) return;
  if (MODIFIERS.has(event.key)) {
    if (!event.repeat) passToGame('keydown', event);
  } else if (!isShortcut(event)) {
    event.preventDefault();
    // A key that was down before the page had the focus shows up only as repeats, and is no press.
    if (!event.repeat) passToGame('keydown', event);
    if (typesLetter(event)) passToGame('keypress', event);
  } else if (isTyping() && EDITING_KEYS.has(event.key.toLowerCase())) {
    passEditingShortcut(event);
  }
}

window.addEventListener('keydown', onKeyDown);
// Every release goes through, or a key that Ctrl was added to would stay held.
window.addEventListener('keyup', (event) => {
  if (isPlaying()) passToGame('keyup', event);
});
