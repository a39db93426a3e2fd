// The exports of src/lib.rs, as wasm-bindgen wraps them.

export default function init(): Promise<unknown>;
export function verify(keyName: string, key: Uint8Array, proofName: string, proof: Uint8Array, inputs: string): boolean;
export function pair(): void;
