// What Emscripten gives the scripts here, beyond what @types/emscripten declares.

declare function addToLibrary(functions: Record<string, unknown>): void;
declare function callMain(words: string[]): number;
declare function getWasmTableEntry(pointer: number): (...values: number[]) => number;
declare function _SDL_IsTextInputActive(): number;

declare const Module: Partial<EmscriptenModule> & {
  canvas: HTMLCanvasElement;
  SDL2?: { audioContext?: AudioContext };
};
