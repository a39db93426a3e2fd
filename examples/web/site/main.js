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

const inputs = element("inputs", HTMLTextAreaElement);

/**
 * @param {string} name
 * @returns {Promise<File>}
 */
async function sample(name) {
  const response = await fetch(`sample/${name}`).catch(() => undefined);
  if (!response?.ok) throw new Error(`the sample ${name} did not load`);
  return new File([await response.blob()], name);
}

/**
 * @param {File} file
 * @returns {Promise<Uint8Array>}
 */
async function bytesOf(file) {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name}: the file cannot be read; if it has changed or moved, choose it again`);
  }
}

/**
 * The visitor's two files or the sample's two, and never one of each.
 * @returns {Promise<{ key: File, proof: File, description: string }>}
 */
async function chosenFiles() {
  const [key, proof] = ["key", "proof"].map((id) => element(id, HTMLInputElement).files?.[0]);
  // The box starts with the sample's input, which a visitor may forget to replace.
  const hasSampleInput = inputs.value !== "" && inputs.value === inputs.defaultValue;
  const whoseInputs = hasSampleInput ? "the sample's input" : "your inputs";
  if (key && proof) {
    return { key, proof, description: `your proof ${proof.name}, under your key ${key.name}, for ${whoseInputs}` };
  }
  if (key) throw new Error(`choose a proof to go with ${key.name}, or go back to the sample`);
  if (proof) throw new Error(`choose a verifying key to go with ${proof.name}, or go back to the sample`);
  const description = `the sample's proof and key, for ${whoseInputs}`;
  return { key: await sample("verifying.key"), proof: await sample("proof.bin"), description };
}

/**
 * The answer that each output awaits, by the output's id.
 * @type {Map<string, Promise<string>>}
 */
const awaited = new Map();

/**
 * Shows what `work` returns, or why it failed, unless the output has been cleared or reused since.
 * @param {string} id
 * @param {() => Promise<string>} work
 * @returns {Promise<void>}
 */
async function show(id, work) {
  const output = element(id, HTMLOutputElement);
  output.value = "Working…";
  const answer = work().catch((error) => `Error: ${error instanceof Error ? error.message : error}`);
  awaited.set(id, answer);
  const text = await answer;
  if (awaited.get(id) === answer) output.value = text;
}

/** @returns {void} */
function clearVerdict() {
  awaited.delete("verdict");
  element("verdict", HTMLOutputElement).value = "";
}

/** @returns {Promise<string>} */
async function verdict() {
  const { key, proof, description } = await chosenFiles();
  const [keyBytes, proofBytes] = await Promise.all([bytesOf(key), bytesOf(proof)]);
  const start = performance.now();
  const isValid = verify(key.name, keyBytes, proof.name, proofBytes, inputs.value);
  return `${isValid ? "Valid" : "Invalid"}: ${description}, in ${(performance.now() - start).toFixed(0)} ms`;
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

/** @returns {void} */
function enableControls() {
  // Choosing the same file again, perhaps with new contents, fires only `cancel`.
  for (const event of ["input", "cancel", "reset"]) {
    element("claim", HTMLFormElement).addEventListener(event, clearVerdict);
  }
  element("verify", HTMLButtonElement).onclick = () => show("verdict", verdict);
  element("time", HTMLButtonElement).onclick = () => show("timing", timing);
  document.querySelectorAll("button").forEach((button) => (button.disabled = false));
}

await show("verdict", async () => {
  await init();
  try {
    // Unlike `value`, this leaves what the visitor has typed, or the browser has restored.
    inputs.defaultValue = await (await sample("inputs.txt")).text();
  } finally {
    // The visitor's own files need no sample.
    enableControls();
  }
  return "";
});
