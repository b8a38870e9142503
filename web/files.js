// Files and links, into the page and out of it. src/platform/web_host_page.cpp is the other side.

const FileExchange = class {
  // As PageMessage.
  messages = { file: 0, link: 1, clipboard: 2, failure: 3, mayClose: 4, closes: 5 };
  // As kLargestDroppedFile.
  largestMebibytes = 256;
  linkMark = '#tuning=';
  // The game copies what it keeps, so what came in is needed only for a while.
  incomingMilliseconds = 10 * 60 * 1000;
  arrivals = 0;

  /** @param {(message: number, text: number) => number} onMessage */
  constructor(onMessage) {
    this.onMessage = onMessage;
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => this.takeTransfer(event, event.dataTransfer));
    addEventListener('paste', (event) => this.takeTransfer(event, event.clipboardData));
    addEventListener('hashchange', () => this.takeFragment());
    addEventListener('beforeunload', (event) => {
      const gameWouldLose = this.send(this.messages.mayClose) !== 0;
      if (!keptFiles.secure() || gameWouldLose) event.preventDefault();
    });
    addEventListener('pagehide', () => {
      this.send(this.messages.closes);
      keptFiles.secure();
    });
    // A hidden page may be discarded with no further event.
    document.addEventListener('visibilitychange', () => document.hidden && keptFiles.secure());
    // Not from inside the game's own call.
    queueMicrotask(() => this.takeFragment());
  }

  /**
   * @param {number} message
   * @returns {number}
   */
  send(message, text = '') {
    const pointer = stringToNewUTF8(text);
    const answer = this.onMessage(message, pointer);
    _free(pointer);
    return answer;
  }

  takeFragment() {
    if (location.hash.startsWith(this.linkMark)) this.send(this.messages.link, location.hash);
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  takeTransfer(event, transfer) {
    if (!transfer) return;
    event.preventDefault();
    if (transfer.files.length > 0) {
      this.takeFiles([...transfer.files]);
      return;
    }
    const text = transfer.getData('text/plain');
    // Other text that is pasted is for a text field.
    const isLink = event.type === 'drop' || text.includes(this.linkMark);
    this.send(isLink ? this.messages.link : this.messages.clipboard, text);
  }

  /** @param {File[]} files They reach the game together, as one may need another. */
  async takeFiles(files) {
    const paths = await Promise.all(files.map((file) => this.admit(file)));
    for (const path of paths) if (path) this.send(this.messages.file, path);
  }

  /**
   * @param {File} file
   * @returns {Promise<string | null>} Where the game can read it.
   */
  async admit(file) {
    let cause = `is larger than the limit of ${this.largestMebibytes} MiB`;
    if (file.size <= this.largestMebibytes * 2 ** 20) {
      try {
        const bytes = new Uint8Array(await file.arrayBuffer());
        const path = `/incoming/${++this.arrivals}/${file.name}`;
        FS.mkdirTree(PATH.dirname(path));
        FS.writeFile(path, bytes, { canOwn: true });
        setTimeout(() => FS.unlink(path), this.incomingMilliseconds);
        return path;
      } catch {
        cause = 'cannot be read. If it is a folder, choose the files in it';
      }
    }
    this.send(this.messages.failure, `${file.name}: ${cause}`);
    return null;
  }

  pick() {
    const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    picker.onchange = () => this.takeFiles([...(picker.files ?? [])]);
    this.attempt(
      async () => picker.showPicker(),
      'The browser opens its list of files only after a key or a click. Or drop the files here.',
    );
  }

  /** @param {string} path */
  download(path) {
    const name = PATH.basename(path);
    this.attempt(async () => {
      const link = document.createElement('a');
      link.download = name;
      link.href = URL.createObjectURL(
        new Blob([FS.readFile(path).slice()], { type: 'application/octet-stream' }),
      );
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), this.incomingMilliseconds);
    }, `${name}: cannot be downloaded, as it is no longer there`);
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // As on a plain http host.
      prompt('The browser keeps the game from the clipboard. Copy it from here:', text);
    }
  }

  paste() {
    this.attempt(
      async () => this.send(this.messages.link, await navigator.clipboard.readText()),
      'The browser keeps the game from the clipboard. Press Ctrl+V, or Cmd+V on a Mac.',
    );
  }

  toggleFullScreen() {
    this.attempt(
      async () =>
        document.fullscreenElement
          ? document.exitFullscreen()
          : document.documentElement.requestFullscreen(),
      'The browser does not let the game fill the screen.',
    );
  }

  /**
   * @param {() => Promise<unknown>} action
   * @param {string} failure
   */
  attempt(action, failure) {
    action().catch(() => this.send(this.messages.failure, failure));
  }
};

addToLibrary({
  $FileExchange: FileExchange,
  $fileExchange__deps: ['$FileExchange', '$keptFiles', '$stringToNewUTF8', '$UTF8ToString', 'free'],
  $fileExchange: null,

  plusone_files_listen__deps: ['$fileExchange', '$dynCall'],
  /** @param {number} onMessage */
  plusone_files_listen: (onMessage) => {
    fileExchange ??= new FileExchange((message, text) => dynCall('iii', onMessage, [message, text]));
  },
  plusone_files_pick: () => fileExchange.pick(),
  /** @param {number} path */
  plusone_files_download: (path) => fileExchange.download(UTF8ToString(path)),
  /** @param {number} text */
  plusone_files_copy: (text) => void fileExchange.copy(UTF8ToString(text)),
  plusone_files_paste: () => fileExchange.paste(),
  plusone_files_source: () => stringToNewUTF8(pageSource()),
  plusone_files_address: () => stringToNewUTF8(location.href.split('#')[0]),
  /** @param {number} name */
  plusone_files_mark_time: (name) => {
    // Only the last is kept, so that they do not pile up.
    performance.clearMarks(UTF8ToString(name));
    performance.mark(UTF8ToString(name));
  },

  plusone_files_drop_fragment: () => {
    if (location.hash) history.replaceState(null, '', location.href.split('#')[0]);
  },
  plusone_files_toggle_full_screen: () => fileExchange.toggleFullScreen(),
});
