import init, { pair, verify } from "./pairing_web.js";

const PAIRINGS = 30;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} name
 * @returns {Promise<Blob>}
 */
async function sample(name) {
  const response = await fetch(`sample/${name}`);
  if (!response.ok) throw new Error(`the sample ${name} did not load`);
  return response.blob();
}

/**
 * The bytes of the file that the visitor chose, or else those of the sample.
 * @param {string} id
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
async function chosen(id, name) {
  const file = element(id, HTMLInputElement).files?.[0] ?? (await sample(name));
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * Shows what `work` returns, or why it failed.
 * @param {string} id
 * @param {() => Promise<string>} work
 * @returns {Promise<void>}
 */
async function show(id, work) {
  const output = element(id, HTMLOutputElement);
  output.value = "Working…";
  try {
    output.value = await work();
  } catch (error) {
    output.value = `Error: ${error instanceof Error ? error.message : error}`;
  }
}

/** @returns {Promise<string>} */
async function verdict() {
  const [key, proof] = await Promise.all([chosen("key", "verifying.key"), chosen("proof", "proof.bin")]);
  const start = performance.now();
  const isValid = verify(key, proof, element("inputs", HTMLTextAreaElement).value);
  return `${isValid ? "Valid" : "Invalid"}, in ${(performance.now() - start).toFixed(0)} ms`;
}

/** @returns {Promise<string>} */
async function timing() {
  let least = Infinity;
  for (let i = 0; i < PAIRINGS; i++) {
    // Between pairings the page stays alive.
    await new Promise((resume) => setTimeout(resume));
    const start = performance.now();
    pair();
    least = Math.min(least, performance.now() - start);
  }
  return `A pairing takes ${least.toFixed(1)} ms, the least of ${PAIRINGS}`;
}

await show("verdict", async () => {
  await init();
  element("inputs", HTMLTextAreaElement).value = await (await sample("inputs.txt")).text();
  element("verify", HTMLButtonElement).onclick = () => show("verdict", verdict);
  element("time", HTMLButtonElement).onclick = () => show("timing", timing);
  document.querySelectorAll("button").forEach((button) => (button.disabled = false));
  return "";
});
