// Makes the files that the game writes outlast the page.
//
// The game works on files in memory, below its working directory. What it changes there is stored
// before the browser does anything else:
//  - Small files go to localStorage, which answers at once. Other tabs hear of each and take it
//    up, so their next change goes on top of it, as it does between two copies on the desktop.
//  - Recordings are large and only grow, so they go to IndexedDB in pieces. Nothing waits for that
//    when the page closes, so the last piece is then left in localStorage.

/**
 * @typedef {object} RecordingPiece
 * @property {string} id Two tabs may give two recordings one name, but never one id.
 * @property {string} name
 * @property {number} offset
 * @property {number} end The key, so that a shorter piece from another tab replaces no longer one.
 * @property {Uint8Array} bytes
 */

/** @typedef {{id: string, stored: number}} StoredRecording */

/** The small files, each under its path. */
const SmallFileStore = class {
  prefix = 'plusone:file:';
  /** @type {Set<string>} In the order of their changes. */
  unsaved = new Set();
  /** @type {unknown} */
  failure = null;
  loaded = false;

  /** @param {string} key Its value is from an earlier visit or another tab. */
  takeUp(key) {
    if (!key.startsWith(this.prefix)) return;
    const path = key.slice(this.prefix.length);
    const text = localStorage.getItem(key);
    const exists = FS.analyzePath(path).exists;
    if (exists && this.unsaved.has(path)) {
      // Both tabs have changed it, and neither version may be lost.
      if (text === null) return;
      const aside = path.replace(/\.\w+$/, `.other-tab-${Date.now()}$&`);
      FS.rename(path, aside);
      this.unsaved.add(aside);
    }
    if (text !== null) {
      FS.mkdirTree(PATH.dirname(PATH_FS.resolve(path)));
      FS.writeFile(path, text);
    } else if (exists) {
      FS.unlink(path);
    }
    this.unsaved.delete(path);
  }

  /** It stops at a failure, so that no file is replaced unless its backup has been stored. */
  sync() {
    try {
      if (!this.loaded) for (const key of Object.keys(localStorage)) this.takeUp(key);
      this.loaded = true;
      const gone = [...this.unsaved].filter((path) => !FS.analyzePath(path).exists);
      for (const path of this.unsaved) {
        if (gone.includes(path)) continue;
        localStorage.setItem(this.prefix + path, new TextDecoder().decode(FS.readFile(path)));
        this.unsaved.delete(path);
      }
      for (const path of gone) localStorage.removeItem(this.prefix + path);
      this.unsaved.clear();
      this.failure = null;
    } catch (error) {
      this.failure = error;
    }
  }
};

/** The recordings, each as pieces under an id. */
const RecordingStore = class {
  tailPrefix = 'plusone:tail:';
  /** @type {Map<string, StoredRecording>} By path. */
  known = new Map();
  /** @type {Set<string>} The paths that have grown. */
  unsaved = new Set();
  /** @type {Set<string>} The ids of those that are still to be deleted. */
  deleted = new Set();
  /** @type {IDBDatabase | null} */
  database = null;
  busy = false;
  /** @type {unknown} */
  failure = null;
  loaded = false;

  /**
   * @param {IDBTransactionMode} mode
   * @param {(pieces: IDBObjectStore) => void} work
   * @returns {Promise<unknown>}
   */
  async transact(mode, work) {
    /** @type {IDBDatabase} */
    const database = this.database ?? await new Promise((resolve, reject) => {
      const request = indexedDB.open('plusone', 1);
      request.onupgradeneeded = () =>
        request.result.createObjectStore('pieces', { keyPath: ['id', 'end'] });
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    this.database = database;
    // The user has cleared the site's data.
    database.onclose = () => this.forgetWhatIsStored();
    return new Promise((resolve, reject) => {
      const transaction = database.transaction('pieces', mode);
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      work(transaction.objectStore('pieces'));
    });
  }

  forgetWhatIsStored() {
    this.database = null;
    for (const recording of this.known.values()) recording.stored = 0;
  }

  async load() {
    /** @type {RecordingPiece[]} */
    let pieces = [];
    await this.transact('readonly', (store) => {
      const request = store.getAll();
      request.onsuccess = () => (pieces = request.result);
    });
    this.loaded = true;
    /** @type {Map<string, string>} */
    const paths = new Map();
    FS.mkdirTree(PATH_FS.resolve('recordings'));
    for (const piece of pieces) {
      const path = this.restore(piece, paths);
      const recording = path && this.known.get(path);
      if (recording) recording.stored = FS.stat(path).size;
    }
    for (const key of this.tailKeys()) {
      const { text, ...place } = JSON.parse(localStorage.getItem(key) ?? '');
      const path = this.restore({ ...place, bytes: new TextEncoder().encode(text) }, paths);
      if (!path) localStorage.removeItem(key);
    }
  }

  /** @returns {string[]} */
  tailKeys() {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.tailPrefix));
    } catch {
      return [];
    }
  }

  /**
   * @param {RecordingPiece} piece
   * @param {Map<string, string>} paths By id, of the recordings that have been begun.
   * @returns {string | undefined} Its recording's path, unless it would leave a gap.
   */
  restore({ id, name, offset, bytes }, paths) {
    let path = paths.get(id);
    if (offset > (path ? FS.stat(path).size : 0)) return undefined;
    if (!path) {
      path = `recordings/${name}`;
      for (let number = 2; FS.analyzePath(path).exists; ++number) {
        path = `recordings/${name.replace(/\.\w+$/, `-${number}$&`)}`;
      }
      paths.set(id, path);
      this.known.set(path, { id, stored: 0 });
      FS.writeFile(path, '');
    }
    const stream = FS.open(path, 'r+');
    FS.write(stream, bytes, 0, bytes.length, offset);
    FS.close(stream);
    return path;
  }

  /** @param {string} path It has grown or gone. */
  changed(path) {
    const recording = this.known.get(path);
    if (FS.analyzePath(path).exists) {
      if (!recording) this.known.set(path, { id: `${Date.now()}-${Math.random()}`, stored: 0 });
      this.unsaved.add(path);
      return;
    }
    this.known.delete(path);
    this.unsaved.delete(path);
    if (recording) this.deleted.add(recording.id);
  }

  /**
   * @param {string} path
   * @returns {RecordingPiece | null} What the database lacks of it.
   */
  rest(path) {
    const recording = this.known.get(path);
    if (!recording) return null;
    const bytes = new Uint8Array(FS.stat(path).size - recording.stored);
    if (bytes.length === 0) return null;
    const stream = FS.open(path, 'r');
    FS.read(stream, bytes, 0, bytes.length, recording.stored);
    FS.close(stream);
    const { id, stored: offset } = recording;
    return { id, name: PATH.basename(path), offset, end: offset + bytes.length, bytes };
  }

  /** @param {string} path */
  async saveRest(path) {
    const recording = this.known.get(path);
    const piece = this.rest(path);
    if (recording && piece) {
      await this.transact('readwrite', (store) => store.put(piece));
      recording.stored = piece.end;
    }
    if (this.rest(path)) return;
    this.unsaved.delete(path);
    if (recording) this.dropTail(recording.id);
  }

  /** @param {string} id */
  dropTail(id) {
    const key = this.tailPrefix + id;
    if (this.tailKeys().includes(key)) localStorage.removeItem(key);
  }

  async save() {
    if (this.busy) return;
    this.busy = true;
    let failure = null;
    try {
      if (!this.loaded) await this.load();
      for (const id of this.deleted) {
        const pieces = IDBKeyRange.bound([id, 0], [id, Infinity]);
        await this.transact('readwrite', (store) => store.delete(pieces));
        this.dropTail(id);
        this.deleted.delete(id);
      }
      // One that does not fit must not keep the others out.
      for (const path of [...this.unsaved]) {
        await this.saveRest(path).catch((error) => (failure = error));
      }
    } catch (error) {
      failure = error;
    }
    this.failure = failure;
    this.busy = false;
  }

  /** @returns {boolean} Whether all that the database lacks is now in localStorage. */
  leaveTails() {
    try {
      for (const path of this.unsaved) {
        const piece = this.rest(path);
        if (!piece) continue;
        const { bytes, ...place } = piece;
        // A dropped recording may be in another encoding, which text would not preserve.
        const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
        localStorage.setItem(this.tailPrefix + piece.id, JSON.stringify({ ...place, text }));
      }
      return true;
    } catch {
      return false;
    }
  }
};

/** Watches the file system, and hands each change to its store. */
const KeptFiles = class {
  root = '/kept';
  saveMilliseconds = 500;
  retryMilliseconds = 5000;
  small = new SmallFileStore();
  recordings = new RecordingStore();
  saveQueued = false;

  start() {
    FS.mkdirTree(this.root);
    FS.chdir(this.root);
    this.small.sync();
    this.watch();
    this.recordings.save();
    setInterval(() => {
      this.small.sync();
      if (!this.recordings.failure) this.recordings.save();
    }, this.saveMilliseconds);
    // Seldom, as each try copies all that is not stored.
    setInterval(() => this.recordings.save(), this.retryMilliseconds);
    addEventListener('storage', ({ key }) => key && this.small.takeUp(key));
    // A page in the browser's history has heard nothing meanwhile.
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted && this.small.unsaved.size === 0) this.small.loaded = false;
    });
  }

  // Emscripten's own IDBFS makes the store a mirror of one tab, and so deletes another's files.
  watch() {
    const { write, rename, unlink } = FS;
    FS.write = (stream, ...rest) => {
      const count = write(stream, ...rest);
      this.changed(stream.path);
      return count;
    };
    FS.rename = (from, to) => {
      rename(from, to);
      this.changed(to);
      this.changed(from);
    };
    FS.unlink = (path) => {
      unlink(path);
      this.changed(path);
    };
  }

  /** @param {string} file */
  changed(file) {
    const absolute = PATH_FS.resolve(file);
    if (!absolute.startsWith(`${this.root}/`)) return;
    const path = absolute.slice(this.root.length + 1);
    // Drafts, downloads and what the Lab can make again.
    if (/(^|\/)\.|^(reports|screenshots|lab)\//.test(path)) return;
    if (path.startsWith('recordings/')) {
      this.recordings.changed(path);
      if (this.recordings.deleted.size > 0) this.recordings.save();
      return;
    }
    this.small.unsaved.add(path);
    if (this.saveQueued) return;
    this.saveQueued = true;
    queueMicrotask(() => {
      this.saveQueued = false;
      this.small.sync();
    });
  }

  /** @returns {boolean} Whether the player's work is all stored. Settings alone do not count. */
  secure() {
    this.small.sync();
    const recordingsAreSafe = this.recordings.failure
      ? this.recordings.unsaved.size === 0
      : this.recordings.leaveTails();
    return recordingsAreSafe && [...this.small.unsaved].every((path) => path === 'settings.json');
  }

  /** @returns {number} As platform::Storage. */
  state() {
    const [works, full, forbidden] = [0, 1, 2];
    const failure = this.small.failure ?? this.recordings.failure;
    if (!failure) return works;
    return failure instanceof DOMException && failure.name === 'QuotaExceededError'
      ? full
      : forbidden;
  }
};

addToLibrary({
  $SmallFileStore: SmallFileStore,
  $RecordingStore: RecordingStore,
  $KeptFiles__deps: ['$PATH', '$SmallFileStore', '$RecordingStore'],
  $KeptFiles: KeptFiles,
  $keptFiles__deps: ['$FS', '$PATH_FS', '$addOnPreRun', '$KeptFiles'],
  $keptFiles__postset: 'addOnPreRun(() => (keptFiles = new KeptFiles()).start());',
  $keptFiles: null,

  plusone_storage_state__deps: ['$keptFiles'],
  plusone_storage_state: () => keptFiles.state(),
});
