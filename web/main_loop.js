// What platform/web_main_loop.cpp asks of the page.
addToLibrary({
  plusone_loop_start__deps: ['$getWasmTableEntry'],
  /** @param {number} frame @param {number} runJobs */
  plusone_loop_start(frame, runJobs) {
    runFrames(getWasmTableEntry(frame), getWasmTableEntry(runJobs));
  },

  plusone_loop_announce_key__deps: ['$UTF8ToString'],
  /** @param {number} name @param {number} down @param {number} at */
  plusone_loop_announce_key(name, down, at) {
    const detail = { key: UTF8ToString(name), down: down !== 0, at };
    window.dispatchEvent(new CustomEvent('plusone-key', { detail }));
  },
});
