/** Go's own wasm_exec.js, which the packager puts before these scripts. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  perceptronLab: object;
  /** What the Go program reads as it starts. */
  perceptronBoot?: object;
  /** The gzipped module as base64, where it cannot be fetched. */
  perceptronModule?: string;
}
