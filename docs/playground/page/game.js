// One run of the visitor's code. It joins the web table's page, in a frame, to the room in Python.
import { $ } from "./dom.js";

const seconds = () => performance.now() / 1000;

export class Game {
  #python;
  #on;
  #frame = null;
  #unshown = []; // messages that came before the frame had loaded
  #timer;
  #isOver = false;

  // `on` has the functions shown, playing and mistake.
  constructor(python, code, bots, on) {
    [this.#python, this.#on] = [python, on];
    $("table").replaceChildren();
    this.#ask({ code, bots });
  }

  // The table stays, to show where the game was.
  end() {
    this.#isOver = true;
    clearTimeout(this.#timer);
    this.#frame?.classList.add("pg-stopped");
  }

  #ask(job) {
    this.#python.ask({ now: seconds(), ...job }, (result) => this.#isOver || this.#hear(result));
  }

  #hear({ mistake, messages, wakeAt }) {
    if (mistake) return this.#on.mistake(mistake);
    this.#frame ??= this.#openTable();
    if (this.#unshown) this.#unshown.push(...messages);
    else this.#show(messages);
    clearTimeout(this.#timer);
    if (wakeAt !== null) this.#timer = setTimeout(() => this.#ask({}), (wakeAt - seconds()) * 1000);
  }

  #show(messages) {
    for (const message of messages) this.#frame.connection.onmessage(message);
    if (!this.#isOver) this.#on.playing();
  }

  #openTable() {
    const send = (request) => {
      if (this.#isOver) this.#show([{ error: "This game has stopped. Press Run for a new one." }]);
      else this.#ask({ request });
    };
    const frame = Object.assign(document.createElement("iframe"), {
      title: "The table",
      connection: { send, onmessage: null },
      src: new URL("../table/index.html", import.meta.url),
      onload: () => {
        if (!frame.connection.onmessage)
          return this.#on.mistake({ text: "The table did not load. Press Run to try again." });
        followTheme();
        this.#show(this.#unshown);
        this.#unshown = null;
        if (!this.#isOver) this.#on.shown(frame);
      },
    });
    $("table").append(frame);
    return frame;
  }
}

// Furo's switch sets the body's theme to light, dark or auto.
function followTheme() {
  const page = $("table").querySelector("iframe")?.contentDocument?.documentElement;
  if (page) page.dataset.theme = document.body.dataset.theme;
}

new MutationObserver(followTheme).observe(document.body, { attributeFilter: ["data-theme"] });
