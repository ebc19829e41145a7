// Steps all the searches of a scene together, by buttons, slider and keyboard.
"use strict";

const VIEWS = { grid: GridView, graph: GraphView, puzzle: TreeView, other: TreeView };

class Player {
  constructor(scenes) {
    this.scenes = scenes;
    this.playing = false;
    byId("player").hidden = false;
    byId("scene-choice").append(...scenes.map((scene) => element("option", scene.title)));
    byId("scene-choice").hidden = scenes.length === 1;
    byId("scene-choice").onchange = ({ target }) => this.open(target.selectedIndex);
    byId("slider").oninput = ({ target }) => this.stopAt(target.valueAsNumber);
    this.bindActions();
    new ResizeObserver(() => this.redraw()).observe(byId("panels"));
  }

  bindActions() {
    const zoom = (factor) => () => {
      this.camera.zoomBy(factor);
      this.redraw();
    };
    // The button's id, its keys, and what it does. Shift makes an arrow take ten steps.
    const actions = [
      ["first", ["Home"], () => this.stopAt(0)],
      ["back", ["ArrowLeft"], (event) => this.stopAt(this.position - (event.shiftKey ? 10 : 1))],
      ["play", [" "], () => this.setPlaying(!this.playing)],
      [
        "forward",
        ["ArrowRight"],
        (event) => this.stopAt(this.position + (event.shiftKey ? 10 : 1)),
      ],
      ["last", ["End"], () => this.stopAt(this.lastPosition)],
      ["illegal", ["i", "I"], () => this.stopAt(this.illegalPosition ?? this.position)],
      ["zoom-in", ["+", "="], zoom(1.5)],
      ["zoom-out", ["-"], zoom(1 / 1.5)],
      ["lists", ["l", "L"], () => this.showLists(!this.listsShown)],
      [
        "full-screen",
        ["f", "F"],
        () =>
          document.fullscreenElement
            ? document.exitFullscreen()
            : byId("player").requestFullscreen(),
      ],
    ];
    for (const [id, , act] of actions) {
      byId(id).onclick = (event) => {
        // A button that kept the focus after a mouse click would take the space bar for itself.
        if (event.detail > 0) byId(id).blur();
        act(event);
      };
    }
    document.addEventListener("keydown", (event) => {
      const action = actions.find(([, keys]) => keys.includes(event.key));
      const belongsToTarget = event.key === " " && event.target.matches("button, summary, select");
      const { top, bottom } = byId("player").getBoundingClientRect();
      const inSight = top < innerHeight && bottom > 0;
      if (!action || !inSight || belongsToTarget || event.ctrlKey || event.metaKey || event.altKey)
        return;
      event.preventDefault();
      action[2](event);
    });
  }

  // Opens at `position`, or else at the first illegal step, or else at the result.
  open(index, position) {
    const { title, why, world, traces } = this.scenes[index];
    const stateCount = world.names?.length ?? world.width * world.height;
    const replays = traces.map((trace) => new Replay(trace, stateCount));
    const narrator = new Narrator(world, replays);
    this.view = new VIEWS[world.kind](world, narrator, replays);
    this.camera = new Camera(this.view.focus);
    this.listRows = Math.min(traces.length === 1 ? 8 : 6, stateCount);
    this.panels = replays.map((replay) => new Panel(replay, this.view, narrator, this.listRows));
    for (const panel of this.panels) this.camera.follow(panel.canvas, () => this.redraw());
    this.lastPosition = Math.max(...replays.map((replay) => replay.lastPosition));
    this.illegalPosition = replays.map((replay) => replay.illegalPosition).find(Boolean) ?? null;

    byId("scene-choice").selectedIndex = index;
    byId("scene-title").textContent = this.scenes.length === 1 ? title : "Watch";
    byId("scene-title").hidden = byId("scene-title").textContent === document.title;
    byId("scene-why").textContent = why;
    byId("slider").max = this.lastPosition;
    byId("position").style.minWidth = `${8 + 2 * whole(this.lastPosition).length}ch`;
    byId("illegal").hidden = byId("key-illegal").hidden = this.illegalPosition === null;
    byId("key-dropped").hidden = !replays.some(({ events }) =>
      events.some(({ kind }) => kind === "dropped"),
    );
    byId("key-world").textContent = this.view.legend;
    byId("panels").replaceChildren(...this.panels.map((panel) => panel.root));
    const widths = narrator.columnWidths(replays.flatMap(({ events }) => events));
    const { style } = byId("panels");
    style.setProperty("--name", `calc(${0.85 * widths.name}ch + 1.8rem)`);
    style.setProperty("--number", `calc(${widths.number}ch + 0.9rem)`);
    style.setProperty("--rows", Math.min(this.listRows + 1, stateCount - 1));
    style.setProperty("--aspect", this.view.aspect);
    style.setProperty("--wanted", `${this.view.wantedHeight}rem`);
    this.position = 0;
    this.stopAt(position ?? this.illegalPosition ?? this.lastPosition);
    this.showLists(traces.length <= 2);
  }

  // Gives the pictures what height is left of one screen.
  showLists(shown) {
    this.listsShown = shown;
    const count = this.panels.length;
    const columns = count === 4 ? 2 : Math.min(count, 3);
    const listHeight = shown && count > 1 ? 3 + 1.5 * (this.listRows + 1) : 0;
    const textHeight = count === 1 && shown ? 4.5 : 8.2 + listHeight;
    const { style, classList } = byId("panels");
    style.setProperty("--columns", columns);
    style.setProperty(
      "--tallest",
      `max(30vh, calc((100vh - 9rem) / ${Math.ceil(count / columns)} - ${textHeight}rem))`,
    );
    classList.toggle("alone", count === 1);
    classList.toggle("without-lists", !shown);
    byId("lists").setAttribute("aria-pressed", shown);
    this.redraw();
  }

  stopAt(position) {
    this.setPlaying(false);
    this.goTo(position);
  }

  goTo(position) {
    this.position = clamp(position, 0, this.lastPosition);
    byId("slider").value = this.position;
    const expansions = whole(this.lastPosition - 1);
    byId("position").textContent =
      this.position === this.lastPosition
        ? "Result"
        : `Step ${whole(this.position)} of ${expansions}`;
    for (const panel of this.panels) panel.showText(this.position);
    this.redraw();
  }

  redraw() {
    byId("panels").classList.toggle("zoomed", this.camera.zoom > 1);
    for (const panel of this.panels) panel.showPicture(this.camera);
    byId("player").classList.toggle("in-pixels", Boolean(this.view.inPixels));
  }

  // A short search plays at a pace to talk over, and a long one in about a quarter of a minute.
  // Play halts at the first illegal step.
  setPlaying(playing) {
    this.playing = playing;
    byId("play").textContent = playing ? "Pause" : "Play";
    cancelAnimationFrame(this.nextFrame);
    if (!playing) return;
    if (this.position === this.lastPosition) this.goTo(0);
    const stop = this.illegalPosition > this.position ? this.illegalPosition : this.lastPosition;
    let exact = this.position + 1;
    let then = performance.now();
    const advance = () => {
      const now = performance.now();
      const stepsPerSecond = Math.max(1.2, this.lastPosition / 15) * byId("speed").value;
      exact += (stepsPerSecond * (now - then)) / 1000;
      then = now;
      if (exact >= stop) return this.stopAt(stop);
      if (Math.floor(exact) !== this.position) this.goTo(Math.floor(exact));
      this.nextFrame = requestAnimationFrame(advance);
    };
    advance();
  }
}
