// One search: its picture, a sentence about the step, and its open and closed lists.
"use strict";

class Panel {
  constructor(replay, view, narrator, rows) {
    Object.assign(this, { replay, view, narrator, rows });
    this.root = byId("panel").content.firstElementChild.cloneNode(true);
    this.canvas = this.part("canvas");
    this.part(".label").textContent = replay.trace.label;
    const leftOut = replay.trace.steps_left_out;
    this.part(".cut").hidden = leftOut === 0;
    this.part(".cut").textContent =
      `This run is cut: its first ${countOf(replay.steps.length, "step")} are shown, and ${whole(leftOut)} more are not.`;
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  showText(position) {
    const { replay } = this;
    replay.seek(position);
    const expanded = replay.applied + (replay.finished ? replay.trace.steps_left_out : 0);
    const cost =
      replay.path && replay.trace.cost !== null
        ? ` · cost ${this.narrator.number(replay.trace.cost)}`
        : "";
    this.part(".counts").textContent = `${whole(expanded)} expanded${cost}`;
    const sentence = this.narrator.caption(replay);
    const caption = this.part(".caption");
    caption.replaceChildren(replay.illegal ? element("b.bad", "✗ Illegal step. ") : "", sentence);
    caption.classList.toggle("illegal", Boolean(replay.illegal));
    this.canvas.setAttribute("aria-label", sentence);
    const [open, closed] = replay.trace.depth_first
      ? ["Still to try", "Expanded in this pass"]
      : ["Open", "Closed"];
    this.showList(
      ".open-list",
      replay.illegal ? `${open} at the time` : open,
      Phase.OPEN,
      this.openRows(),
    );
    this.showList(".closed-list", closed, Phase.CLOSED, replay.lastClosed(this.rows));
  }

  showPicture(camera) {
    this.view.draw(new Pen(this.canvas), this.replay, camera);
  }

  // The state of an illegal step is listed however far down it stands.
  openRows() {
    const { replay } = this;
    const states = replay.firstOpen(this.rows);
    const missing = replay.phase[replay.chosen] === Phase.OPEN && !states.includes(replay.chosen);
    return missing ? [...states.slice(0, -1), replay.chosen] : states;
  }

  showList(selector, title, phase, states) {
    const size = this.replay.sizes[phase];
    const rows = states.map((state) => this.rowOf(state));
    if (size > states.length) {
      const more = Object.assign(element("td", `and ${whole(size - states.length)} more`), {
        colSpan: 4,
      });
      rows.push(element("tr", more));
    }
    this.part(`${selector} caption`).textContent = `${title} (${whole(size)})`;
    this.part(`${selector} tbody`).replaceChildren(...rows);
  }

  rowOf(state) {
    const { replay, narrator } = this;
    const entry = replay.entry(state);
    const verdict = replay.verdictOn(state);
    const change = !replay.illegal && replay.step?.events.includes(entry) && entry.kind;
    const sign = { chosen: "✗", allowed: "✓", opened: "+", improved: "↓", reopened: "↺" }[
      verdict ?? change
    ];
    const values = ["g", "h", "f"].map((key) =>
      element("td", entry ? narrator.number(entry[key]) : "?"),
    );
    const row = element("tr", element("td", element("i", sign), narrator.name(state)), ...values);
    row.className = verdict ?? (change ? "changed" : state === replay.current ? "current" : "");
    row.title = [narrator.name(state), verdict ?? change].filter(Boolean).join(": ");
    return row;
  }
}
