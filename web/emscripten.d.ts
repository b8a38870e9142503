// What Emscripten gives the scripts here, beyond what @types/emscripten declares.

declare function addToLibrary(functions: Record<string, unknown>): void;
declare function callMain(words: string[]): number;
declare function dynCall(signature: string, pointer: number, values?: number[]): number;
declare function _SDL_IsTextInputActive(): number;

declare const Module: Partial<EmscriptenModule> & {
  canvas: HTMLCanvasElement;
  SDL2?: { audioContext?: AudioContext };
};

declare function _free(pointer: number): void;
declare const PATH: { basename(path: string): string; dirname(path: string): string };
declare const PATH_FS: { resolve(...paths: string[]): string };
declare namespace FS {
  interface FSStream {
    path: string;
  }
}

// What the libraries define as $name, and use as name.
declare let keptFiles: InstanceType<typeof KeptFiles>;
declare let fileExchange: InstanceType<typeof FileExchange>;
