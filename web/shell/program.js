// Compiles the WebAssembly, which scripts/pack-page has put in the page at a third of its size.

async function inflatedProgram() {
  const text = atob(document.getElementById('program')?.textContent ?? '');
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) packed[i] = text.charCodeAt(i);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

Module.instantiateWasm = (imports, receive) => {
  if (typeof DecompressionStream === 'undefined') {
    showFailure('This browser is too old: it cannot unpack the game.');
    return {};
  }
  inflatedProgram()
    .then((bytes) => WebAssembly.instantiate(bytes, imports))
    .then(({ instance }) => receive(instance))
    .catch(showFailure);
  return {};
};
