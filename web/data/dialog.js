// The dialog that opens a file. The page changes only once the file has been accepted.

import { RiemoptError } from "riemopt";
import { download } from "../export/menu.js";
import { sentence } from "../format.js";
import { byId, element, radios, setText } from "../ui/dom.js";
import { showFacts } from "../ui/source-card.js";
import { accept, converted, draftOf, remediesFor } from "./examine.js";
import { KINDS } from "./kinds.js";
import { optionFields, READING_OPTIONS } from "./options.js";
import { looksSaved, openSaved } from "./saved.js";

/** @import { Choice } from "../state/store.js" */
/** @import { Draft } from "./examine.js" */

/** @typedef {{ own?: Record<string, string>, reading?: Record<string, string> }} Texts */
/** @typedef {{ label: string, take: () => void }} Offer */

/** @param {import("../state/store.js").Store} store */
export function mountOpenDialog(store) {
  const dialog = byId("open-dialog", HTMLDialogElement);
  const progress = byId("reading", HTMLProgressElement);
  const run = byId("run", HTMLButtonElement);
  let kind = KINDS[0];
  let [own, reading] = ["kind-options", "reading-fields"].map((id) => optionFields(byId(id), []));
  /** @type {File | undefined} */
  let file;
  /** @type {Choice | undefined} */
  let accepted;
  let controller = new AbortController();
  /** @type {WeakMap<object, { file?: File, kind: string, texts: Texts }>} How each loaded file was read. */
  const origins = new WeakMap();

  const showKind = radios(
    byId("kinds"),
    KINDS.map(({ id, name }) => [id, name]),
    (id) => {
      chooseKind(id);
      examine();
    },
  );

  /**
   * @param {string} id
   * @param {Texts} texts
   */
  function chooseKind(id, texts = { reading: reading.texts() }) {
    kind = KINDS.find((candidate) => candidate.id === id) ?? kind;
    showKind(kind.id);
    setText(byId("kind-help"), kind.help);
    own = optionFields(byId("kind-options"), kind.options ?? [], texts.own);
    reading = optionFields(
      byId("reading-fields"),
      READING_OPTIONS.filter(({ only }) => !only || only === kind.as),
      texts.reading,
    );
  }

  function open() {
    if (dialog.open) return;
    const { scene } = store.choice;
    chooseKind(kind.scene === scene ? kind.id : (KINDS.find((other) => other.scene === scene)?.id ?? ""), {});
    dialog.showModal();
  }

  function reread() {
    const origin = store.choice.loaded && origins.get(store.choice.loaded);
    if (!origin) return;
    chooseKind(origin.kind, origin.texts);
    byId("reading-options", HTMLDetailsElement).open = true;
    dialog.showModal();
    take(origin.file);
  }

  /** Ends any work, and forgets its outcome. */
  function clear() {
    controller.abort();
    controller = new AbortController();
    accepted = undefined;
    run.disabled = progress.hidden = byId("refusal").hidden = true;
    showFacts(byId("understood"), []);
    setText(byId("file-name"), file?.name ?? "Drop a file here, or choose one");
  }

  /**
   * @param {(signal: AbortSignal) => Promise<Draft | Choice>} make A saved result needs no accepting.
   * @param {boolean} atOnce Whether to run accepted data without being asked again.
   */
  async function attempt(make, atOnce = false) {
    clear();
    const { signal } = controller;
    progress.hidden = false;
    progress.removeAttribute("value");
    /** @type {Draft | Choice | undefined} */
    let made;
    try {
      made = await make(signal);
      progress.removeAttribute("value");
      if ("kind" in made) made = await converted(made, signal);
      const choice = "kind" in made ? await accept(made, signal) : made;
      signal.throwIfAborted();
      accepted = choice;
      if (atOnce || choice === made) return begin();
      showFacts(byId("understood"), choice.loaded?.facts ?? []);
      run.disabled = false;
    } catch (error) {
      if (signal.aborted) return;
      refuse(error, made && "kind" in made ? made : undefined);
    }
    progress.hidden = true;
  }

  function examine() {
    const chosen = file;
    if (!chosen) return;
    attempt(async (signal) => {
      if (await looksSaved(chosen)) return openSaved(chosen);
      const onProgress = (/** @type {number} */ value) => Object.assign(progress, { value });
      return draftOf(
        chosen,
        kind,
        { reading: reading.values(), options: own.values() },
        { signal, onProgress },
      );
    });
  }

  /**
   * @param {unknown} error
   * @param {Draft} [draft] The data, if it was read and then refused.
   */
  function refuse(error, draft) {
    const { option, choices = [], code } = error instanceof RiemoptError ? error : {};
    /** @type {(offer: Offer) => Offer} */
    const thenExamine = ({ label, take }) => ({
      label,
      take() {
        take();
        examine();
      },
    });
    /** @type {(id: string) => Offer} */
    const asKind = (id) => ({
      label: `Open as “${KINDS.find((other) => other.id === id)?.name}”`,
      take: () => chooseKind(id),
    });
    const otherKinds = kind.mistakenFor?.[option ?? code ?? ""] ?? [];
    const offers = [
      ...(draft ? remediesFor(error, draft) : []).map(({ label, apply }) => ({
        label,
        take: () => attempt(apply, true),
      })),
      ...[...reading.offers(option, choices), ...otherKinds.map(asKind)].map(thenExamine),
    ];
    byId("remedies").replaceChildren(
      ...offers.map(({ label, take }) =>
        Object.assign(element("button", { type: "button" }, label), { onclick: take }),
      ),
    );
    if (option && offers.length === 0) byId("reading-options", HTMLDetailsElement).open = true;
    byId("refusal").hidden = false;
    const thinned = draft && "positions" in draft.dataset;
    setText(
      byId("refusal-text"),
      `${thinned ? "Counting only those that are left: " : ""}${sentence(error)}`,
    );
  }

  function begin() {
    const texts = { own: own.texts(), reading: reading.texts() };
    if (accepted?.loaded) origins.set(accepted.loaded, { file, kind: kind.id, texts });
    if (accepted) store.open(accepted.scene, accepted.settings, accepted.loaded);
    dialog.close();
  }

  /** @param {File | undefined} chosen */
  function take(chosen) {
    if (!chosen) return;
    open();
    file = chosen;
    examine();
  }

  const picker = byId("file", HTMLInputElement);
  picker.addEventListener("change", () => {
    take(picker.files?.[0]);
    picker.value = "";
  });
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
  for (const id of ["kind-options", "reading-fields"]) byId(id).addEventListener("change", examine);
  byId("open").addEventListener("click", open);
  byId("reread").addEventListener("click", reread);
  byId("open-close").addEventListener("click", () => dialog.close());
  byId("kind-example").addEventListener("click", () =>
    kind.example().then((blob) => download(blob, `riemopt-example-${kind.id}.csv`), refuse),
  );
  run.addEventListener("click", begin);
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    file = undefined;
    clear();
  });
}
