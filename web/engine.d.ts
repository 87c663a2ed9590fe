// What wasm-bindgen makes of crates/worker.

export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

export class Work {
  static begin(question: string): Work | undefined;
  think(): string | undefined;
  isDone(): boolean;
  free(): void;
}
