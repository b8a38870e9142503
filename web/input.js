// What platform/web_keys.cpp asks of the page.
addToLibrary({
  plusone_input_key_time__deps: ['$ENV'],
  // SDL hears only the keys that shell/keyboard.js passes on to this element.
  plusone_input_key_time__postset: 'ENV.SDL_EMSCRIPTEN_KEYBOARD_ELEMENT = "#keys";',
  plusone_input_key_time() {
    return keyStamp ?? performance.now();
  },

  // When any gamepad last changed. That is no earlier than the press, and nearer it than the frame.
  plusone_input_gamepad_time() {
    return Math.max(0, ...navigator.getGamepads().map((pad) => pad?.timestamp ?? 0));
  },
});
