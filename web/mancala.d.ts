// What wasm-bindgen makes of the app.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
