// The canvas: its size, a hidden tab and a lost WebGL context.
// Called from src/platform/web_window.cpp and web_gl_context.cpp.

const display = {
  /** @type {HTMLCanvasElement} */
  canvas: /** @type {any} */ (null),
  /** @type {WebGL2RenderingContext} */
  gl: /** @type {any} */ (null),
  generation: 0,
  inSoftware: false,
  wasHidden: false,
  timingGpu: false,
  gpuMilliseconds: 0,

  watch() {
    display.canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('canvas'));
    display.gl = /** @type {WebGL2RenderingContext} */ (display.canvas.getContext('webgl2'));
    display.noteRenderer();
    document.addEventListener('visibilitychange', () => {
      display.wasHidden ||= document.hidden;
    });
    // Escape opens the menu. Where the browser allows this, only holding it leaves full screen.
    /** @type {any} */ (navigator).keyboard?.lock(['Escape']).catch(() => {});
    const notice = document.createElement('p');
    notice.id = 'context-lost';
    notice.setAttribute('role', 'alert');
    notice.textContent = 'The browser has reset its graphics. The game is paused until they are back.';
    notice.style.cssText = 'position:fixed;inset:0;margin:0;padding:2em;display:grid;place-items:center;' +
      'background:#14121c;color:#eee;font:1.2rem system-ui,sans-serif';
    display.canvas.addEventListener('webglcontextlost', (event) => {
      // Otherwise the browser never restores it.
      event.preventDefault();
      document.body.append(notice);
    });
    display.canvas.addEventListener('webglcontextrestored', () => {
      display.generation += 1;
      display.noteRenderer();
      notice.remove();
    });
  },

  noteRenderer() {
    const gl = display.gl;
    const info = gl.getExtension('WEBGL_debug_renderer_info');
    const name = String(gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
    display.inSoftware = /swiftshader|llvmpipe|softpipe|basic render/i.test(name);
  },

  /** Times the frame that has just been drawn, without waiting for it. */
  timeGpu() {
    const gl = display.gl;
    const fence = display.timingGpu ? null : gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    gl.flush();
    display.timingGpu = true;
    const begun = performance.now();
    const generation = display.generation;
    const look = () => {
      if (!gl.isContextLost() && generation === display.generation) {
        if (gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED) {
          setTimeout(look, 2);
          return;
        }
        gl.deleteSync(fence);
        display.gpuMilliseconds = performance.now() - begun;
      }
      display.timingGpu = false;
    };
    setTimeout(look, 2);
  },
};

addToLibrary({
  $display: display,

  plusone_watch_display__deps: ['$display'],
  plusone_watch_display: () => display.watch(),

  plusone_canvas_width: () => display.canvas.getBoundingClientRect().width * devicePixelRatio,
  plusone_canvas_height: () => display.canvas.getBoundingClientRect().height * devicePixelRatio,
  plusone_draws_in_software: () => display.inSoftware,

  /** @type {(width: number, height: number) => void} */
  plusone_size_canvas: (width, height) => {
    // Setting either clears the canvas, even to the same value.
    if (display.canvas.width !== width) display.canvas.width = width;
    if (display.canvas.height !== height) display.canvas.height = height;
  },

  plusone_take_hiding: () => {
    const wasHidden = display.wasHidden;
    display.wasHidden = false;
    return wasHidden;
  },

  plusone_context_generation: () => (display.gl.isContextLost() ? -1 : display.generation),

  plusone_time_gpu: () => {
    display.timeGpu();
    return display.gpuMilliseconds;
  },
});
