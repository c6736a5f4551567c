// The dialog that opens a file. The page changes only once the file has been accepted.

import { RiemoptError } from "riemopt";
import { download } from "../export/menu.js";
import { sentence } from "../format.js";
import { byId, element, setText } from "../ui/dom.js";
import { showFacts } from "../ui/source-card.js";
import { accept, converted, draftOf, readOnce, remediesFor } from "./examine.js";
import { mountForm } from "./form.js";
import { KINDS, kindOf } from "./kinds.js";
import { sortOut } from "./labels.js";
import { looksSaved, openSaved } from "./saved.js";
import { trackWork } from "./work.js";

/** @import { Choice } from "../state/store.js" */
/** @import { Draft } from "./examine.js" */
/** @import { Answers, Offer } from "./form.js" */

/** The pause in typing after which the file is examined again. */
const TYPING_MS = 300;

/** @param {import("../state/store.js").Store} store */
export function mountOpenDialog(store) {
  const dialog = byId("open-dialog", HTMLDialogElement);
  const progress = byId("reading", HTMLProgressElement);
  const run = byId("run", HTMLButtonElement);
  const work = trackWork(store);
  const form = mountForm((typed) => (typed ? examineSoon() : examine()));
  /** @type {File[]} */
  let files = [];
  let read = readOnce();
  /** @type {Choice | undefined} */
  let accepted;
  /** Whether Run has been pressed for data that is still being examined. */
  let runWhenAccepted = false;
  let controller = new AbortController();
  let timer = 0;
  /** @type {WeakMap<object, { files: File[], answers: Answers }>} How each loaded file was read. */
  const origins = new WeakMap();

  /** Ends any work. Its outcome stays on show, dimmed, so that nothing moves under the pointer. */
  function interrupt() {
    controller.abort();
    controller = new AbortController();
    clearTimeout(timer);
    accepted = undefined;
    runWhenAccepted = false;
    askToReplace(undefined);
    run.disabled = files.length === 0;
    progress.hidden = files.length === 0;
    progress.removeAttribute("value");
    byId("outcome").ariaBusy = String(files.length > 0);
  }

  /** @param {import("../run/source.js").Fact[]} facts */
  function settle(facts) {
    progress.hidden = byId("refusal").hidden = true;
    setText(byId("refusal-text"), "");
    byId("outcome").ariaBusy = "false";
    showFacts(byId("understood"), facts);
  }

  /** @param {(signal: AbortSignal) => Promise<Draft | Choice>} make A saved result needs no accepting. */
  async function attempt(make) {
    const { signal } = controller;
    /** @type {Draft | Choice | undefined} */
    let made;
    try {
      made = await make(signal);
      progress.removeAttribute("value");
      if ("kind" in made) made = await converted(made, signal);
      const choice = "kind" in made ? await accept(made, work.rankIn(made.kind.scene.id), signal) : made;
      signal.throwIfAborted();
      accepted = choice;
      settle(choice.loaded?.facts ?? []);
      if (runWhenAccepted || choice === made) requestRun();
    } catch (error) {
      if (!signal.aborted) refuse(error, made && "kind" in made ? made : undefined);
    }
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Draft | Choice>}
   */
  async function readFiles(signal) {
    const { file, labels } = await sortOut(files);
    if (!labels && (await looksSaved(file))) return openSaved(file);
    const onProgress = (/** @type {number} */ value) => Object.assign(progress, { value });
    const readOptions = form.readOptions();
    const found = await read(file, readOptions, { signal, onProgress });
    signal.throwIfAborted();
    const { kind, options } = form.show(found, kindOf(found));
    return draftOf({ file, readOptions, found, labels }, kind, options);
  }

  function examine() {
    interrupt();
    if (files.length > 0) attempt(readFiles);
  }

  function examineSoon() {
    interrupt();
    if (files.length > 0) timer = window.setTimeout(attempt, TYPING_MS, readFiles);
  }

  /**
   * @param {unknown} error
   * @param {Draft} [draft] The data, if it was read and then refused.
   */
  function refuse(error, draft) {
    settle(draft?.facts ?? []);
    run.disabled = true;
    const question = error instanceof RiemoptError ? form.ask(error) : undefined;
    /** @type {Offer[]} */
    const offers = [
      ...(draft ? remediesFor(error, draft) : []).map(({ label, apply }) => ({
        label,
        take() {
          interrupt();
          runWhenAccepted = true;
          attempt(apply);
        },
      })),
      ...(error instanceof RiemoptError && !question ? form.offers(error) : []),
      ...(files.length > 1 && !question ? files.slice(0, 4) : []).map((file) => ({
        label: `Open only “${file.name}”`,
        take: () => take([file]),
      })),
    ];
    byId("remedies").replaceChildren(
      ...offers.map(({ label, take }) =>
        Object.assign(element("button", { type: "button" }, label), { onclick: take }),
      ),
    );
    const refusal = byId("refusal");
    refusal.hidden = false;
    refusal.classList.toggle("question", Boolean(question));
    const thinned = draft && "positions" in draft.dataset;
    setText(
      byId("refusal-text"),
      question ?? `${thinned ? "Counting only those that are left: " : ""}${sentence(error)}`,
    );
    const isTyping = document.activeElement?.matches(".options input");
    if (!question && !isTyping) refusal.scrollIntoView({ block: "nearest" });
  }

  /** @param {string | undefined} name The file whose result would be lost, or none to withdraw the question. */
  function askToReplace(name) {
    byId("replacing").hidden = name === undefined;
    run.hidden = name !== undefined;
    if (name === undefined) return;
    setText(
      byId("replacing-text"),
      `The result for “${name}” has not been exported, and this would replace it.`,
    );
    byId("replace-no").focus();
  }

  function requestRun() {
    runWhenAccepted = !accepted;
    if (!accepted) return;
    const lost = work.lostTo(accepted);
    if (lost === undefined) begin();
    else askToReplace(lost);
  }

  function begin() {
    if (accepted?.loaded) origins.set(accepted.loaded, { files, answers: form.answers() });
    if (accepted) store.open(accepted.scene, accepted.settings, accepted.loaded);
    dialog.close();
  }

  /**
   * @param {File[]} chosen None empties the dialog.
   * @param {Answers} [answers] What the form held when these files were last run.
   */
  function take(chosen, answers) {
    // What was filled in before any file was chosen is meant for the first one.
    if (answers || files.length > 0 || chosen.length === 0) form.reset(answers);
    files = chosen;
    read = readOnce();
    dialog.classList.toggle("filled", files.length > 0);
    setText(byId("file-name"), files.map(({ name }) => name).join(", ") || "Drop a file here, or choose one");
    settle([]);
    examine();
  }

  /** @type {typeof take} */
  function open(chosen, answers) {
    if (!dialog.open) {
      take([]);
      dialog.showModal();
    }
    if (chosen.length > 0) take(chosen, answers);
  }

  const picker = byId("file", HTMLInputElement);
  picker.addEventListener("change", () => {
    open([...(picker.files ?? [])]);
    picker.value = "";
  });
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open([...event.dataTransfer.files]);
  });
  byId("open").addEventListener("click", () => open([]));
  byId("reread").addEventListener("click", () => {
    const origin = store.choice.loaded && origins.get(store.choice.loaded);
    if (!origin) return;
    open(origin.files, origin.answers);
    byId("reading-options", HTMLDetailsElement).open = true;
  });
  for (const id of ["open-close", "replace-no"]) byId(id).addEventListener("click", () => dialog.close());
  byId("kind-example").addEventListener("click", () => {
    const { id, example } = KINDS.find((kind) => kind.id === form.answers().kind) ?? KINDS[0];
    example().then((blob) => download(blob, `riemopt-example-${id}.csv`), refuse);
  });
  run.addEventListener("click", requestRun);
  byId("replace-yes").addEventListener("click", begin);
  dialog.addEventListener("close", () => dialog.open || take([]));
}
